package reason

import (
	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/chess/tactics"
)

// lastKeyPly is the latest ply at which a tactic may strike: after two moves of
// preparation, a sentence cannot carry any more.
const lastKeyPly = 4

// A tactic is a pattern on the board that a line turns into material.
type tactic struct {
	Finding
	payoff  int            // the ply of the capture that cashes it in
	source  chess.Square   // the piece that does the damage
	targets []chess.Square // what it bears on
}

// A pattern looks for one motif with its key move at ply i.
type pattern func(l *line, i int) (tactic, bool)

// patterns are in order of precedence, for when two explain as much.
var patterns = []pattern{
	pinnedGuard, firstCaptureWins, fork, discoveredAttack, skewer, pin, trappedPiece, removedDefender, deflection,
	mateThreat, doubleAttack,
}

// mainTactic returns the tactic that explains most of what the attacker has won
// by position end. One that explains under half of it is not named.
func (l *line) mainTactic(end int) tactic {
	main, most := tactic{}, 0
	forced := true
	for i := 0; i <= lastKeyPly && i < min(l.searched, end); i += 2 {
		for _, match := range patterns {
			k, ok := match(l, i)
			if !ok || k.payoff >= end || l.moves[i].IsCastling() {
				continue
			}
			k.Key = i
			weight := 2 * l.profit(k.payoff)
			// What strikes at once sets the rest in motion, so a third will do for it.
			if weight < l.gain[end] && (i > 0 || k.Form == firstCapture || 3*l.profit(k.payoff) < l.gain[end]) {
				continue
			}
			if !forced { // the defender may have had other ways to go wrong
				weight /= 2
			}
			if weight > most {
				main, most = k, weight
			}
		}
		if !forced { // one quiet move may prepare a tactic, but no more
			break
		}
		forced = l.isForcing(i)
	}
	run, promotes := l.promotion(end)
	if promotes && 2*l.profit(run.payoff) > most && (most == 0 || run.payoff <= main.payoff) {
		return run
	}
	if most == 0 {
		return l.withoutPattern(end)
	}
	return main
}

// profit is what the capture or promotion at ply i wins, once the recaptures are over.
func (l *line) profit(i int) int { return l.gain[l.endOfExchange(i)] - l.gain[i] }

// shown is how many plies it takes to see the tactic pay.
func (k tactic) shown() int { return k.payoff + 1 }

// shapes draws the moves up to the key one. The threats it makes are drawn
// only when it comes first, while the pieces still stand where they are meant.
func (k tactic) shapes(l *line) []chess.Shape {
	if k.Form == MaterialChanges || k.Form == DrivesKing {
		return l.arrows(min(k.payoff, 2))
	}
	shapes := l.arrows(min(k.Key, lastKeyPly))
	if k.Key == 0 {
		for _, s := range k.targets {
			shapes = append(shapes, chess.Shape{From: k.source, To: s, Brush: chess.Yellow})
		}
	}
	return shapes
}

// bearing starts a tactic in which the piece on source bears on the targets, after ply i.
func (l *line) bearing(i int, motif Motif, form Form, source chess.Square, targets ...chess.Square) tactic {
	return tactic{
		Finding: Finding{Motif: motif, Form: form, Pieces: piecesOn(&l.positions[i+1], targets...)},
		source:  source, targets: targets,
	}
}

// firstCapture stands in for the form until it is known whether the capture was allowed or missed.
const firstCapture Form = "first-capture"

// firstCaptureWins: a capture that is there from the start wins material, with no
// more to it than counting. The line may put in a check or a trade before it.
func firstCaptureWins(l *line, i int) (tactic, bool) {
	pos, m := &l.positions[0], l.moves[i]
	unmoved := l.origin(m.From(), i) == m.From() && l.origin(m.To(), i) == m.To() && pos.IsLegal(m)
	if !unmoved || l.victim(i) == chess.NoRole || m.Promotion() != chess.NoRole || 2*tactics.Exchange(pos, m) <= max(l.profit(i), 0) {
		return tactic{}, false
	}
	pieces := []Piece{{l.victim(i), m.To()}, {l.mover(i), m.From()}}
	return tactic{Finding: Finding{Motif: Exchange, Form: firstCapture, Pieces: pieces}, payoff: i}, true
}

// promotion: a pawn queens, or a piece has to be given for it.
func (l *line) promotion(end int) (tactic, bool) {
	for i := 0; i < end; i += 2 {
		if l.moves[i].Promotion() == chess.NoRole {
			continue
		}
		pawn := Piece{chess.Pawn, l.origin(l.moves[i].From(), i)}
		k := tactic{Finding: Finding{Motif: Promotion, Form: Promotes, Key: i, Pieces: []Piece{pawn}}, payoff: i}
		if i > 2 {
			k.Motif = PawnRun
		}
		return k, 2*l.profit(i) >= l.gain[end]
	}
	return tactic{}, false
}

// withoutPattern says what can be said of the capture that wins most.
func (l *line) withoutPattern(end int) tactic {
	k := tactic{Finding: Finding{Motif: Material, Form: MaterialChanges}}
	checks := 0
	for i := 0; i < end; i += 2 {
		if l.profit(i) > l.profit(k.payoff) {
			k.payoff = i
		}
	}
	for i := 0; i < k.payoff; i += 2 {
		if l.positions[i+1].InCheck() {
			checks++
		}
	}
	if l.drivesKing(0) && k.payoff > 2 {
		k.Finding = l.drivenKing(0)
		return k
	}
	if checks >= 2 && 4*checks > k.payoff {
		k.Motif, k.Form = KingSafety, ChecksKing
		k.Pieces = piecesOn(&l.positions[0], l.positions[0].King(l.defender()))
		return k
	}
	target := dearest(&l.positions[1], l.newTargets(0)&^l.positions[1].ByRole(chess.King)&^l.positions[1].ByRole(chess.Pawn))
	if target != chess.NoSquare && l.victim(0) == chess.NoRole && k.payoff > 0 {
		payoff := k.payoff
		k = l.bearing(0, Material, AttacksPiece, l.moves[0].To(), target)
		k.payoff = payoff
	}
	return k
}
