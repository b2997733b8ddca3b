package reason

// A Theme groups the findings that one habit would have prevented.
type Theme string

// The themes.
const (
	LoosePieces    Theme = "loose-pieces"
	Threats        Theme = "threats"
	MissedCaptures Theme = "captures"
	MissedTactics  Theme = "tactics"
	MissedMates    Theme = "mates"
	OwnKing        Theme = "king"
	Attacking      Theme = "attack"
	Openings       Theme = "opening"
	Pawns          Theme = "pawns"
	Trades         Theme = "trades"
	Pieces         Theme = "pieces"
	Endings        Theme = "endings"
)

// Theme returns the finding's theme, which is empty if nothing was proven.
func (f *Finding) Theme() Theme {
	either := func(allowed, missed Theme) Theme {
		if f.Missed {
			return missed
		}
		return allowed
	}
	switch f.Motif {
	case "", Plain:
		return ""
	case Mate, BackRankMate, SmotheredMate:
		return either(OwnKing, MissedMates)
	case KingSafety, MateThreat:
		return either(OwnKing, Attacking)
	case HangingPiece, Exchange:
		return either(LoosePieces, MissedCaptures)
	case Development, Tempo, Centre:
		return Openings
	case PassedPawn, PawnStructure, Promotion, PawnRun:
		return Pawns
	case BadTrade:
		return Trades
	case Activity, OpenFile, Outpost:
		return Pieces
	case Ending, Stalemate, Draw:
		return Endings
	}
	if f.Motif == Material && f.Form != MaterialChanges && f.Form != AttacksPiece { // a pawn that hangs, or a recapture
		return either(LoosePieces, MissedCaptures)
	}
	return either(Threats, MissedTactics)
}
