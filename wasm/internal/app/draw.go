package app

import (
	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/app/engine"
	"github.com/tabiya/tabiya/wasm/internal/review"
)

// The computer takes a draw when its winning chance is below gladOfDraw, or
// below contentWithDraw once the game has been played out.
const (
	gladOfDraw      = 40
	contentWithDraw = 54
	playedOut       = 30 // moves
)

// claim finds a draw that the person may claim now, or by announcing a move.
func (a *App) claim() (outcome chess.Outcome, announced chess.Move) {
	if !a.Playing() || !a.Settings.ClaimByHand {
		return chess.Outcome{}, chess.NoMove
	}
	end := a.session.end
	if outcome = end.Claim(); outcome.Over() || a.answer == nil {
		return outcome, chess.NoMove
	}
	position := end.Position()
	for _, move := range position.Moves() {
		if outcome = end.ClaimAfter(move); outcome.Over() {
			return outcome, move
		}
	}
	return chess.Outcome{}, chess.NoMove
}

// CanClaim reports whether the draw button would claim rather than offer.
func (a *App) CanClaim() bool {
	outcome, _ := a.claim()
	return outcome.Over()
}

// Draw claims a draw if the rules allow it, and otherwise offers one.
func (a *App) Draw() {
	outcome, announced := a.claim()
	switch _, alone := a.Pairing().Person(); {
	case outcome.Over():
		if announced != chess.NoMove {
			a.takeMove(announced)
		}
		if a.Playing() {
			a.declare(outcome)
		}
	case !a.Playing():
	case alone:
		a.offer = a.session.end
	default:
		a.Show(DrawDialog)
	}
}

// AgreeDraw ends the game by agreement.
func (a *App) AgreeDraw() {
	if a.Playing() {
		a.declare(chess.Outcome{Result: chess.Draw, Reason: chess.Agreement})
	}
}

// settleOffer has the computer weigh an offer. Its own move does not withdraw
// the offer, but the person's next one does.
func (a *App) settleOffer() {
	person, alone := a.Pairing().Person()
	end := a.session.end
	standing := a.offer == end || a.offer == end.Parent() && a.Turn() == person
	if a.offer == nil || !alone || !a.Playing() || !standing || a.stalled {
		a.offer = nil
		a.offering.stop()
		return
	}
	a.offering.keep(a.offer, func() func() {
		return a.search(engine.Query{Node: a.offer, Limit: "nodes 60000"}, func(found engine.Answer) {
			position := a.offer.Position()
			chance := review.WinChance(found.Main().Eval, person.Other())
			a.offer = nil
			switch {
			case chance < gladOfDraw, chance < contentWithDraw && position.FullMove() > playedOut:
				a.AgreeDraw()
			case chance < contentWithDraw:
				a.inform("The computer declines the draw: there is still plenty to play for.")
			default:
				a.inform("The computer declines the draw: it likes its position.")
			}
		})
	})
}
