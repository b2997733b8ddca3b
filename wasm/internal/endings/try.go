package endings

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/store"
)

// HoldMoves is how long a draw must be held, if the Laws do not end it first.
const HoldMoves = 20

// Scores, in centipawns for the player. A verdict waits until the engine is sure, since it has no tablebases.
const (
	mateScore = 10_000
	// A win is on course from ahead upwards, and a draw from minus that.
	ahead = 250
	// A win is gone below drawn, and a draw below lost, which only a mate or a known win reaches.
	drawn, lost = 60, -1500
)

// A Verdict is how a try has ended.
type Verdict uint8

// The verdicts.
const (
	Open Verdict = iota
	Done
	Slipped
)

// A Try is a game from an ending's position.
type Try struct {
	Ending
	Game *chess.Game
	// scores has the engine's for each move of the player's that it has answered.
	scores []int
}

// NewTry starts one.
func NewTry(e Ending) *Try { return &Try{Ending: e, Game: chess.NewGame(chess.MustParseFEN(e.FEN))} }

// Score is an evaluation as a try takes it. Quicker mates are worth more.
func Score(e chess.Eval) int {
	const perMove = 50
	if e.Mate != 0 {
		return cmp.Compare(e.Mate, 0)*mateScore - perMove*e.Mate
	}
	return e.Centipawns
}

// Play makes the player's move.
func (t *Try) Play(move chess.Move) (*chess.Node, error) { return t.Game.End().Play(move) }

// Answer makes the engine's move, with its score for the position that it answers.
func (t *Try) Answer(move chess.Move, score int) (*chess.Node, error) {
	node, err := t.Play(move)
	if err == nil {
		t.scores = append(t.scores, score)
	}
	return node, err
}

// Answering reports whether it is the engine's turn.
func (t *Try) Answering() bool { return t.Game.End().Ply()%2 == 1 && t.Verdict() == Open }

// Moves counts the player's.
func (t *Try) Moves() int { return (t.Game.End().Ply() + 1) / 2 }

// TakeBack removes the player's move with that number, from 1, and all that follows.
func (t *Try) TakeBack(number int) {
	t.Game.MainLine()[2*(number-1)].Remove()
	t.scores = t.scores[:number-1]
}

// Outcome is how the Laws end the game. Any draw that can be claimed is.
func (t *Try) Outcome() chess.Outcome { return cmp.Or(t.Game.End().Outcome(), t.Game.End().Claim()) }

// Verdict is how the try stands.
func (t *Try) Verdict() Verdict {
	outcome := t.Outcome()
	switch {
	case outcome.Result == chess.WhiteWins, outcome.Result == chess.Draw && t.Goal == Hold:
		return Done
	case outcome.Over():
		return Slipped
	case len(t.scores) == 0 || len(t.scores) < t.Moves():
		return Open
	}
	score := t.scores[len(t.scores)-1]
	switch {
	case score < lost, score < drawn && t.Goal != Hold:
		return Slipped
	case !t.onCourse(score):
		return Open
	case t.Goal == Hold && t.Moves() >= HoldMoves, t.Goal == Win && t.converted():
		return Done
	}
	return Open
}

func (t *Try) onCourse(score int) bool { return score >= ahead || t.Goal == Hold && score >= -ahead }

func (t *Try) converted() bool {
	start, now := t.Game.Root().Position(), t.Game.End().Position()
	queens := now.Pieces(chess.White, chess.Queen)
	alone := now.ByColor(chess.Black).Count() == 1
	return queens.Count() > start.Pieces(chess.White, chess.Queen).Count() || alone && queens|now.Pieces(chess.White, chess.Rook) != 0
}

// Slip is the number of the move, from 1, since which the player has been off course.
func (t *Try) Slip() int {
	number := t.Moves()
	for number > 1 && !t.onCourse(t.scores[number-2]) {
		number--
	}
	return number
}

// Save writes the moves and the scores.
func (t *Try) Save(d *store.Document) {
	var moves, scores []string
	for _, node := range t.Game.MainLine() {
		moves = append(moves, node.SAN())
	}
	for _, score := range t.scores {
		scores = append(scores, strconv.Itoa(score))
	}
	d.Set("tried", strings.Join(moves, " "))
	d.Set("scores", strings.Join(scores, " "))
}

// Restore plays what Save wrote, as far as that makes sense.
func (t *Try) Restore(d *store.Document) {
	scores := strings.Fields(d.Get("scores"))
	for ply, text := range strings.Fields(d.Get("tried")) {
		position := t.Game.End().Position()
		move, err := position.ParseMove(text)
		switch {
		case err != nil, ply/2 >= len(scores) && ply%2 == 1:
			return
		case ply%2 == 0:
			_, _ = t.Play(move) // it is legal
		default:
			score, _ := strconv.Atoi(scores[ply/2])
			_, _ = t.Answer(move, score)
		}
	}
}
