package protocol

import (
	"time"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/clock"
	"github.com/tabiya/tabiya/wasm/internal/session"
)

// A Game is what two logs come to. Its arrays are by colour.
type Game struct {
	// End is the position reached. Each move on the way to it has its clock.
	End     *chess.Node
	Outcome chess.Outcome
	// Aborted is an end with no result, and Abandoned one that was claimed against an absent player.
	Aborted, Abandoned bool
	// TakeBack and Rematch say who is asking for one.
	TakeBack, Rematch [2]bool
	// Declined counts each side's offers that were turned down in so many words.
	Declined [2]int

	control clock.Control
	// draw is the place of each side's standing offer in its log, from 1.
	draw [2]int
	// taken counts the acts that have been dealt with, and turns the moves and take-backs among them.
	taken [2]int
	turns int
	// flagged is set for a side whose time ran out.
	flagged [2]bool
}

// freePlies are played before the clocks start, and until then the game can be aborted.
const freePlies = 2

func newGame(inv Invitation) *Game {
	return &Game{End: chess.NewGame(inv.Position()).Root(), control: inv.Clock}
}

// Over reports whether the game has ended, with a result or without.
func (g *Game) Over() bool { return g.Outcome.Over() || g.Aborted }

// Turn is the side to move.
func (g *Game) Turn() chess.Color { return chess.Color(g.End.Ply() % 2) }

// Ticking reports whether that side's clock runs.
func (g *Game) Ticking() bool { return g.control.Timed() && g.End.Ply() >= freePlies && !g.Over() }

// Banked is side's time, not counting the present turn.
func (g *Game) Banked(side chess.Color) time.Duration {
	if g.flagged[side] {
		return 0
	}
	return g.bankedAt(g.End, side)
}

func (g *Game) bankedAt(node *chess.Node, side chess.Color) time.Duration {
	if left, recorded := session.RecordedTime(node, side); recorded {
		return left
	}
	return g.control.Base
}

// OffersDraw reports whether side's offer stands.
func (g *Game) OffersDraw(side chess.Color) bool { return g.draw[side] > 0 }

// catchUp deals with the acts that are new, each after all that its actor had seen.
func (g *Game) catchUp(logs [2]*log) {
	next := func(side chess.Color) (a act, ready bool) {
		if acts := logs[side].acts; g.taken[side] < len(acts) {
			a = acts[g.taken[side]]
			return a, a.seen <= g.taken[side.Other()]
		}
		return a, false
	}
	for {
		white, whiteReady := next(chess.White)
		black, blackReady := next(chess.Black)
		switch {
		case whiteReady && (!blackReady || white.rank() <= black.rank()):
			g.take(chess.White, white)
		case blackReady:
			g.take(chess.Black, black)
		default:
			return
		}
	}
}

// allows reports whether the rules let side make that act now.
func (g *Game) allows(side chess.Color, a act) bool {
	other, ply := side.Other(), g.End.Ply()
	if a.kind == OffersRematch {
		return !g.Rematch[side] // each board sees to it that its own game is over
	}
	if g.Over() {
		return false
	}
	switch a.kind {
	case Moves:
		position := g.End.Position()
		return a.ply == ply && side == g.Turn() && position.IsLegal(a.move) && (!g.Ticking() || a.cost < g.Banked(side))
	case OffersDraw:
		return ply >= freePlies && !g.OffersDraw(side)
	case DeclinesDraw:
		return g.OffersDraw(other)
	case ClaimsDraw:
		return g.End.Claim().Over()
	case AsksTakeBack:
		return a.ply == ply && ply > int(side) && !g.TakeBack[side]
	case GrantsTakeBack, DeclinesTakeBack:
		return a.ply == ply && g.TakeBack[other]
	case Resigns:
		return true
	case Aborts:
		return ply < freePlies
	case ClaimsAbsence:
		return g.Ticking()
	case flags:
		return g.Ticking() && a.ply == ply && side == g.Turn()
	case claimsTime:
		return g.Ticking() && a.ply == ply && other == g.Turn() && a.cost >= g.Banked(other)
	case charges:
		return g.Ticking() && a.ply == ply-1 && a.ply >= freePlies && side == g.Turn()
	default:
		return false
	}
}

// take deals with side's next act. One that the rules do not allow is passed over.
func (g *Game) take(side chess.Color, a act) {
	g.taken[side]++
	if !g.allows(side, a) {
		return
	}
	other := side.Other()
	switch a.kind {
	case Moves:
		g.move(side, a)
	case OffersDraw:
		g.draw[side] = g.taken[side]
		if g.OffersDraw(other) {
			g.Outcome = chess.Outcome{Result: chess.Draw, Reason: chess.Agreement}
		}
	case DeclinesDraw:
		g.draw[other] = 0
		g.Declined[other]++
	case ClaimsDraw:
		g.Outcome = g.End.Claim()
	case AsksTakeBack:
		g.TakeBack[side] = true
	case GrantsTakeBack:
		g.takeBack(other)
	case DeclinesTakeBack:
		g.TakeBack[other] = false
		g.Declined[other]++
	case Resigns:
		g.Outcome = g.End.Resign(side)
	case Aborts:
		g.Aborted = true
	case ClaimsAbsence:
		g.Outcome, g.Abandoned = chess.Outcome{Result: g.End.Timeout(other).Result, Reason: chess.Recorded}, true
	case flags, claimsTime:
		g.Outcome, g.flagged[g.Turn()] = g.End.Timeout(g.Turn()), true
	case charges:
		left := max(g.bankedAt(g.End.Parent(), other)-a.cost, 0) + g.control.Increment
		g.End.SetClock(min(left, g.Banked(other)))
	case OffersRematch:
		g.Rematch[side] = true
	}
	if g.Over() {
		g.draw, g.TakeBack = [2]int{}, [2]bool{}
	}
}

func (g *Game) move(side chess.Color, a act) {
	left := g.Banked(side)
	if g.Ticking() {
		left += g.control.Increment - a.cost
	}
	g.End, _ = g.End.Play(a.move) // it is allowed, and so legal
	if g.control.Timed() {
		g.End.SetClock(left)
	}
	g.Outcome, g.TakeBack = g.End.Outcome(), [2]bool{}
	g.turns++
	// To move is to decline a draw, but only one that the mover had seen.
	if a.seen >= g.draw[side.Other()] {
		g.draw[side.Other()] = 0
	}
}

// takeBack returns to the position in which side last moved.
func (g *Game) takeBack(side chess.Color) {
	g.End = g.End.Parent()
	if g.Turn() != side {
		g.End = g.End.Parent()
	}
	g.draw, g.TakeBack = [2]int{}, [2]bool{}
	g.turns++
}
