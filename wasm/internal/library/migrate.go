package library

import (
	"strings"
	"time"

	"github.com/tabiya/tabiya/chess/pgn"
	"github.com/tabiya/tabiya/wasm/internal/opening"
	"github.com/tabiya/tabiya/wasm/internal/store"
)

// VersionOnePrefix starts the slots of localStorage in which version 1 kept its games. A slot
// is emptied only once its game is in the database, so a migration may be cut off anywhere.
const VersionOnePrefix = "game:"

// A tab of that release may still be open, and would start a second record if
// its slot were emptied. So the newest few stay, and are taken in again
// whenever they change.
const (
	sparedGames = 10
	sparedFor   = 7 * 24 * time.Hour
)

const versionOneWriter = "v1"

// versionOneSilence is the longest that such a tab goes without saving a running
// clock. Out of sight, its timers may be a minute late.
const versionOneSilence = 90 * time.Second

// MayRunInVersionOne reports whether a tab of that release, which takes no
// lock, has saved a record so lately that it may be running its clock.
func (l *Library) MayRunInVersionOne(record *store.Document) bool {
	writer, _ := parseRevision(record.Get("revision"))
	return writer == versionOneWriter && (l.config.Clock.Now()-record.Duration("saved")).Abs() < versionOneSilence
}

func versionOneParcel(slot, text string) *parcel {
	key := Key{Game, strings.TrimPrefix(slot, VersionOnePrefix)}
	return &parcel{Record: readRecord(key, text), slot: slot, copy: text}
}

// spareRecent also spares what cannot be read, which is never this release's to remove.
func spareRecent(parcels []*parcel, now int) {
	lines := make([]string, len(parcels))
	for i, p := range parcels {
		lines[i] = p.line()
	}
	earlier := now - int(sparedFor/time.Millisecond)
	if len(lines) > sparedGames {
		earlier = max(earlier, newestFirst(Game, lines)[sparedGames].Saved)
	}
	for _, p := range parcels {
		p.spared = p.Err != nil || p.time("saved") > earlier
	}
}

// retireVersionOne takes in a spared game for the last time, when this release changes it.
func (o *outbox) retireVersionOne(key Key) {
	slot := VersionOnePrefix + key.ID
	if text := o.local.get(slot); key.Kind == Game && text != "" {
		o.parcels = append(o.parcels, versionOneParcel(slot, text))
	}
}

// upgrade adds the fields that version 1 lacked. All its tabs count as one
// writer, since they never wrote over what they had not seen.
func upgrade(r Record, openings *opening.Table) Record {
	d := r.Document
	d.Set("revision", revision(versionOneWriter, d.Int("saved")))
	if game, err := pgn.Parse(d.Body); err == nil {
		d.Set("summary", Summarize(game, d, openings).String())
	}
	return newRecord(r.Key, d)
}

// Unmigrated says why a game that version 1 left could not be read, if one could not.
func (l *Library) Unmigrated() error { return l.outbox.unmigrated }
