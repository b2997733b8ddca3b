package app

import (
	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/engine"
	"github.com/tabiya/tabiya/wasm/internal/review"
)

// The computer takes a draw when its winning chance is below gladOfDraw, or
// below contentWithDraw once the game has been played out.
const (
	gladOfDraw      = 40
	contentWithDraw = 54
	playedOutMoves  = 30
	playedOutPieces = 10
)

// settleClaim ends a game that could be claimed as a draw, unless the person
// has chosen to do that by hand.
func (a *App) settleClaim() {
	if s := a.session; a.Playing() && (!a.Settings.ClaimByHand || s.match.Watching()) {
		if claim := s.end.Claim(); claim.Over() {
			a.declare(claim)
		}
	}
}

// claim finds a draw that the person may claim now, or by announcing a move.
func (a *App) claim() (outcome chess.Outcome, announced chess.Move) {
	if !a.Playing() || !a.Settings.ClaimByHand {
		return chess.Outcome{}, chess.NoMove
	}
	end := a.session.end
	if outcome = end.Claim(); outcome.Over() || a.awaited.answer == nil {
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
		a.unstall()
		a.session.match.offer = a.session.end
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
	m, end := a.session.match, a.session.end
	if m == nil || m.offer == nil {
		a.tasks.offer.stop()
		return
	}
	person, alone := m.Person()
	standing := m.offer == end || m.offer == end.Parent() && a.Turn() == person
	if !alone || !a.Playing() || !standing || a.stalled {
		m.offer = nil
		a.tasks.offer.stop()
		return
	}
	a.tasks.offer.keep(m.offer, func() func() {
		return a.search(engine.Query{Node: m.offer, Limit: "nodes 60000"}, func(found engine.Answer) {
			position := m.offer.Position()
			m.offer = nil
			a.answerOffer(&position, review.WinChance(found.Main().Eval, person.Other()))
		})
	})
}

func (a *App) answerOffer(position *chess.Position, chance float64) {
	playedOut := position.FullMove() > playedOutMoves || position.Occupied().Count() <= playedOutPieces
	switch {
	case chance < gladOfDraw, chance < contentWithDraw && playedOut:
		a.AgreeDraw()
	case chance < contentWithDraw:
		a.inform("The computer declines the draw: there is still plenty to play for.")
	default:
		a.inform("The computer declines the draw: it likes its position.")
	}
}
