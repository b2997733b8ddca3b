package dataset

import (
	"math/rand/v2"
	"slices"

	"github.com/tabiya/tabiya/ai/internal/search"
	"github.com/tabiya/tabiya/chess"
)

// A Judge labels positions.
type Judge interface {
	// Evaluate gives the worth of a quiet position, in centipawns for the side to move.
	Evaluate(*chess.Position) int
	// Err returns what has made the labels worthless, if anything has.
	Err() error
	Close()
}

const (
	maxScore      = 3000 // no label is larger
	lost          = -2 * maxScore
	lopsidedScore = 400 // many moves lose something, so labels beyond this are thinned out
	movesPerPly   = 5   // at least
	slack         = 20
	clearLead     = 80
	settlingPlies = 8
)

// A game is played by the judge against itself, one ply deep. The positions
// that it weighs on the way are the samples, so the play costs nothing more.
type game struct {
	judge Judge
	rng   *rand.Rand
	pos   chess.Position
	seen  []uint64
	lead  int  // of the side to move
	rout  bool // the game is to teach how a large lead grows

	decided int // plies running with a lead that is worth resigning to
	level   int // plies running with no lead in an ending
}

// A line is where a move leads, once the captures are over.
type line struct {
	end   chess.Position
	label int  // for the side to move at the end
	score int  // for the side to move at the start
	quiet bool // the end has a label
}

// playGame appends the samples of one game.
func playGame(samples []Sample, judge Judge, skip int, rng *rand.Rand) []Sample {
	g := game{judge: judge, rng: rng, rout: rng.IntN(8) == 0}
	g.pos = randomStart(rng, g.rout)
	for {
		more, move := g.choose(samples)
		if len(g.seen)%(skip+1) == 0 {
			samples = more
		}
		if move == chess.NoMove || !g.play(move) {
			return samples
		}
	}
}

// choose returns the best of some of the moves, and appends the samples that they lead to.
func (g *game) choose(samples []Sample) ([]Sample, chess.Move) {
	var buffer [chess.MaxMoves]chess.Move
	moves := g.pos.AppendMoves(buffer[:0])
	g.rng.Shuffle(len(moves), func(i, j int) { moves[i], moves[j] = moves[j], moves[i] })
	threatened := g.threatened()
	best, bestMove, tried := lost-1, chess.NoMove, 0
	for i, m := range moves {
		// A side goes on looking until it has kept its lead, but one that is far
		// ahead is soon content. So most games stay close into the ending.
		content := tried >= movesPerPly && (best >= g.lead-slack || best >= clearLead && !g.rout)
		lastChance := bestMove == chess.NoMove && i == len(moves)-1
		if !lastChance && !g.weighs(m, threatened, content) {
			continue
		}
		l := g.follow(&g.pos, m, settlingPlies)
		samples = g.keep(samples, &l)
		tried++
		if l.score > best {
			best, bestMove = l.score, m
		}
	}
	g.lead = best
	return samples, bestMove
}

// weighs decides whether a move is worth the judge's time.
func (g *game) weighs(m chess.Move, threatened chess.Square, content bool) bool {
	const ignoresThreat, losesMaterial = 4, 16 // one such move in so many is weighed
	urgent := m.From() == threatened || g.pos.IsCapture(m) || m.IsCastling() || m.Promotion() == chess.Queen
	wanted := urgent || !content && (threatened == chess.NoSquare || g.rng.IntN(ignoresThreat) == 0)
	return wanted && (search.WinsAtLeast(&g.pos, m, 0) || g.rng.IntN(losesMaterial) == 0)
}

// threatened returns the square of a man that the opponent stands to win, or NoSquare.
func (g *game) threatened() chess.Square {
	if g.pos.InCheck() {
		return chess.NoSquare
	}
	passed := g.pos.After(chess.NullMove)
	if threat := winningCapture(&passed); threat != chess.NoMove {
		return threat.To()
	}
	return chess.NoSquare
}

func (g *game) keep(samples []Sample, l *line) []Sample {
	lead := abs(l.label)
	if !l.quiet || lead > maxScore || lead > lopsidedScore && g.rng.IntN(2) == 0 {
		return samples
	}
	return append(samples, NewSample(&l.end, l.label))
}

// follow makes a move, then answers checks and makes captures that win material
// until there are none, or the plies run out.
func (g *game) follow(from *chess.Position, m chess.Move, plies int) line {
	pos := from.After(m)
	var l line
	switch capture := winningCapture(&pos); {
	case plies <= 0:
		l.score = g.judge.Evaluate(&pos)
	case pos.InCheck():
		var buffer [chess.MaxMoves]chess.Move
		l.score = lost
		for _, evasion := range pos.AppendMoves(buffer[:0]) {
			if next := g.follow(&pos, evasion, plies/2); next.score > l.score {
				l = next
			}
		}
	case capture != chess.NoMove:
		l = g.follow(&pos, capture, plies-1)
	default:
		label := g.judge.Evaluate(&pos)
		l = line{end: pos, label: label, score: label, quiet: true}
	}
	l.score = -l.score
	return l
}

// winningCapture returns the capture of the greatest victim among those that
// win material, or NoMove.
func winningCapture(pos *chess.Position) chess.Move {
	var buffer [chess.MaxMoves]chess.Move
	best := chess.NoMove
	for _, m := range pos.AppendCaptures(buffer[:0]) {
		if (best == chess.NoMove || pos.At(m.To()).Role() > pos.At(best.To()).Role()) && search.WinsAtLeast(pos, m, 1) {
			best = m
		}
	}
	return best
}

// play makes a move and reports whether the game has anything more to teach.
func (g *game) play(move chess.Move) bool {
	resign := 400
	if g.rout {
		resign = 1800
	}
	g.decided = streak(g.decided, abs(g.lead) >= resign)
	g.level = streak(g.level, abs(g.lead) <= 8 && g.pos.Occupied().Count() <= 10)
	g.seen = append(g.seen, g.pos.Hash())
	g.pos, g.lead = g.pos.After(move), -g.lead
	return g.decided < 4 && g.level < 10 && g.pos.HalfMoves() < 24 && !slices.Contains(g.seen, g.pos.Hash())
}

func abs(x int) int { return max(x, -x) }

func streak(length int, holds bool) int {
	if holds {
		return length + 1
	}
	return 0
}
