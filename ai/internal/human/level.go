package human

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"github.com/tabiya/tabiya/ai/internal/choice"
	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/chess/tactics"
)

// A Level plays the position that its Mind has considered.
type Level struct {
	*Mind
	Style   Style
	Allowed []chess.Move // the moves to choose from, which must not be empty
	Random  *rand.Rand

	// Search has the engine look ahead. It gives a verdict on at least one of the moves.
	Search func(Search) []Verdict
}

// A Search is a request to look ahead.
type Search struct {
	Moves        []chess.Move
	Lines        int // how many of the best moves need a verdict
	Depth, Nodes int
}

// A Verdict is what looking ahead made of a move.
type Verdict struct {
	Move       chess.Move
	Centipawns int
	Mate       int // moves until mate, negative if the level is mated; or zero
}

// An idea is a move that the level may play.
type idea struct {
	move  chess.Move
	logit choice.Logit
}

const (
	// A move this far behind the favourite is never played. The networks give every
	// move some chance, and the least likely are mistakes that no person would make.
	farFetched = 4 * choice.Nat

	mostSearched = 6 // ideas

	// Beyond this score, each pawn of waste is charged on top of the search's verdict. Both are in centipawns.
	decided, pawnWhenDecided = 700, 25
)

// Opening draws a move as often as people played it here, or returns [chess.NoMove] to
// leave the choice to [Level.Move]. The fewer the games, the likelier that is.
func (l *Level) Opening() chess.Move {
	counts, total := l.bookCounts()
	ticket := l.Random.IntN(total + networkGames)
	for i, move := range l.Scene.Moves {
		ticket -= counts[i]
		if ticket < 0 && slices.Contains(l.Allowed, move) {
			return move
		}
		if ticket < 0 {
			break
		}
	}
	return chess.NoMove
}

// Move chooses one of the allowed moves.
func (l *Level) Move() chess.Move {
	scene := &l.Scene
	if finishing(&scene.Position, scene.Rating, l.Random) {
		return l.finish()
	}
	care, logits := careAt(scene.Rating).hurried(scene.Clock), l.considered
	if len(l.recaptures()) > 0 {
		care = care.alert(scene.Rating)
	} else if l.seesPrize() {
		care = care.eager()
	}
	if l.Random.IntN(100) < care.impulse {
		logits = l.impulse
	}
	ideas := l.ideas(logits, care.focus)
	if care.trust > 0 && care.depth > 0 && len(ideas) > 1 {
		ideas = l.reconsider(ideas[:min(len(ideas), mostSearched)], care)
	}
	odds := make([]choice.Logit, len(ideas))
	for i, idea := range ideas {
		odds[i] = idea.logit
	}
	return ideas[choice.Draw(odds, l.Random)].move
}

// finish plays the engine's choice, short of a sacrifice: far ahead, it might shed a queen for nothing.
func (l *Level) finish() chess.Move {
	moves := slices.DeleteFunc(slices.Clone(l.Allowed), func(m chess.Move) bool { return IsSacrifice(&l.Scene.Position, m) })
	if len(moves) == 0 {
		moves = l.Allowed
	}
	return l.Search(Search{Moves: moves, Lines: 1, Depth: 12, Nodes: 1000 + 50*technique(l.Scene.Rating)})[0].Move
}

// recaptures lists the ways of taking back that come to mind and lose nothing.
// A poisoned one is left to its odds: urging it would make a rare blunder a sure one.
func (l *Level) recaptures() (moves []chess.Move) {
	const tolerance = 2 // pawns
	for _, i := range l.candidates {
		move := l.Scene.Moves[i]
		likely := l.Scene.IsRecapture(move) && l.considered[i] > -5*choice.Nat/2
		if likely && !IsSacrifice(&l.Scene.Position, move) && l.waste(move) <= tolerance {
			moves = append(moves, move)
		}
	}
	return moves
}

// waste is how many pawns' worth more a move gives away than the thriftiest candidate.
// Scores do not tell: once a game is decided, the engine's network hardly minds another piece.
func (l *Level) waste(move chess.Move) int {
	own := Outlay(&l.Scene.Position, move)
	least := own
	for _, i := range l.candidates {
		least = min(least, Outlay(&l.Scene.Position, l.Scene.Moves[i]))
	}
	return own - least
}

// Outlay is the most material that a legal move leaves to be won by a capture, less what it takes.
func Outlay(pos *chess.Position, move chess.Move) int {
	after, worst := pos.After(move), 0
	for _, reply := range after.AppendCaptures(nil) {
		worst = max(worst, tactics.Exchange(&after, reply))
	}
	return worst - tactics.Value(tactics.Captured(pos, move))
}

// seesPrize reports whether most people would make one and the same capture or check.
func (l *Level) seesPrize() bool {
	top, pos := slices.Max(l.considered), &l.Scene.Position
	move := l.Scene.Moves[slices.Index(l.considered, top)]
	return top.Weight() > choice.Certain/2 && (pos.IsCapture(move) || IsCheck(pos, move))
}

// ideas lists the allowed moves that are not far-fetched, likeliest first.
func (l *Level) ideas(logits []choice.Logit, focus int) (ideas []idea) {
	leanings, recaptures := l.leanings(), l.recaptures()
	for i, move := range l.Scene.Moves {
		logit := logits[i] + leanings[i]
		if slices.Contains(recaptures, move) {
			logit += recaptureUrge
		}
		if slices.Contains(l.Allowed, move) {
			ideas = append(ideas, idea{move, logit})
		}
	}
	slices.SortStableFunc(ideas, func(a, b idea) int { return cmp.Compare(b.logit, a.logit) })
	favourite := ideas[0].logit
	ideas = slices.DeleteFunc(ideas, func(i idea) bool { return i.logit < favourite-farFetched })
	for i := range ideas {
		ideas[i].logit = (ideas[i].logit - favourite) * choice.Logit(focus) / 100
	}
	return ideas
}

// reconsider keeps the ideas that the search gives a verdict on, and adds its weight to them.
func (l *Level) reconsider(ideas []idea, care care) (kept []idea) {
	search := Search{Lines: len(ideas), Depth: care.depth, Nodes: care.nodes}
	for _, idea := range ideas {
		search.Moves = append(search.Moves, idea.move)
	}
	for _, verdict := range l.Search(search) {
		idea := ideas[slices.Index(search.Moves, verdict.Move)]
		value := verdict.value()
		if verdict.Mate == 0 && max(verdict.Centipawns, -verdict.Centipawns) > decided {
			value -= pawnWhenDecided * l.waste(verdict.Move)
		}
		idea.logit += choice.Logit(int64(value*care.trust) * int64(choice.Nat) / (100 * 100))
		kept = append(kept, idea)
	}
	return kept
}

// value is how much a player cares for an outcome, in centipawns near equality. A pawn
// matters less once the game is decided, but never nothing, or a won game would not be
// finished. A nearer mate counts for more.
func (v Verdict) value() int {
	const knee = 400
	switch {
	case v.Mate > 0:
		return 2*knee + 1200/v.Mate
	case v.Mate < 0:
		return -2*knee + 600/v.Mate
	}
	return v.Centipawns*knee/(knee+max(v.Centipawns, -v.Centipawns)) + v.Centipawns/8
}
