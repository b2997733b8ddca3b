package human

import (
	"github.com/tabiya/tabiya/ai/internal/choice"
	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/chess/tactics"
)

// A Style is a taste for one kind of move. The zero value has none.
type Style int

const (
	Plain Style = iota
	Attacker
	Trader
	Grabber
	Pusher
	Rider
	Raider
	Keeper
	Styles // how many there are
)

var styles = [Styles]struct {
	name    string
	likes   func(*chess.Position, chess.Move) bool
	leaning choice.Logit
}{
	Plain:    {"none", func(*chess.Position, chess.Move) bool { return false }, 0},
	Attacker: {"attacker", func(p *chess.Position, m chess.Move) bool { return IsCheck(p, m) || IsSacrifice(p, m) }, 2 * choice.Nat},
	Trader:   {"trader", isTrade, 2 * choice.Nat},
	Grabber:  {"grabber", takesPawn, 3 * choice.Nat / 2},
	Pusher:   {"pusher", moves(chess.Pawn), choice.Nat},
	Rider:    {"rider", moves(chess.Knight), choice.Nat},
	Raider:   {"raider", moves(chess.Queen), choice.Nat},
	Keeper:   {"keeper", staysHome, choice.Nat},
}

func (s Style) String() string { return styles[s].name }

// Likes reports whether a legal move is of the style's kind.
func (s Style) Likes(pos *chess.Position, move chess.Move) bool { return styles[s].likes(pos, move) }

// IsCheck reports whether a legal move gives check.
func IsCheck(pos *chess.Position, move chess.Move) bool {
	after := pos.After(move)
	return after.InCheck()
}

// IsSacrifice reports whether a legal move loses the exchange on its square.
func IsSacrifice(pos *chess.Position, move chess.Move) bool { return tactics.Exchange(pos, move) < 0 }

func isTrade(pos *chess.Position, move chess.Move) bool {
	return tactics.Captured(pos, move) > chess.Pawn && tactics.Exchange(pos, move) == 0
}

func takesPawn(pos *chess.Position, move chess.Move) bool {
	return tactics.Captured(pos, move) == chess.Pawn
}

func moves(role chess.Role) func(*chess.Position, chess.Move) bool {
	return func(pos *chess.Position, move chess.Move) bool { return pos.At(move.From()).Role() == role }
}

// staysHome is a quiet move within the first three ranks.
func staysHome(pos *chess.Position, move chess.Move) bool {
	rank := move.To().Rank()
	if pos.Turn() == chess.Black {
		rank = 7 - rank
	}
	return rank < 3 && !pos.IsCapture(move)
}

// leanings returns what the level's style adds to each move's logit. It leans only
// towards candidates that look nearly as good as the favourite, so that it costs little strength.
func (l *Level) leanings() []choice.Logit {
	const tolerance, greatestSacrifice = 70, 3 // centipawns, and pawns
	favourite := 0
	for place, i := range l.candidates {
		if l.considered[i] > l.considered[l.candidates[favourite]] {
			favourite = place
		}
	}
	leanings := make([]choice.Logit, len(l.considered))
	for place, i := range l.candidates {
		move, nearlyAsGood := l.Scene.Moves[i], l.Scene.Foreseen(place) >= l.Scene.Foreseen(favourite)-tolerance
		if nearlyAsGood && l.Style.Likes(&l.Scene.Position, move) && l.waste(move) <= greatestSacrifice {
			leanings[i] = styles[l.Style].leaning
		}
	}
	return leanings
}
