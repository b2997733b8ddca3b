package review

import (
	"math"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/review/reason"
)

// The formulas and thresholds here and in accuracy.go are Lichess's published
// ones, so that the figures compare.

const (
	inaccuracyPoints = 5
	mistakePoints    = 10
	blunderPoints    = 15
	decisive         = 1000 // centipawns; more, or a mate, counts as this
)

// WinChance is side's chance of winning, from 0 to 100.
func WinChance(e chess.Eval, side chess.Color) float64 {
	return 100 / (1 + math.Exp(-0.00368208*float64(centipawns(e, side))))
}

// centipawns is the score for side, held to what is decisive.
func centipawns(e chess.Eval, side chess.Color) int {
	switch {
	case e.Mate > 0 || e.Winner == chess.WhiteWins:
		return sign(side) * decisive
	case e.Mate < 0 || e.Winner == chess.BlackWins:
		return -sign(side) * decisive
	}
	return sign(side) * max(-decisive, min(e.Centipawns, decisive))
}

func sign(side chess.Color) int { return [...]int{chess.White: 1, chess.Black: -1}[side] }

// A Judgement grades a bad move.
type Judgement uint8

// The judgements, from harmless to worst.
const (
	None Judgement = iota
	Inaccuracy
	Mistake
	Blunder
)

// String returns the id "inaccuracy", "mistake" or "blunder", and "" for None.
func (j Judgement) String() string {
	return [...]string{Inaccuracy: "inaccuracy", Mistake: "mistake", Blunder: "blunder"}[j]
}

// NAG returns the glyph ?!, ? or ??, and 0 for None.
func (j Judgement) NAG() chess.NAG {
	return [...]chess.NAG{Inaccuracy: chess.DubiousMove, Mistake: chess.Mistake, Blunder: chess.Blunder}[j]
}

// grade returns the points of winning chance that a move lost, and its
// judgement. A move is blamed only when there is a better one to show.
func grade(side chess.Color, played chess.Move, before, after Line) (lost float64, j Judgement) {
	if before.first() == chess.NoMove || played == before.first() || played == chess.NullMove {
		return 0, None
	}
	lost = max(0, WinChance(before.Eval, side)-WinChance(after.Eval, side))
	return lost, max(byPoints(lost), byMates(before.Eval, after.Eval, side))
}

func byPoints(lost float64) Judgement {
	switch {
	case lost >= blunderPoints:
		return Blunder
	case lost >= mistakePoints:
		return Mistake
	case lost >= inaccuracyPoints:
		return Inaccuracy
	}
	return None
}

// byMates judges a move that allows a forced mate or lets one go, which winning
// chance hardly notices in a game that is already decided.
func byMates(before, after chess.Eval, side chess.Color) Judgement {
	had, has := sign(side)*before.Mate, sign(side)*after.Mate
	switch {
	case after.Winner != chess.NoResult:
		return None
	case had == 0 && has < 0:
		return byMargin(-centipawns(before, side), -has)
	case had > 0 && has <= 0:
		return byMargin(centipawns(after, side), had)
	case had > 0 && had <= 2 && has >= had+2:
		return Inaccuracy // Lichess lets any slower mate pass, but a player wants to hear of this one
	}
	return None
}

// byMargin goes by how far ahead the winning side is without the mate.
func byMargin(lead, mateIn int) Judgement {
	switch {
	case lead <= 700:
		return Blunder
	case lead < decisive:
		return Mistake
	case mateIn <= reason.LongestCountedMate:
		return Inaccuracy
	}
	return None // a long mate is most likely there on both sides of the move, just out of sight
}
