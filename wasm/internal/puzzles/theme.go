package puzzles

import "github.com/tabiya/tabiya/wasm/internal/review/reason"

// A Theme is what a puzzle is about. Its value is a stable id, spelt as Lichess spells it.
type Theme string

// The ways in which material is won. Lichess has no MateThreat.
const (
	HangingPiece      Theme = "hangingPiece"
	Fork              Theme = "fork"
	Pin               Theme = "pin"
	Skewer            Theme = "skewer"
	DiscoveredAttack  Theme = "discoveredAttack"
	DoubleCheck       Theme = "doubleCheck"
	TrappedPiece      Theme = "trappedPiece"
	CapturingDefender Theme = "capturingDefender"
	Deflection        Theme = "deflection"
	Attraction        Theme = "attraction"
	MateThreat        Theme = "mateThreat"
	Promotion         Theme = "promotion"
)

// The mates.
const (
	MateIn1       Theme = "mateIn1"
	MateIn2       Theme = "mateIn2"
	MateIn3       Theme = "mateIn3"
	MateIn4       Theme = "mateIn4"
	BackRankMate  Theme = "backRankMate"
	SmotheredMate Theme = "smotheredMate"
)

// The kinds of move that are hard to see.
const (
	Sacrifice  Theme = "sacrifice"
	Intermezzo Theme = "intermezzo"
	QuietMove  Theme = "quietMove"
)

// The endings.
const (
	PawnEndgame Theme = "pawnEndgame"
	RookEndgame Theme = "rookEndgame"
)

// Themes lists ours, in an order fit for a menu. Each has enough puzzles to practise.
var Themes = [...]Theme{
	HangingPiece, Fork, Pin, Skewer, DiscoveredAttack, DoubleCheck, TrappedPiece, CapturingDefender, Deflection,
	Attraction, MateThreat, Promotion,
	MateIn1, MateIn2, MateIn3, MateIn4, BackRankMate, SmotheredMate,
	Sacrifice, Intermezzo, QuietMove,
	PawnEndgame, RookEndgame,
}

// ThemeFor returns the theme that drills a review's motif. Most positional motifs have none.
func ThemeFor(motif reason.Motif) (theme Theme, ok bool) {
	switch motif {
	case reason.Mate:
		return MateIn2, true
	case reason.BackRankMate:
		return BackRankMate, true
	case reason.SmotheredMate:
		return SmotheredMate, true
	case reason.HangingPiece, reason.Exchange:
		return HangingPiece, true
	case reason.Fork, reason.DoubleAttack:
		return Fork, true
	case reason.Pin, reason.RelativePin:
		return Pin, true
	case reason.Skewer:
		return Skewer, true
	case reason.DiscoveredAttack:
		return DiscoveredAttack, true
	case reason.DoubleCheck:
		return DoubleCheck, true
	case reason.TrappedPiece:
		return TrappedPiece, true
	case reason.RemovedDefender:
		return CapturingDefender, true
	case reason.Deflection, reason.Overload:
		return Deflection, true
	case reason.MateThreat, reason.KingSafety:
		return MateThreat, true
	case reason.Promotion, reason.PawnRun, reason.PassedPawn:
		return Promotion, true
	case reason.Ending:
		return PawnEndgame, true
	}
	return "", false
}
