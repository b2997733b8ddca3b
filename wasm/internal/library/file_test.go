package library_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/tabiya/tabiya/wasm/internal/library"
	"github.com/tabiya/tabiya/wasm/internal/store"
)

func TestAMoveOutlastsACrashAtAnyMoment(t *testing.T) {
	for moment := range 6 {
		d := newDevice(t)
		b := d.open()
		file := b.start("e4 e5 Nf3")
		save(file, "e4 e5")
		d.steps(moment / 3)
		save(file, "e4 c5")
		d.steps(moment)
		b.crash()
		d.wantStored("e4 c5")
		equal(t, "journals left", len(d.local.items), 0)
	}
}

func TestTwoWriters(t *testing.T) {
	for _, test := range []struct{ name, first, second, want string }{
		{"differ", "e4 e5 Nf3", "e4 e5 d4", "e4 e5 d4 | e4 e5 Nf3"},
		{"agree", "e4 e5 Nf3", "e4 e5 Nf3", "e4 e5 Nf3"},
		{"the second is behind", "e4 e5 Nf3 Nc6", "e4 e5 Nf3", "e4 e5 Nf3 Nc6"},
		{"the second is ahead", "e4 e5 Nf3", "e4 e5 Nf3 Nc6", "e4 e5 Nf3 Nc6"},
		{"a note against a move", "e4 {mine} e5", "e4 e5 d4", "e4 e5 d4 | e4 e5"},
		{"a result against a move", "e4 e5 1-0", "e4 e5 d4", "e4 e5 d4 | e4 e5"},
		{"another main line", "e4 e5", "e4 c5 (e5)", "e4 c5 | e4 e5"},
	} {
		t.Run(test.name, func(t *testing.T) {
			d := newDevice(t)
			first := d.open().start("e4 e5")
			second := d.open().reopen(first.Key)
			save(first, test.first)
			d.settle()
			save(second, test.second)
			d.settle()
			d.wantStored(test.want)
			equal(t, "the second file has moved", second.Key != first.Key, strings.Contains(test.want, "|"))
		})
	}
}

func TestAForkIsMadeOnce(t *testing.T) {
	d := newDevice(t)
	first := d.open().start("e4")
	second := d.open().reopen(first.Key)
	save(first, "e4 e5")
	d.settle()
	save(second, "e4 c5")
	d.open() // it finds the same save in the journal
	d.settle()
	save(second, "e4 c5 Nf3")
	d.settle()
	d.wantStored("e4 c5 Nf3 | e4 e5")
}

func TestAWriterWhoHasSeenAGameMayShortenIt(t *testing.T) {
	d := newDevice(t)
	key := d.open().start("e4 e5").Key
	save(d.open().reopen(key), "d4")
	d.wantStored("d4")
}

func TestUnknownFieldsAreWrittenBack(t *testing.T) {
	b := newDevice(t).open()
	key := b.start("e4").Key
	b.Update(key, func(d *store.Document) { d.Set("from-the-future", "a b  c") }, func(error) {})
	save(b.reopen(key), "e4 e5")
	equal(t, "the field", b.load(key).Document.Get("from-the-future"), "a b  c")
}

func TestUpdatesFromTwoTabsAddUp(t *testing.T) {
	d := newDevice(t)
	key := library.Key{Kind: "card", ID: "one"}
	for _, b := range []*tab{d.open(), d.open(), d.open()} {
		b.Update(key, func(card *store.Document) { card.Set("seen", card.Get("seen")+"x") }, func(error) {})
	}
	d.settle()
	equal(t, "the field", d.open().load(key).Document.Get("seen"), "xxx")
}

func TestAGameIsSavedAsSoonAsThereIsRoom(t *testing.T) {
	d := newDevice(t)
	b := d.open()
	file := b.start("e4")
	d.disk.Full, d.local.full = true, true
	save(file, "e4 e5")
	save(file, "e4 e5 Nf3")
	d.pass(time.Minute)
	equal(t, "at risk", file.AtRisk(), true)
	equal(t, "what this tab lists", b.games(), "e4 e5 Nf3")
	d.wantStored("e4")

	d.disk.Full = false
	d.pass(time.Minute)
	equal(t, "what was reported", fmt.Sprint(b.troubles), fmt.Sprint([]error{store.ErrFull, nil}))
	b.crash()
	d.wantStored("e4 e5 Nf3")
}

func TestTheJournalStandsInForABlockedDatabase(t *testing.T) {
	d := newDevice(t)
	d.disk.Blocked = true
	b := d.open()
	key := b.start("e4").Key
	b.crash()
	b = d.open()
	save(b.reopen(key), "d4")
	b.crash()
	d.wantStored("d4")
	d.disk.Blocked = false
	d.wantStored("d4")
}

func TestOtherTabsHearOfChanges(t *testing.T) {
	d := newDevice(t)
	writer, reader := d.open(), d.open()
	heard := map[*tab][]library.Key{}
	for _, b := range []*tab{writer, reader} {
		b.Watch(func(keys []library.Key) { heard[b] = append(heard[b], keys...) })
	}
	key := writer.start("e4").Key
	equal(t, "what the reader heard", fmt.Sprint(heard[reader]), fmt.Sprint([]library.Key{key}))
	equal(t, "what the writer heard", len(heard[writer]), 0)
}

func TestDeletionCanBeUndone(t *testing.T) {
	d := newDevice(t)
	b := d.open()
	first, _, third := b.start("a3"), b.start("b3"), b.start("c3")
	var removed []library.Record
	b.Delete([]library.Key{first.Key, third.Key, {Kind: library.Game, ID: "none"}}, func(r []library.Record, _ error) { removed = r })
	d.settle()
	d.wantStored("b3")
	b.Merge(removed, func(tally library.Tally, _ error) { equal(t, "the tally", tally, library.Tally{Added: 2}) })
	d.settle()
	d.wantStored("c3 | b3 | a3")
}

func TestAnUnreadableRecordIsNeverWrittenOver(t *testing.T) {
	d := newDevice(t)
	b := d.open()
	file := b.start("e4")
	key, newer := file.Key, "tabiya 2 0\n"
	d.disk.Texts["record/"+key.String()] = newer
	var refusal error
	b.Update(key, func(*store.Document) {}, func(err error) { refusal = err })
	save(file, "e4 e5")
	d.settle()
	d.wantStored("e4 e5 | unreadable")
	equal(t, "the update was refused", errors.Is(refusal, store.ErrNewer), true)
	equal(t, "the record", d.disk.Texts["record/"+key.String()], newer)
}

func TestFindingTheLatestGameReadsNoOther(t *testing.T) {
	d := newDevice(t)
	b := d.open()
	read := func() (moves string, bytes int) {
		before := d.disk.Read
		d.open().LoadLatest([]library.Latest{{Field: "played", Tag: "here"}}, func(r []library.Record) { moves = movesOf(r[0]) })
		d.settle()
		return moves, d.disk.Read - before
	}
	add := func(moves, origin, played string) {
		b.File(b.NewKey(library.Game), document(moves, "origin", origin, "played", played)).Save()
		d.settle()
	}
	add("e4", "here", "20")
	_, few := read()
	for range 100 {
		add("d4", "here", "10")
		add("c4", "elsewhere", "30")
	}
	moves, many := read()
	equal(t, "the latest game", moves, "e4")
	equal(t, "bytes read", many, few)
}

// Tabs add notes to the same games, crash and run out of room, in any order.
func TestNoSavedWorkIsLost(t *testing.T) {
	for seed := range uint64(200) {
		random := rand.New(rand.NewPCG(seed, 0))
		d := newDevice(t)
		tabs := []*tab{d.open(), d.open(), d.open()}
		key := tabs[0].start("{} e4").Key
		files := []*library.File{tabs[0].reopen(key), tabs[1].reopen(key), tabs[2].reopen(key)}
		var notes []string
		for n := range 30 {
			i := random.IntN(len(tabs))
			switch random.IntN(6) {
			case 0:
				tabs[i].crash()
				tabs[i] = d.open()
				files[i] = tabs[i].reopen(key)
			case 1:
				d.disk.Full = !d.disk.Full
			default:
				notes = append(notes, fmt.Sprint("<", n, ">"))
				save(files[i], strings.Replace(files[i].Document.Body, "}", notes[len(notes)-1]+"}", 1))
			}
			d.steps(random.IntN(4))
		}
		for _, b := range tabs {
			b.crash()
		}
		d.disk.Full = false
		var all string
		d.open().LoadAll(library.Game, func(records []library.Record, _ error) { all = library.PGN(records) })
		d.settle()
		for _, note := range notes {
			if !strings.Contains(all, note) {
				t.Fatalf("seed %d: note %s is not in\n%s", seed, note, all)
			}
		}
	}
}
