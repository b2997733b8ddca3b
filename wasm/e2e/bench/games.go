package main

import (
	"math/rand/v2"
	"slices"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/chess/pgn"
	"github.com/tabiya/tabiya/wasm/e2e/internal/harness"
)

// masterGame is the first forty moves of Fischer against Spassky, Reykjavik 1972, game 6.
const masterGame = `1. c4 e6 2. Nf3 d5 3. d4 Nf6 4. Nc3 Be7 5. Bg5 O-O 6. e3 h6 7. Bh4 b6 8. cxd5 Nxd5
9. Bxe7 Qxe7 10. Nxd5 exd5 11. Rc1 Be6 12. Qa4 c5 13. Qa3 Rc8 14. Bb5 a6 15. dxc5 bxc5 16. O-O Ra7
17. Be2 Nd7 18. Nd4 Qf8 19. Nxe6 fxe6 20. e4 d4 21. f4 Qe7 22. e5 Rb8 23. Bc4 Kh8 24. Qh3 Nf8
25. b3 a5 26. f5 exf5 27. Rxf5 Nh7 28. Rcf1 Qd8 29. Qg3 Re7 30. h4 Rbb7 31. e6 Rbc7 32. Qe5 Qe8
33. a4 Qd8 34. R1f2 Qe8 35. R2f3 Qd8 36. Bd3 Qe8 37. Qe4 Nf6 38. Rxf6 gxf6 39. Rxf6 Kg8 40. Bc4 Kh8 *`

// randomGame returns an unfinished game with no promotions. It is the same each
// time, and a longer one continues a shorter.
func randomGame(plies int) *chess.Game {
	random := rand.New(rand.NewPCG(1, 1))
	game := chess.NewGame(chess.Start())
	for end := game.Root(); end.Ply() < plies; {
		position := end.Position()
		// Few captures keep the board full, which is the most to draw.
		mayCapture := position.InCheck() || random.IntN(8) == 0
		moves := slices.DeleteFunc(position.Moves(), func(move chess.Move) bool {
			after := position.After(move)
			return move.Promotion() != chess.NoRole || position.IsCapture(move) && !mayCapture ||
				len(after.Moves()) < 2 || end.ClaimAfter(move).Over()
		})
		end, _ = end.Play(moves[random.IntN(len(moves))]) // The move is legal.
	}
	return game
}

// home opens the game's own page, which saves at every move, and waits until it has nothing left to fetch.
func (b *bench) home() *harness.Tab {
	tab := b.NewTab(b)
	tab.Open(b.NewSite().Bundle(""))
	tab.Wait(`navigator.serviceWorker.controller`)
	return tab
}

// analysing opens the analysis board at the end of a game, with the engine running.
func (b *bench) analysing(game *chess.Game) *harness.Tab {
	tab := b.home()
	tab.Do(`board.setAttribute("mode", "analysis"); await board.load(` + harness.Quote(pgn.Format(game)) + `); await board.goTo(Infinity)`)
	tab.Find(".line")
	return tab
}
