package library_test

import (
	"strconv"
	"testing"
	"time"

	"github.com/tabiya/tabiya/wasm/internal/library"
)

// versionOne writes a game as that release did.
func (d *device) versionOne(id, moves string) {
	d.settle()
	saved := strconv.Itoa(int(d.now / time.Millisecond))
	d.local.items["tabiya:game:"+id] = document(moves, "origin", "47131b", "saved", saved, "date", "2026.12.25", "extra", "kept").Encode()
}

func TestMigrationSurvivesBeingCutOff(t *testing.T) {
	const games = 120
	for moment := range 10 {
		d := newDevice(t)
		for id := range games {
			d.versionOne(strconv.Itoa(id), "e4 e5")
		}
		b := d.open()
		d.steps(moment)
		b.crash()

		var entries []library.Entry
		b = d.open()
		b.List(library.Game, func(all []library.Entry, _ error) { entries = all })
		d.settle()
		equal(t, "games", len(entries), games)
		equal(t, "the newest", entries[0].ID, "119")
		equal(t, "its summary", library.ParseSummary(entries[0].Summary), library.Summary{
			Result: "*", Date: "2026.12.25", Variant: "standard", LastMove: "1... e5", Plies: 2,
		})
		equal(t, "a field that is not known", b.load(entries[0].Key).Document.Get("extra"), "kept")
		equal(t, "slots spared for an old tab", len(d.local.items), 10)
		d.pass(8 * 24 * time.Hour)
		d.stored()
		equal(t, "slots after a week", len(d.local.items), 0)
	}
}

func TestAnOldTabPlaysOnInTheSameRecord(t *testing.T) {
	d := newDevice(t)
	d.versionOne("1", "e4")
	b := d.open()
	d.versionOne("1", "e4 e5")
	equal(t, "the list", b.games(), "e4 e5")
	d.versionOne("1", "d4") // after a take-back
	d.wantStored("d4")

	file := b.reopen(library.Key{Kind: library.Game, ID: "1"})
	d.versionOne("1", "d4 d5")
	d.settle()
	save(file, "d4 Nf6")
	d.settle()
	d.wantStored("d4 Nf6 | d4 d5")
}

func TestAMigratedGameStaysChangedOrDeleted(t *testing.T) {
	d := newDevice(t)
	d.versionOne("1", "e4 e5")
	d.versionOne("2", "d4")
	b := d.open()
	save(b.reopen(library.Key{Kind: library.Game, ID: "1"}), "e4")
	b.Delete([]library.Key{{Kind: library.Game, ID: "2"}}, func([]library.Record, error) {})
	d.settle()
	d.wantStored("e4")
}

func TestNothingIsRemovedThatWasNotMigrated(t *testing.T) {
	d := newDevice(t)
	d.versionOne("1", "e4")
	d.local.items["tabiya:game:2"] = "{}"
	d.local.items["other:game:3"] = document("d4").Encode()
	d.pass(30 * 24 * time.Hour)
	d.disk.Full = true
	d.wantStored("e4 | unreadable")
	equal(t, "slots while the database is full", len(d.local.items), 3)
	d.disk.Full = false
	d.wantStored("e4 | unreadable")
	equal(t, "slots afterwards", len(d.local.items), 2)
}
