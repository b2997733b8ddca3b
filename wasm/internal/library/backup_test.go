package library_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/tabiya/tabiya/wasm/internal/library"
	"github.com/tabiya/tabiya/wasm/internal/store"
)

func (b *tab) backup() (text string) {
	b.Backup(func(backup string, _ error) { text = backup })
	b.device.settle()
	return text
}

func (b *tab) restore(backup string) (restored library.Restored, err error) {
	b.Restore(backup, func(r library.Restored, failure error) { restored, err = r, failure })
	b.device.settle()
	return restored, err
}

func TestABackupHoldsEverything(t *testing.T) {
	home := newDevice(t)
	home.local.items["tabiya:settings"] = document("", "theme", "dark").Encode()
	b := home.open()
	b.start("{\nend\n\tgame/1\n} e4\n")
	b.Update(library.Key{Kind: "not-yet-invented", ID: "a/b c"}, func(d *store.Document) { d.Set("due", "3") }, func(error) {})
	backup := b.backup()

	for name, text := range map[string]string{"as it was": backup, "through Notepad": "\uFEFF" + strings.ReplaceAll(backup, "\n", "\r\n")} {
		away := home.another().open()
		restored, _ := away.restore(text)
		equal(t, name, restored, library.Restored{Tally: library.Tally{Added: 2}, Settings: true})
		equal(t, "its own backup", away.backup(), backup)
		restored, _ = away.restore(text)
		equal(t, "a second time", restored, library.Restored{Tally: library.Tally{Known: 2}})
	}
}

func TestRestoringMerges(t *testing.T) {
	home := newDevice(t)
	b := home.open()
	behind, ahead, apart := b.start("a3"), b.start("b3"), b.start("c3")
	away := home.another().open()
	_, _ = away.restore(b.backup())

	save(ahead, "b3 b6")
	save(apart, "c3 c6")
	b.start("d3")
	away.device.now = home.now
	save(away.reopen(behind.Key), "a3 a6")
	save(away.reopen(apart.Key), "c3 c5")
	away.start("e3")

	backup := away.backup()
	restored, _ := b.restore(backup)
	equal(t, "the tally", restored.Tally, library.Tally{Added: 1, Updated: 1, Known: 1, Forked: 1})
	_, _ = b.restore(backup)
	games := strings.Split(home.stored(), " | ")
	slices.Sort(games)
	equal(t, "the games", strings.Join(games, ", "), "a3 a6, b3 b6, c3 c5, c3 c6, d3, e3")
}

func TestRestoringWhatIsLeftOfABackup(t *testing.T) {
	home := newDevice(t)
	b := home.open()
	for _, moves := range []string{"a3", "b3", "c3"} {
		b.start("1. " + moves)
	}
	backup := b.backup()
	restored, _ := home.another().open().restore(strings.Replace(backup[:len(backup)-6], "1. a3", "1. a4", 1))
	equal(t, "a damaged one", restored, library.Restored{Tally: library.Tally{Added: 1}, Damaged: 2, CutOff: true})

	for text, want := range map[string]string{
		"":                       "it is not a backup from Tabiya",
		"1. e4 *":                "it is not a backup from Tabiya",
		"tabiya-backup 2\nend\n": "it was made by a newer version of Tabiya",
	} {
		if _, err := b.restore(text); err == nil || err.Error() != want {
			t.Errorf("restoring %q fails with %v, want %q", text, err, want)
		}
	}
}
