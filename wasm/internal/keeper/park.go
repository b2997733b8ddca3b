package keeper

import (
	"time"

	"github.com/tabiya/tabiya/wasm/internal/cause"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/session"
)

// Park sets s aside if it is in progress. A game that was only looked at does
// not displace one that was played.
func (k *Keeper) Park(s *session.Session, now time.Duration) {
	if s.InProgress() && !s.Deleted() && (s.Kept || k.parked == nil) {
		k.parked, k.look = checkpoint(s, now), ""
	}
}

// Parked reports whether a game has been set aside.
func (k *Keeper) Parked() bool { return k.parked != nil }

// Forget drops the parked game.
func (k *Keeper) Forget() { k.parked, k.look = nil, "" }

// ParkedID is the parked game's in the library, if it has one.
func (k *Keeper) ParkedID() string {
	if k.parked == nil {
		return ""
	}
	return k.parked.Get("id")
}

// ForgetID drops the parked game if it has that ID.
func (k *Keeper) ForgetID(id string) {
	if id != "" && id == k.ParkedID() {
		k.Forget()
	}
}

// Unpark hands over the parked game.
func (k *Keeper) Unpark() (*session.Session, error) {
	s, err := k.readCheckpoint(k.parked)
	k.Forget()
	if err != nil {
		return nil, msg.NewError("storage.parked-unreadable", "cause", cause.Of(err))
	}
	return s, nil
}
