package wording

import (
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/review"
	"github.com/tabiya/tabiya/wasm/internal/review/reason"
)

// Idea says what a move is for, without naming it.
func Idea(idea reason.Idea) msg.Message {
	if idea.Defends {
		return msg.New("reason.idea.defends", "motif", string(idea.Motif), "role", idea.Piece.Role, "square", idea.Piece.Square)
	}
	return msg.New("reason.idea", "motif", string(idea.Motif))
}

// Clue points towards what is wrong with a move, without saying it.
func Clue(f reason.Finding) msg.Message { return msg.New("reason.clue", "theme", string(f.Theme())) }

// Lesson is the habit that would have prevented the mistakes of a theme.
func Lesson(theme reason.Theme) msg.Message { return msg.New("reason.lesson", "theme", string(theme)) }

// Findability says how many people find the move that is advised, or the great
// one that was played. It is empty where that is not known.
func Findability(m *review.Move) msg.Message {
	if m.People.Rating == 0 || m.Judgement == review.None && m.Label != review.Great && m.Label != review.Brilliant {
		return msg.Message{}
	}
	pos := m.Node.Parent().Position()
	best := finders(m.People.Rating, pos.SAN(m.Best), m.People.Best)
	if m.People.Easier == nil {
		return best
	}
	return msg.Join(
		finders(m.People.Rating, pos.SAN(m.People.Easier[0]), m.People.EasierShare),
		msg.New("reason.engine-move", "move", msg.SAN(pos.SAN(m.Best))),
	)
}

// finders rounds a share to what is easy to picture: "7 in 10", "1 in 5".
func finders(rating int, move string, share float64) msg.Message {
	const rarest = 50
	some, of := 1, rarest
	switch {
	case share >= 0.55:
		some, of = min(int(10*share+0.5), 9), 10
	case share*rarest >= 1:
		of = int(1/share + 0.5)
	default:
		return msg.New("reason.finders.few", "of", of, "rating", rating, "move", msg.SAN(move))
	}
	if of > 12 {
		of = (of + 2) / 5 * 5
	}
	return msg.New("reason.finders", "some", some, "of", of, "rating", rating, "move", msg.SAN(move))
}
