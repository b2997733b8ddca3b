//go:build js && wasm

package whole

import (
	"syscall/js"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/live"
	"github.com/tabiya/tabiya/wasm/internal/shell"
)

func inviteMethod(s *shell.Shell, _ js.Value, settle func(any, error)) {
	live.ServiceOf(&s.Env).Invite(chess.White, s.Env.Options.Terms, func(address string, err error) { settle(address, err) })
}
