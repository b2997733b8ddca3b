package session

import (
	"slices"
	"time"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/store"
)

// A Part is something that belongs to a game and is saved with it, such as its
// match or its review. It outlasts the activity that made it.
type Part interface {
	// Write adds its fields to the game's record.
	Write(record *store.Document, now time.Duration)
}

// Players is the part of a game that is or was played here.
type Players interface {
	// Alias is what to call a computer in place of the English name that it was given in the tags. It is otherwise empty.
	Alias(side chess.Color) msg.Message
	// Person is the side of the only person here who plays, if there is exactly one.
	Person() (side chess.Color, alone bool)
}

// A Bond is a part that ties a game to someone elsewhere.
type Bond interface {
	// Binds reports whether it still does.
	Binds() bool
}

// A Critic is a part that has something to say about the moves.
type Critic interface {
	// Remark is what it says of the move that led to node, if anything.
	Remark(node *chess.Node) (Remark, bool)
	// Mark is the same without the words, for a whole list of moves.
	Mark(node *chess.Node) Mark
	// Revision differs whenever its marks should be drawn again.
	Revision() int
	// Annotated is a copy of the game with its remarks written in.
	Annotated() *chess.Game
}

// A Mark is how a move is singled out. The zero value leaves it plain.
type Mark struct{ Class, Glyph, Icon string }

// A Remark is what a critic says of one move.
type Remark struct {
	Mark
	Text   msg.Message
	Shapes []chess.Shape
}

// A Rebinder is a part that holds nodes, and can find them again in a copy of the game.
type Rebinder interface{ Rebind() }

// Find returns the part that is a T, which may be an interface.
func Find[T any](s *Session) (found T, ok bool) {
	for _, part := range s.parts {
		if found, ok = part.(T); ok {
			break
		}
	}
	return found, ok
}

// Parts lists all that is attached.
func (s *Session) Parts() []Part { return s.parts }

// Attach adds a part.
func (s *Session) Attach(part Part) { s.parts = append(s.parts, part) }

// Detach removes one.
func (s *Session) Detach(part Part) {
	s.parts = slices.DeleteFunc(slices.Clone(s.parts), func(other Part) bool { return other == part })
}

// A Fixture, embedded in a part, says that it belongs to the work on a game and not to its main line.
type Fixture struct{}

func (Fixture) fixed() {}

func isFixture(part Part) bool {
	_, is := part.(interface{ fixed() })
	return is
}

// Attended reports whether any part belongs to the main line.
func (s *Session) Attended() bool {
	return slices.ContainsFunc(s.parts, func(part Part) bool { return !isFixture(part) })
}

// Fork goes on with the same moves as another game, which has only the fixtures
// and no record yet. It returns what that leaves behind.
func (s *Session) Fork() (parts []Part, filing Filing) {
	for _, part := range s.parts {
		if !isFixture(part) {
			parts = append(parts, part)
			s.Detach(part)
		}
	}
	filing, s.Filing = s.Filing, Filing{Origin: s.Origin, Kept: true}
	return parts, filing
}

// Replace puts a copy of the game in its place, as it was before some change.
func (s *Session) Replace(game *chess.Game, route string) {
	s.game = game
	s.Edited()
	s.Follow(route)
	for _, part := range s.parts {
		if holder, ok := part.(Rebinder); ok {
			holder.Rebind()
		}
	}
}

// Played reports whether the game is or was played here.
func (s *Session) Played() bool {
	_, played := Find[Players](s)
	return played
}

// InProgress reports whether this is a game that someone may come back to.
func (s *Session) InProgress() bool {
	return s.Played() && !s.outcome.Over() && s.end.Ply() > 0 || s.Bound()
}

// Bound reports whether someone elsewhere is playing this game now. It then gets no help, and counts before its first move.
func (s *Session) Bound() bool {
	bond, found := Find[Bond](s)
	return found && bond.Binds()
}

// Person is the side of the only person here who played, here or elsewhere, if there is one, and else White.
func (s *Session) Person() (side chess.Color, alone bool) {
	if own, brought := Find[ownSide](s); brought {
		return chess.Color(own), true
	}
	if players, played := Find[Players](s); played {
		return players.Person()
	}
	return chess.White, false
}

// Remark is what a critic says of the move shown, if anything.
func (s *Session) Remark() Remark {
	var remark Remark
	if critic, ok := Find[Critic](s); ok {
		remark, _ = critic.Remark(s.Shown())
	}
	return remark
}
