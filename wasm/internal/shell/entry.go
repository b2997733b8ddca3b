package shell

import (
	"cmp"
	"errors"
	"strings"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/cause"
	"github.com/tabiya/tabiya/wasm/internal/match"
	"github.com/tabiya/tabiya/wasm/internal/movetext"
	"github.com/tabiya/tabiya/wasm/internal/msg"
)

// Entry is the field for typed moves.
type Entry struct {
	Text    string
	Refusal msg.Message

	env   *activity.Env
	words *words
	// meant is the moves that the refused text could stand for.
	meant []string
}

// Type notes what is in the field.
func (e *Entry) Type(text string) { e.Text, e.Refusal, e.meant = text, msg.Message{}, nil }

// Completions lists the legal moves that start as the typed text does, or that it could mean, in English SAN.
func (e *Entry) Completions(scene activity.Scene) []string {
	if scene.Mover == nil || !scene.Mover.Free() {
		return nil
	}
	if e.meant != nil && !e.Refusal.Empty() {
		return e.meant
	}
	position := scene.Node.Position()
	return movetext.Complete(&position, e.Text, e.env.Words.Spell)
}

// A parser reads a move in some notation.
type parser func(*chess.Position, string) (chess.Move, error)

// Enter plays the typed move, or says why not.
func (e *Entry) Enter(text string) {
	e.enter(text, func(position *chess.Position, text string) (chess.Move, error) {
		return e.words.shown.ParseMove(position, e.words.notation, text)
	})
}

// Pick plays one of the completions.
func (e *Entry) Pick(san string) { e.enter(san, (*chess.Position).ParseMove) }

func (e *Entry) enter(text string, read parser) {
	e.Type("")
	if strings.TrimSpace(text) == "" {
		return
	}
	if err := play(e.env.Scene(), text, read); err != nil {
		e.Text, e.Refusal = text, msg.Sentence(cause.Of(err))
		e.env.Voice.Say(e.Refusal)
		if refused, ok := errors.AsType[*chess.MoveError](err); ok {
			e.meant = refused.Candidates
		}
	}
}

// play makes a typed move with the person's hand. A promotion that lacks its
// piece asks for one, as it would on the board.
func play(scene activity.Scene, text string, read parser) error {
	move, err := parse(scene, text, read)
	refused, _ := errors.AsType[*chess.MoveError](err)
	switch {
	case scene.Barred != nil:
		return scene.Barred
	case scene.Mover == nil || !scene.Mover.Free():
		return cmp.Or(err, match.ErrOutOfTurn)
	case err == nil:
		scene.Mover.Reset()
		return scene.Mover.Play(move)
	case refused != nil && refused.Refusal == chess.PromotionMissing:
		scene.Mover.Selected = refused.From
		scene.Mover.Drop(refused.To)
		return nil
	}
	return err
}

// parse reads a move in the position on the board, if one can be made there.
func parse(scene activity.Scene, text string, read parser) (chess.Move, error) {
	if scene.Closed != nil {
		return chess.NoMove, scene.Closed
	}
	position := scene.Node.Position()
	return read(&position, text)
}
