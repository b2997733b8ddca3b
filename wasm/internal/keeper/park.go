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
	if s.InProgress() && (s.Kept || k.parked == nil) {
		k.parked, k.look = checkpoint(s, now), ""
	}
}

// Parked reports whether a game has been set aside.
func (k *Keeper) Parked() bool { return k.parked != nil }

// Forget drops the parked game.
func (k *Keeper) Forget() { k.parked, k.look = nil, "" }

// ForgetID drops it if it is the past game with that id.
func (k *Keeper) ForgetID(id string) {
	if k.parked != nil && id != "" && k.parked.Get("id") == id {
		k.Forget()
	}
}

// Unpark hands over the parked game, with any moves that it has gained in another tab.
func (k *Keeper) Unpark() (*session.Session, error) {
	s, err := k.readCheckpoint(k.parked)
	k.Forget()
	if err != nil {
		return nil, msg.NewError("storage.parked-unreadable", "cause", cause.Of(err))
	}
	return k.Archive.Ahead(s), nil
}
