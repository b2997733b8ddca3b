package store

import "github.com/tabiya/tabiya/wasm/internal/msg"

// Why storage fails.
var (
	ErrFull    = msg.NewError("storage.full")
	ErrBlocked = msg.NewError("storage.blocked")
)
