package ai

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"time"

	"github.com/tabiya/tabiya/ai/internal/human"
	"github.com/tabiya/tabiya/ai/internal/human/sight"
	"github.com/tabiya/tabiya/chess"
)

// A Prediction is a legal move, and the probability that a person plays it.
type Prediction struct {
	Move        chess.Move
	Probability float64
}

// People returns every legal move, likeliest first, with the probability that a person of
// the request's Rating plays it. Those are above zero, add up to 1 and are the same on every
// platform. Of the rest of the request only Start, Moves and the clocks count. People attend to
// what has just moved, so give the moves if they are known.
func (e *Engine) People(r Request) ([]Prediction, error) {
	if r.Rating == 0 {
		return nil, errors.New("the request has no Rating")
	}
	if _, err := r.task(); err != nil {
		return nil, err
	}
	mind := e.levels.consider(&r)
	odds, total := mind.Odds(), int64(0)
	for _, weight := range odds {
		total += weight
	}
	predictions := make([]Prediction, len(odds))
	for i, weight := range odds {
		predictions[i] = Prediction{mind.Scene.Moves[i], float64(weight) / float64(total)}
	}
	slices.SortStableFunc(predictions, func(a, b Prediction) int { return cmp.Compare(b.Probability, a.Probability) })
	return predictions, nil
}

func (l *levels) consider(r *Request) *human.Mind {
	if l.mind == nil {
		l.mind = &human.Mind{Model: human.Fitted()}
	}
	situation, player := sight.Situation{Position: r.Start}, sight.Player{Rating: r.Rating}
	for _, move := range r.Moves {
		situation.Play(move)
	}
	if c := r.Clock; c != nil {
		held := func(d time.Duration) time.Duration { return min(max(d, 0), 24*time.Hour) }
		player.Clock = sight.Clock{Left: max(held(c.Remaining), time.Millisecond), Increment: held(c.Increment), Opponent: held(r.OpponentTime)}
	}
	l.mind.Consider(&situation, player)
	return l.mind
}

// A Manner is what a person would do besides moving. The engine only reports it: it
// never waits, and it always gives a move.
type Manner struct {
	Think       time.Duration // how long the move takes, which may be more than the Clock has
	Resigns     bool          // instead of moving
	OffersDraw  bool          // with the move
	AcceptsDraw bool          // if one is offered now
}

// A Style is a level's taste for one kind of move, among those that look about equally good.
type Style int

// The styles.
const (
	NoStyle  = Style(human.Plain)
	Attacker = Style(human.Attacker) // checks and sacrifices
	Trader   = Style(human.Trader)   // even exchanges of pieces
	Grabber  = Style(human.Grabber)  // taking pawns
	Pusher   = Style(human.Pusher)   // pawn moves
	Rider    = Style(human.Rider)    // knight moves
	Raider   = Style(human.Raider)   // queen moves
	Keeper   = Style(human.Keeper)   // quiet moves on its first three ranks
)

func (s Style) exists() bool { return s >= 0 && s < Style(human.Styles) }

// String returns the style's name in lower case, such as "attacker", or "none".
func (s Style) String() string {
	if !s.exists() {
		return "Style(" + strconv.Itoa(int(s)) + ")"
	}
	return human.Style(s).String()
}
