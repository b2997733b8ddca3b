package drill

import (
	"strings"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/mate"
	"github.com/tabiya/tabiya/wasm/internal/movetext"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/store"
)

// State is how far a question has got.
type State uint8

// The states.
const (
	Asking    State = iota
	Replying        // the other side is about to answer
	Judging         // a judge weighs a move that is not the solution's
	Wrong           // the last move is there to be taken back
	Revealing       // the answer is being played out
	Solved
	Revealed
	Empty       // there is no solution
	Waiting     // the question is pending
	Introducing // the moves that lead to it are being played
)

// An Attempt is a question being answered, on a game of its own so that the
// solution stays out of sight.
type Attempt struct {
	Question
	State State
	// Outcome is that of the first try, for a question that reports it.
	Outcome Outcome
	// Refutation is that of the wrong move on the board, once it has come.
	Refutation *Refutation

	game *chess.Game
	node *chess.Node
	// given is the solution as the question had it. Solution follows any other that is accepted.
	given []chess.Move
	// intro and refuting are how far those two lines have been played.
	intro, refuting *chess.Node
	// proof is under way while a move is being judged for mate.
	proof *mate.Proof
	// clued and hinted are where the clue and the piece were given.
	clued, hinted *chess.Node
}

func newAttempt(q Question) *Attempt {
	a := &Attempt{Question: q, game: chess.NewGame(q.Start), given: q.Solution}
	a.node, a.intro = a.game.Root(), q.Intro
	switch {
	case q.pending:
		a.State = Waiting
	case len(q.Solution) == 0:
		a.State = Empty
	case q.Intro != nil && q.Intro.Next() != nil:
		a.State = Introducing
	}
	return a
}

// shown is the position on the board, with the move that led to it.
func (a *Attempt) shown() *chess.Node {
	switch {
	case a.refuting != nil:
		return a.refuting
	case a.intro != nil && a.node.Ply() == 0:
		return a.intro
	}
	return a.node
}

// introduce plays the next move of the intro.
func (a *Attempt) introduce() {
	a.intro = a.intro.Next()
	if a.intro.Next() == nil {
		a.State = Asking
	}
}

// conclude reports an outcome, if it is the first.
func (a *Attempt) conclude(outcome Outcome) {
	if a.Report != nil && a.Outcome == "" && outcome != "" {
		a.Outcome = outcome
		a.Report(outcome)
	}
}

// outcomes is what each state proves, if anything.
var outcomes = [Introducing + 1]Outcome{Solved: Passed, Wrong: Failed, Revealing: GaveUp}

// Line is the moves made so far, numbered.
func (a *Attempt) Line() []string {
	return movetext.Line(a.Start, movetext.Continuation(a.game.Root()))
}

// Last is where the moves made so far have led.
func (a *Attempt) Last() *chess.Node { return a.node }

// Finished reports whether the answer is on the board.
func (a *Attempt) Finished() bool { return a.State == Solved || a.State == Revealed }

// play puts move on the board, and grades it. Any mate is right.
func (a *Attempt) play(move chess.Move) error {
	node, err := a.node.Play(move)
	if err != nil {
		return err
	}
	a.node = node
	position, expected, last := node.Position(), move == a.Solution[node.Ply()-1], node.Ply() == len(a.Solution)
	switch {
	case a.State == Revealing && last:
		a.State = Revealed
	case a.State == Revealing:
	case position.IsCheckmate(), expected && last:
		a.State = Solved
	case !expected && a.Judge != nil:
		a.State = a.Judge.Glance(node)
	case !expected && a.Key != nil:
		a.State = a.consultKey()
	case !expected:
		a.State = Wrong
	case position.Turn() == a.Start.Turn():
		a.State = Asking
	default:
		a.State = Replying
	}
	return nil
}

// takeBack removes a move that is wrong, or may be.
func (a *Attempt) takeBack() (done bool) {
	if a.State != Wrong && a.State != Judging {
		return false
	}
	wrong := a.node
	a.node, a.State, a.proof = wrong.Parent(), Asking, nil
	a.Refutation, a.refuting = nil, nil
	wrong.Remove()
	return true
}

// hint is the square of the piece to move, once it has been asked for.
func (a *Attempt) hint() (from chess.Square, given bool) {
	if a.hinted != a.node || a.State != Asking {
		return chess.NoSquare, false
	}
	return a.Solution[a.node.Ply()].From(), true
}

// shapes is the author's arrows and circles for the position shown, and the hint's.
func (a *Attempt) shapes() (shapes []chess.Shape) {
	if node := a.keyNode(); node != nil {
		shapes = append(shapes, node.Shapes...)
	}
	if a.refuting != nil {
		shapes = append(shapes, a.refuting.Shapes...)
	}
	if from, given := a.hint(); given {
		shapes = append(shapes, chess.Shape{From: from, To: from, Brush: chess.Blue})
	}
	return shapes
}

func (a *Attempt) status() msg.Message {
	switch a.State {
	case Asking:
		if from, given := a.hint(); given {
			position := a.node.Position()
			return msg.New("drill.hint-given", "role", position.At(from).Role(), "square", from)
		}
		if a.clued == a.node {
			return a.Clue
		}
		if a.node.Ply() > 0 {
			return msg.New("drill.go-on")
		}
		return a.Prompt
	case Waiting, Introducing:
		return a.Prompt
	case Replying:
		return msg.New("drill.right", "move", msg.SAN(a.node.SAN()))
	case Judging:
		return msg.New("drill.checking", "move", msg.SAN(a.node.SAN()))
	case Wrong:
		return msg.New("drill.wrong", "move", msg.SAN(a.node.SAN()))
	case Solved:
		return msg.New("drill.solved")
	case Empty:
		return msg.New("drill.empty")
	default:
		return msg.New("drill.answer")
	}
}

func (a *Attempt) save(d *store.Document) {
	var tried []string
	for _, node := range a.game.MainLine() {
		tried = append(tried, node.SAN())
	}
	d.Set("tried", strings.Join(tried, " "))
	d.SetBool("revealed", a.State == Revealing || a.State == Revealed)
	d.Set("outcome", string(a.Outcome))
}

// restore brings back the moves that were tried before a reload.
func (a *Attempt) restore(d *store.Document) {
	a.Outcome = Outcome(d.Get("outcome"))
	for a.State == Introducing && (d.Get("tried") != "" || d.Bool("revealed")) {
		a.introduce()
	}
	for text := range strings.FieldsSeq(d.Get("tried")) {
		position := a.node.Position()
		move, err := position.ParseMove(text)
		if err != nil || a.node.Ply() == len(a.Solution) || a.play(move) != nil {
			return
		}
		for a.proof != nil {
			a.State = a.prove()
		}
	}
	switch {
	case !d.Bool("revealed"):
	case a.State == Solved:
		a.State = Revealed
	case a.State == Asking, a.State == Replying:
		a.State = Revealing
	}
}
