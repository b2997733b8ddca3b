package app

import (
	"strings"
	"time"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/movetext"
	"github.com/tabiya/tabiya/wasm/internal/review"
	"github.com/tabiya/tabiya/wasm/internal/speech"
)

const replyDelay = 450 * time.Millisecond

// DrillState is how far a puzzle has got.
type DrillState uint8

// The states of a puzzle.
const (
	Asking    DrillState = iota
	Replying             // the other side is about to answer
	Judging              // the engine weighs a move that the review did not think of
	Wrong                // the last move is there to be taken back
	Revealing            // the answer is being played out
	Solved
	Revealed
	Empty // there is no solution line
)

// Drill is a puzzle being solved, on a game of its own so that the solution
// stays out of sight. The puzzle is either the open game's main line, or one
// of the mistakes that its review found.
type Drill struct {
	State  DrillState
	Solver chess.Color
	// Mistakes are those being retried, and Index the present one.
	Mistakes []review.Move
	Index    int

	game     *chess.Game
	node     *chess.Node
	solution []chess.Move
}

func newDrill(start chess.Position, solution []chess.Move) *Drill {
	d := &Drill{Solver: start.Turn(), game: chess.NewGame(start), solution: solution}
	d.node = d.game.Root()
	if len(solution) == 0 {
		d.State = Empty
	}
	return d
}

func (a *App) restartDrill() {
	if d := a.Drill; d.Mistakes != nil {
		a.retry(d.Mistakes, d.Index)
	} else {
		a.setMode(Puzzle)
	}
}

// play puts move on the board, and grades it. Any mate solves the puzzle.
func (d *Drill) play(move chess.Move) error {
	node, err := d.node.Play(move)
	if err != nil {
		return err
	}
	d.node = node
	switch position, last := node.Position(), node.Ply() == len(d.solution); {
	case d.State == Revealing && last:
		d.State = Revealed
	case d.State == Revealing:
	case position.IsCheckmate():
		d.State = Solved
	case move != d.solution[node.Ply()-1]:
		d.State = Wrong
	case last:
		d.State = Solved
	case position.Turn() == d.Solver:
		d.State = Asking
	default:
		d.State = Replying
	}
	return nil
}

// advanceDrill plays the solver's move, or the solution's next.
func (a *App) advanceDrill(move chess.Move) (*chess.Node, error) {
	d := a.Drill
	if err := d.play(move); err != nil {
		return nil, err
	}
	if d.State == Wrong && d.Mistakes != nil {
		a.unstall()
		a.judgeRetry()
	}
	a.announceMove(d.node)
	if outcome := d.node.Outcome(); outcome.Over() {
		a.announceEnd(outcome)
	}
	if d.State != Revealing {
		a.Say(d.status())
	}
	return d.node, nil
}

// TryAgain takes a wrong move back.
func (a *App) TryAgain() {
	if d := a.Drill; d != nil && (d.State == Wrong || d.State == Judging) {
		wrong := d.node
		d.node, d.State = wrong.Parent(), Asking
		wrong.Remove()
		a.Say(d.status())
	}
}

// Reveal plays out the rest of the answer.
func (a *App) Reveal() {
	a.TryAgain()
	if d := a.Drill; d != nil && (d.State == Asking || d.State == Replying) {
		d.State = Revealing
	}
}

// settleDrill plays the solution's next move when it is not the solver's, and
// has the engine judge a move that may be as good as the review's.
func (a *App) settleDrill() {
	d := a.Drill
	switch {
	case d != nil && (d.State == Replying || d.State == Revealing):
		a.tasks.drill.keep(d.node, func() func() { return a.after(replyDelay, a.playSolution) })
	case d != nil && d.State == Judging && !a.stalled:
		a.tasks.drill.keep(d.node, a.weighRetry)
	default:
		a.tasks.drill.stop()
	}
}

func (a *App) playSolution() {
	if _, err := a.advanceDrill(a.Drill.solution[a.Drill.node.Ply()]); err != nil {
		a.fail(err.Error())
	}
}

// Line is the moves made so far.
func (d *Drill) Line() []string { return movetext.Line(d.game.Root().Position(), mainLine(d.game)) }

func (d *Drill) status() string {
	switch d.State {
	case Asking:
		if d.Mistakes != nil {
			return movetext.Numbered(d.mistake()) + " was played. Find a better move for " + speech.Side(d.Solver) + "."
		}
		if d.node.Ply() > 0 {
			return "Right so far. Find the next move."
		}
		return "Find the best move for " + speech.Side(d.Solver) + "."
	case Replying:
		return d.node.SAN() + " is right."
	case Judging:
		return "Checking " + d.node.SAN() + "…"
	case Wrong:
		return d.node.SAN() + " is not the move."
	case Solved:
		return "Solved. Well done!"
	case Empty:
		return "This puzzle has no solution line."
	default:
		return "This is the answer."
	}
}

// replay brings back the moves that were tried before a reload.
func (d *Drill) replay(tried string, revealed bool) {
	if revealed && d.State == Asking {
		d.State = Revealing
	}
	for text := range strings.FieldsSeq(tried) {
		position := d.node.Position()
		move, err := position.ParseMove(text)
		if err != nil || d.node.Ply() == len(d.solution) || d.play(move) != nil {
			return
		}
	}
}
