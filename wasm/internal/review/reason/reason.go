// Package reason says in plain words why a move was bad.
//
// It never searches. It replays the engine's lines and names a motif only when
// the board shows the pattern and the line cashes it in. Otherwise it says just
// what the line shows, since a wrong reason is worse than a plain one.
package reason

import "github.com/tabiya/tabiya/chess"

// A Case is a bad move and the engine's evidence against it.
type Case struct {
	Node          *chess.Node  // the position after the move
	Best          []chess.Move // the best line from the position before it
	Refutation    []chess.Move // the best line from the position after it
	Before, After Prospect     // where each line leaves the player who moved
}

// A Prospect is an evaluation from one player's side.
type Prospect struct {
	Chance float64 // of winning, 0 to 100
	Mate   int     // moves to mate: positive to give it, negative to suffer it
	Drawn  bool    // the engine scores it exactly level
}

// A Reason explains one move.
type Reason struct {
	Motif  Motif
	Missed bool          // the player overlooked the motif, rather than allowed it
	Text   string        // one whole sentence
	Shapes []chess.Shape // the refutation, for the position after the move
}

// A Motif is a kind of reason.
type Motif string

// The motifs. Material and Plain name no pattern.
const (
	Mate             Motif = "mate"
	BackRankMate     Motif = "back-rank mate"
	SmotheredMate    Motif = "smothered mate"
	HangingPiece     Motif = "hanging piece"
	Exchange         Motif = "exchange"
	Fork             Motif = "fork"
	Pin              Motif = "pin"
	RelativePin      Motif = "relative pin"
	Skewer           Motif = "skewer"
	DiscoveredAttack Motif = "discovered attack"
	TrappedPiece     Motif = "trapped piece"
	RemovedDefender  Motif = "removed defender"
	Deflection       Motif = "deflection"
	Overload         Motif = "overloaded defender"
	MateThreat       Motif = "mate threat"
	Promotion        Motif = "promotion"
	PawnRun          Motif = "pawn run"
	Stalemate        Motif = "stalemate"
	Draw             Motif = "draw"
	Material         Motif = "material"
	Plain            Motif = "plain"
)

// A trial is a Case with its lines played out.
type trial struct {
	Case
	player     chess.Color
	played     *line // the move alone
	best       *line
	refutation *line
}

// Explain gives the weightiest reason that the evidence proves.
func Explain(c Case) Reason {
	before := c.Node.Parent().Position()
	t := trial{
		Case:       c,
		player:     before.Turn(),
		played:     replay(before, []chess.Move{c.Node.Move()}),
		best:       replay(before, c.Best),
		refutation: replay(c.Node.Position(), c.Refutation),
	}
	var r Reason
	for _, explain := range []func() Reason{t.allowedMate, t.allowedDraw, t.missedMate, t.material, t.pawnRun, t.plain} {
		if r = explain(); r.Motif != "" {
			break
		}
	}
	if r.Missed || r.Shapes == nil {
		r.Shapes = t.refutation.arrows(0)
	}
	return r
}
