// Package keeper saves a board and brings it back: the open game, how it was
// being looked at, and the game in progress that was set aside for it.
package keeper

import (
	"encoding/base64"
	"time"

	"github.com/tabiya/tabiya/wasm/internal/options"
	"github.com/tabiya/tabiya/wasm/internal/session"
	"github.com/tabiya/tabiya/wasm/internal/store"
	"github.com/tabiya/tabiya/wasm/internal/task"
)

// Each tab reloads its own game, and each board on a page its own: a snapshot's
// key is this and the board's markup. Version 1 had this alone.
const snapshotKey = "open"

// An Archive is the board's way into the library.
type Archive interface {
	// Attach opens the library under the board's storage key.
	Attach()
	// File stores s there.
	File(s *session.Session)
	// Latest gives this board's game that was last played or, if not playing, last
	// saved. It may be nil. The error is about any record that cannot be read.
	Latest(playing bool, done func(*session.Session, error))
	// Refresh compares the open game with its record, and Settle brings it up to date.
	Refresh()
	Settle(*task.Set)
	// Flush comes when the tab may be about to close.
	Flush()
}

// A Keeper looks after one board.
type Keeper struct {
	// Parts reads what is saved with a game.
	Parts []session.Reader
	// Archive is nil in a program that has no library.
	Archive Archive
	// Tab outlasts a reload.
	Tab *store.Store
	// Remember is given each snapshot, for the element to hold.
	Remember func(snapshot string)

	// parked is the checkpoint of a game in progress that waits while something else is open.
	parked *store.Document
	// look is how the board looked when it was last saved, or empty if it must be saved again.
	look string
	// key is the one that the snapshot is under.
	key string
}

// Save writes the game and the snapshot, if the game or its look has changed.
// The move shown is not worth a save of its own.
func (k *Keeper) Save(s *session.Session, look *store.Document, now time.Duration) {
	if !s.Unsaved && look.Encode() == k.look {
		return
	}
	if s.Kept && s.Unsaved && k.Archive != nil {
		k.Archive.File(s)
	}
	s.Unsaved, s.SavedAt, k.look = false, now, look.Encode()

	d := checkpoint(s, now)
	d.Merge(look)
	d.Set("cursor", s.Route())
	d.Set("parked", pack(k.parked))
	snapshot := d.Encode()
	k.Remember(snapshot)
	key := snapshotKey + ":" + look.Get("markup")
	if key != k.key && k.key != "" {
		k.Tab.Delete(k.key)
	}
	k.key = key
	if k.Tab.Save(key, snapshot) != nil {
		k.Tab.Delete(key) // an old snapshot would hide the saved game
	}
}

// A Snapshot is a board as it was saved.
type Snapshot struct {
	Session *session.Session
	// Fields holds the look that Save was given.
	Fields *store.Document
}

// Find returns the element's snapshot or, failing that, the tab's if it still
// applies under o. It returns nil if there is neither.
func (k *Keeper) Find(remembered string, o *options.Options) *Snapshot {
	d, _ := store.Decode(remembered)
	if d == nil {
		d = k.load(o.Markup)
		// The file at src may have changed, or have failed, so it is fetched again unless someone has worked on it.
		// So is one of puzzles, but the snapshot has the place in it and the score.
		if d == nil || o.Content.Src != "" && !d.Bool("kept") && d.Get("mode") != "puzzle" {
			return nil
		}
	}
	s, err := k.readCheckpoint(d)
	if err != nil {
		return nil
	}
	return &Snapshot{s, d}
}

func (k *Keeper) load(markup string) *store.Document {
	for _, key := range []string{snapshotKey + ":" + markup, snapshotKey} {
		if d, _ := k.Tab.Load(key); d != nil && d.Get("markup") == markup {
			if key == snapshotKey {
				d.SetBool("running", true) // in version 1 every tab was
			}
			k.key = key
			return d
		}
	}
	return nil
}

// Restored takes up the rest of a snapshot whose game is on the board again.
func (k *Keeper) Restored(snapshot *Snapshot) {
	snapshot.Session.Follow(snapshot.Fields.Get("cursor"))
	k.parked = unpack(snapshot.Fields.Get("parked"))
}

// checkpoint is a game's record, with its place in the library.
func checkpoint(s *session.Session, now time.Duration) *store.Document {
	d := s.Record(now)
	d.SetBool("kept", s.Kept)
	d.Set("id", s.ID)
	d.Set("extra", pack(s.Extra))
	d.SetBool("at-risk", s.AtRisk)
	return d
}

func (k *Keeper) readCheckpoint(d *store.Document) (*session.Session, error) {
	s, err := session.Read(d, k.Parts)
	if err == nil {
		s.Kept, s.ID, s.Extra = d.Bool("kept"), d.Get("id"), unpack(d.Get("extra"))
		// Version 1 did not say whether a save had found room.
		s.AtRisk = d.Bool("at-risk") || d.Get("seen") != ""
	}
	return s, err
}

// pack makes a field of a document, which may be nil.
func pack(d *store.Document) string {
	if d == nil {
		return ""
	}
	return base64.RawURLEncoding.EncodeToString([]byte(d.Encode()))
}

func unpack(field string) *store.Document {
	text, _ := base64.RawURLEncoding.DecodeString(field)
	d, _ := store.Decode(string(text))
	return d
}
