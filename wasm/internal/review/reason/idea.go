package reason

import (
	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/chess/tactics"
	"github.com/tabiya/tabiya/wasm/internal/review/positional"
)

// An Idea is what a good move is for. It does not give the move away.
type Idea struct {
	Motif   Motif // Plain if nothing stands out
	Defends bool  // the move guards against the motif, rather than uses it
	Piece   Piece // the one in danger, if it defends against HangingPiece
}

// IdeaOf returns the point of the first move of an engine's line.
func IdeaOf(pos chess.Position, moves []chess.Move, prospect Prospect) Idea {
	l := replay(pos, moves)
	l.settled = l.pause(firstHorizon + 2)
	switch {
	case l.searched == 0:
		return Idea{Motif: Plain}
	case prospect.Mate > 0:
		return Idea{Motif: Mate}
	case l.net() > 0:
		return Idea{Motif: l.mainTactic(l.settled).Motif}
	}
	defence := l.defence()
	if defence.Defends {
		return defence
	}
	return Idea{Motif: l.improvement()}
}

// defence finds a threat that the first move takes away.
func (l *line) defence() Idea {
	before, after := &l.positions[0], &l.positions[1]
	if before.InCheck() {
		return Idea{}
	}
	passed := before.After(chess.NullMove)
	if MateInOne(&passed) != chess.NoMove && MateInOne(after) == chess.NoMove {
		return Idea{Motif: Mate, Defends: true}
	}
	capture, threat := bestCapture(&passed)
	_, left := bestCapture(after)
	if left >= threat || tactics.Threat(before, capture.To()) == 0 {
		return Idea{}
	}
	return Idea{Motif: HangingPiece, Defends: true, Piece: piecesOn(before, capture.To())[0]}
}

// improvement names the term that the first move does most for.
func (l *line) improvement() Motif {
	motif, most := Plain, leastGap
	start := point{l, 0}
	for _, term := range positional.Terms() {
		feature, gained := l.at(1).standsOut(term, start, l.attacker())
		if gained >= most {
			motif, most = motifOfKind[feature.Kind], gained
		}
		// A weakness that the move gets rid of.
		feature, gained = start.standsOut(term, l.at(1), l.defender())
		if gained >= most {
			motif, most = motifOfKind[feature.Kind], gained
		}
	}
	return motif
}
