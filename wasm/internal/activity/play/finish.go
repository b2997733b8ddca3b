package play

import (
	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/archive"
	"github.com/tabiya/tabiya/wasm/internal/character"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/newgame"
)

// A Finish is what there is to say of a game that has ended.
type Finish struct {
	Headline msg.Message
	// Rating is empty unless the game counted.
	Rating msg.Message
	// Next, unless nil, is a better match for the new rating than the last opponent was.
	Next *character.Character
}

// Finish is empty while the game goes on.
func (p *Play) Finish() (f Finish) {
	outcome := p.session.Outcome()
	if !outcome.Over() {
		return f
	}
	result := outcome.Result
	person, alone := p.match.Person()
	switch {
	case result == chess.Draw:
		f.Headline = msg.New("play.drawn")
	case alone:
		f.Headline = msg.New("play.decided", "won", result == chess.Win(person))
	default:
		f.Headline = msg.Text(result.String())
	}
	step, counted := archive.Of(p.env).Rating.StepOf(p.match.Seed)
	// A game that was taken back and ended again keeps its seed, but did not count twice.
	if counted && keepsRating(p.env) && step.HalfPoints == halfPoints(result, person) {
		f.Rating = ratingChange(step)
		if next := character.Nearest(step.Points()); next.ID != step.Character {
			f.Next = next
		}
	}
	return f
}

// Challenge begins a game against a character.
func (p *Play) Challenge(who *character.Character) { newgame.Against(p.env, who) }
