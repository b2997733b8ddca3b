package library

import (
	"errors"
	"strconv"
	"strings"

	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/store"
)

// A backup is a first line, then each record as its key and its indented text,
// then a last line. Damage to one record leaves the others readable.
const (
	backupVersion = 1
	backupEnd     = "end"
)

// The settings live in localStorage, where a board can read them before it draws.
const settingsSlot = "settings"

var settingsKey = Key{settingsSlot, "all"}

// The kinds that a backup leaves out, since they hold nothing of the person's.
const (
	// Digest records are made again from the games.
	Digest Kind = "digest"
	// Job records say what this device is working on.
	Job Kind = "job"
)

// Backup gives every record of every other kind, and the settings, as one text. If
// the database fails, that holds only what is waiting to be saved.
func (l *Library) Backup(done func(backup string, err error)) {
	l.request(l.outbox.catchUp)
	l.request(func(finished func()) {
		l.config.Site.Scan(recordPrefix, func(places, texts []string, err error) {
			var backup strings.Builder
			add := func(key, text string) {
				if kind := parseKey(key).Kind; kind != Digest && kind != Job {
					backup.WriteString(key + "\n\t" + strings.ReplaceAll(text, "\n", "\n\t") + "\n")
				}
			}
			backup.WriteString(store.BackupMagic + strconv.Itoa(backupVersion) + "\n")
			if settings := l.outbox.local.get(settingsSlot); settings != "" {
				add(settingsKey.String(), settings)
			}
			for i, place := range places {
				add(strings.TrimPrefix(place, recordPrefix), texts[i])
			}
			for _, p := range l.outbox.parcels {
				add(p.String(), l.outbox.record(p).text)
			}
			backup.WriteString(backupEnd + "\n")
			l.config.Do(func() { done(backup.String(), err) })
			finished()
		})
	})
}

// Restored says what restoring a backup did.
type Restored struct {
	Tally
	// Damaged counts the records that were left out.
	Damaged int
	// CutOff is set if the file lacks its end.
	CutOff bool
	// Settings is set if the backup's were taken, because there were none here.
	Settings bool
}

// Restore merges a backup into the library.
func (l *Library) Restore(backup string, done func(Restored, error)) {
	found, whole, err := readBackup(backup)
	restored := Restored{CutOff: !whole}
	var records []Record
	for _, r := range found {
		switch {
		case !r.Exists() || r.Kind == "" || r.ID == "" || errors.Is(r.Err, store.ErrDamaged):
			restored.Damaged++
		case r.Key != settingsKey:
			records = append(records, r)
		case l.outbox.local.get(settingsSlot) == "":
			restored.Settings = l.outbox.local.set(settingsSlot, r.text)
		}
	}
	l.Merge(records, func(tally Tally, failure error) {
		restored.Tally = tally
		if err == nil {
			err = failure
		}
		done(restored, err)
	})
}

func readBackup(backup string) (records []Record, whole bool, err error) {
	first, rest, _ := strings.Cut(strings.TrimPrefix(backup, "\uFEFF"), "\n")
	if strings.HasSuffix(first, "\r") { // an editor or a mail program has been at it
		rest = strings.ReplaceAll(rest, "\r\n", "\n")
	}
	digits, marked := strings.CutPrefix(strings.TrimSpace(first), store.BackupMagic)
	version, _ := strconv.Atoi(digits)
	switch {
	case !marked || version < 1:
		return nil, false, msg.NewError("library.not-a-backup")
	case version > backupVersion:
		return nil, false, msg.NewError("library.newer-backup")
	}
	for rest != "" {
		var heading, text string
		heading, rest, _ = strings.Cut(rest, "\n")
		text, rest = cutIndented(rest)
		if heading == backupEnd {
			whole = true
		} else if heading != "" && !strings.Contains(heading, "\t") {
			records = append(records, readRecord(parseKey(heading), text))
		}
	}
	return records, whole, nil
}

// cutIndented takes the lines that start with a tab off the front of text.
func cutIndented(text string) (unindented, rest string) {
	rest = text
	for strings.HasPrefix(rest, "\t") {
		_, rest, _ = strings.Cut(rest, "\n")
	}
	block := strings.TrimSuffix(text[:len(text)-len(rest)], "\n")
	return strings.ReplaceAll(strings.TrimPrefix(block, "\t"), "\n\t", "\n"), rest
}
