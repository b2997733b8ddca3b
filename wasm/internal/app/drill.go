package app

import (
	"time"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/app/engine"
	"github.com/tabiya/tabiya/wasm/internal/app/movetext"
	"github.com/tabiya/tabiya/wasm/internal/app/speech"
	"github.com/tabiya/tabiya/wasm/internal/review"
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

func (a *App) startPuzzle() {
	var solution []chess.Move
	for _, node := range a.session.game.MainLine() {
		solution = append(solution, node.Move())
	}
	a.Drill = newDrill(a.session.game.Root().Position(), solution)
}

// Mistakes lists the mistakes and blunders to retry: the person's against the
// computer, and otherwise those of the side at the bottom.
func (a *App) Mistakes() []review.Move {
	if a.session.review == nil {
		return nil
	}
	side := a.Orientation
	if person, alone := a.Pairing().Person(); alone && a.session.match != nil {
		side = person
	}
	var mistakes []review.Move
	for _, move := range a.session.review.Moves() {
		if move.Judgement >= review.Mistake && mover(move.Node) == side {
			mistakes = append(mistakes, move)
		}
	}
	return mistakes
}

// RetryMistakes steps through the review's mistakes as puzzles.
func (a *App) RetryMistakes() {
	a.CancelReview()
	a.retry(a.Mistakes(), 0)
}

// NextMistake goes on to the next one, or back to the review after the last.
func (a *App) NextMistake() {
	if d := a.Drill; d != nil && d.Mistakes != nil {
		a.retry(d.Mistakes, d.Index+1)
	}
}

func (a *App) retry(mistakes []review.Move, index int) {
	a.SetMode(Analysis)
	if index == len(mistakes) {
		return
	}
	mistake := mistakes[index]
	a.session.cursor = mistake.Node
	a.Mode, a.Drill = Puzzle, newDrill(mistake.Node.Parent().Position(), []chess.Move{mistake.Best})
	a.Drill.Mistakes, a.Drill.Index, a.Orientation = mistakes, index, a.Drill.Solver
	a.Say(a.Status())
}

func (a *App) restartDrill() {
	if d := a.Drill; d.Mistakes != nil {
		a.retry(d.Mistakes, d.Index)
	} else {
		a.SetMode(Puzzle)
	}
}

// attempt plays the solver's move. Any mate solves the puzzle.
func (a *App) attempt(move chess.Move) (*chess.Node, error) {
	d := a.Drill
	expected := d.solution[d.node.Ply()]
	if err := a.advanceDrill(move); err != nil {
		return nil, err
	}
	switch position := d.node.Position(); {
	case position.IsCheckmate(), move == expected && d.node.Ply() == len(d.solution):
		d.State = Solved
	case move == expected:
		d.State = Replying
	case d.Mistakes != nil && move != d.Mistakes[d.Index].Node.Move():
		d.State = Judging
	default:
		d.State = Wrong
	}
	a.Say(d.status())
	return d.node, nil
}

func (a *App) advanceDrill(move chess.Move) error {
	node, err := a.Drill.node.Play(move)
	if err != nil {
		return err
	}
	a.Drill.node = node
	a.announceMove(node)
	if outcome := node.Outcome(); outcome.Over() {
		a.announceEnd(outcome)
	}
	return nil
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
		a.judging.keep(d.node, func() func() { return a.after(replyDelay, a.playSolution) })
	case d != nil && d.State == Judging && !a.stalled:
		a.judging.keep(d.node, func() func() { return a.search(engine.Query{Node: d.node, Limit: "nodes 150000"}, a.judge) })
	default:
		a.judging.stop()
	}
}

func (a *App) playSolution() {
	d := a.Drill
	if err := a.advanceDrill(d.solution[d.node.Ply()]); err != nil {
		a.fail(err.Error())
	}
	switch finished := d.node.Ply() == len(d.solution); {
	case d.State == Revealing && !finished:
		return
	case d.State == Revealing:
		d.State = Revealed
	case finished:
		d.State = Solved
	default:
		d.State = Asking
	}
	a.Say(d.status())
}

func (a *App) judge(found engine.Answer) {
	d := a.Drill
	d.State = Wrong
	if a.session.review.Accepts(d.Mistakes[d.Index].Node.Ply(), reviewLine(found)) {
		d.State = Solved
	}
	a.Say(d.status())
}

// Line is the moves made so far.
func (d *Drill) Line() []string {
	var moves []chess.Move
	for _, node := range d.game.MainLine() {
		moves = append(moves, node.Move())
	}
	return movetext.Line(d.game.Root().Position(), moves)
}

func (d *Drill) status() string {
	switch d.State {
	case Asking:
		if d.Mistakes != nil {
			return movetext.Numbered(d.Mistakes[d.Index].Node) + " was played. Find a better move for " + speech.Side(d.Solver) + "."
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

// progress is how many plies of the solution are on the board.
func (d *Drill) progress() int {
	plies := 0
	for node := d.game.Root().Next(); node != nil && node.Move() == d.solution[plies]; node = node.Next() {
		plies++
	}
	return plies
}

// resume replays that many plies of the solution.
func (d *Drill) resume(plies int) {
	for _, move := range d.solution[:min(plies, len(d.solution))] {
		node, err := d.node.Play(move)
		if err != nil {
			return
		}
		switch d.node, d.State = node, Asking; {
		case node.Ply() == len(d.solution):
			d.State = Solved
		case node.Ply()%2 == 1:
			d.State = Replying
		}
	}
}
