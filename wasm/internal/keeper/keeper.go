// Package keeper saves a board and brings it back: the open game, how it was
// being looked at, and the game in progress that was set aside for it.
package keeper

import (
	"encoding/base64"
	"time"

	"github.com/tabiya/tabiya/wasm/internal/options"
	"github.com/tabiya/tabiya/wasm/internal/session"
	"github.com/tabiya/tabiya/wasm/internal/store"
)

// snapshotKey holds the tab's snapshot, so that each tab reloads its own game.
const snapshotKey = "open"

// An Archive holds the past games.
type Archive interface {
	// File stores s among them.
	File(s *session.Session)
	// Latest is the game with that origin that was last played or, if not playing, last
	// saved. It may be nil. The error is about any record that cannot be read.
	Latest(origin string, playing bool) (*session.Session, error)
	// Ahead is the record of s, if another tab has gone on with it, and otherwise s.
	Ahead(s *session.Session) *session.Session
}

// A Keeper looks after one board.
type Keeper struct {
	// Parts reads what is saved with a game.
	Parts []session.Reader
	// Archive is nil in a program that keeps no past games.
	Archive Archive
	// Tab outlasts a reload.
	Tab *store.Store
	// Remember is given each snapshot, for the element to hold.
	Remember func(snapshot string)

	// parked is the checkpoint of a game in progress that waits while something else is open.
	parked *store.Document
	// look is how the board looked when it was last saved, or empty if it must be saved again.
	look string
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
	if k.parked != nil {
		d.Set("parked", base64.RawURLEncoding.EncodeToString([]byte(k.parked.Encode())))
	}
	snapshot := d.Encode()
	k.Remember(snapshot)
	if k.Tab.Save(snapshotKey, snapshot) != nil {
		k.Tab.Delete(snapshotKey) // an old snapshot would hide the saved game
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
		d, _ = k.Tab.Load(snapshotKey)
		// The file at src may have changed, or have failed, so it is fetched again unless someone has worked on it.
		if d == nil || d.Get("markup") != o.Markup || o.Content.Src != "" && !d.Bool("kept") {
			return nil
		}
	}
	s, err := k.readCheckpoint(d)
	if err != nil {
		return nil
	}
	return &Snapshot{s, d}
}

// Restored takes up the rest of a snapshot whose game is on the board again.
func (k *Keeper) Restored(snapshot *Snapshot) {
	snapshot.Session.Follow(snapshot.Fields.Get("cursor"))
	parked, _ := base64.RawURLEncoding.DecodeString(snapshot.Fields.Get("parked"))
	k.parked, _ = store.Decode(string(parked))
}

// checkpoint is a game's record, with its place among the past games.
func checkpoint(s *session.Session, now time.Duration) *store.Document {
	d := s.Record(now)
	d.SetBool("kept", s.Kept)
	d.Set("id", s.ID)
	d.Set("seen", s.Seen)
	return d
}

func (k *Keeper) readCheckpoint(d *store.Document) (*session.Session, error) {
	s, err := session.Read(d, k.Parts)
	if err == nil {
		s.Kept, s.ID, s.Seen = d.Bool("kept"), d.Get("id"), d.Get("seen")
	}
	return s, err
}
