package human

import (
	"slices"
	"time"

	"github.com/tabiya/tabiya/ai/internal/choice"
	"github.com/tabiya/tabiya/ai/internal/human/sight"
	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/chess/tactics"
)

// A Manner is what a player does besides moving.
type Manner struct {
	Think                            time.Duration
	Resigns, OffersDraw, AcceptsDraw bool
}

// Manner returns how the level goes about the move that it has chosen.
func (l *Level) Manner(move chess.Move) Manner {
	outlook := l.Search(Search{Moves: l.Scene.Moves, Lines: 1, Depth: 6, Nodes: 3000})[0]
	score := outlook.Centipawns
	if outlook.Mate != 0 {
		score = outlook.value()
	}
	return Manner{l.think(move), l.resigns(score), l.offersDraw(score), l.acceptsDraw(score)}
}

// An untimed game has the rhythm of a blitz game, played faster.
var blitz = sight.Clock{Left: 150 * time.Second, Opponent: 150 * time.Second}

const (
	briskLeast, briskMost = 300 * time.Millisecond, 2 * time.Second
	reflex                = 400 * time.Millisecond
	longestThink          = time.Minute // people take longer, but nobody would wait for a computer to
)

func (l *Level) think(move chess.Move) time.Duration {
	clock := l.Scene.Clock
	if !clock.Timed() {
		l.Scene.Clock = blitz
	}
	played := slices.Index(l.Scene.Moves, move)
	question := l.Scene.Think(l.considered, played)
	l.Scene.Clock = clock
	low, high := sight.ThinkSpan(choice.Draw(l.Model.Think.Logits(question), l.Random))
	think := low + time.Duration(l.Random.Int64N(int64(high-low)))
	if l.Scene.IsRecapture(move) && l.considered[played] > -choice.Nat/4 {
		think = min(think, low/4+reflex) // people's times include reaching for the mouse
	}
	// The network's times come in spans too wide for the last seconds, which people watch closely.
	if clock.Timed() && think >= clock.Left && clock.Budget() > 3*time.Second && l.Random.IntN(4) > 0 {
		think = clock.Left / 2
	}
	if !clock.Timed() {
		think = min(briskLeast+think/6, briskMost)
	}
	return min(think, longestThink).Truncate(time.Millisecond)
}

// resigns gives up as often as people do, but only if the search agrees that the game is lost.
func (l *Level) resigns(score int) bool {
	pos := &l.Scene.Position
	question, losing := l.Scene.Resign()
	return losing && score <= -350 && pos.CanMate(pos.Turn().Other()) &&
		choice.Draw(l.Model.Resign.Logits(question), l.Random) == sight.Resigns
}

// offersDraw offers now and then in a level ending where nothing is happening.
func (l *Level) offersDraw(score int) bool {
	pos := &l.Scene.Position
	ending := tactics.Material(pos, chess.White)+tactics.Material(pos, chess.Black) <= 30
	stuck := pos.HalfMoves() >= 16 && ending || pos.HalfMoves() >= 30
	return stuck && -60 <= score && score <= 30 && l.clockLead() <= 0 && l.Random.IntN(5) == 0
}

// acceptsDraw accepts when worse, or when level once the game has had its chance.
func (l *Level) acceptsDraw(score int) bool {
	score += 400 * l.clockLead()
	return score <= -150 || score <= 30 && l.Scene.Position.FullMove() >= 30 || score <= 100 && l.Scene.Position.HalfMoves() >= 40
}

// clockLead is 1 if the opponent is likely to lose on time, -1 if the level is, and otherwise 0.
func (l *Level) clockLead() int {
	clock := l.Scene.Clock
	doomed := func(left, other time.Duration) bool {
		return clock.Increment == 0 && 0 < left && left < 15*time.Second && 2*left < other
	}
	switch {
	case doomed(clock.Opponent, clock.Left):
		return 1
	case doomed(clock.Left, clock.Opponent):
		return -1
	}
	return 0
}
