package positional

import (
	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/chess/tactics"
)

// KingSafety counts side's attack on the enemy king, and its own king's faults.
func KingSafety(pos *chess.Position, side chess.Color) []Feature {
	var found []Feature
	attack := kingAttack(pos, side)
	if attack.Score > 0 {
		found = append(found, attack)
	}
	king := pos.King(side)
	if pos.Pieces(side.Other(), chess.Queen) == 0 || pos.Castling()&pos.ByColor(side) != 0 {
		return found
	}
	danger := firepower(pos, side.Other())
	if (centralFiles.Has(king) || rankFor(side, king) > 1 && wideCentre.Has(king)) && danger >= 17 {
		return append(found, Feature{Kind: StrandedKing, Side: side, Score: -danger * (3 + min(rankFor(side, king), 3)), Square: king})
	}
	gaps := shelterGaps(pos, side)
	if gaps != 0 {
		weight := gaps.Count() + (gaps & fileOf(king)).Count()
		found = append(found, Feature{Kind: OpenKing, Side: side, Score: -danger * weight * 5 / 4, Square: king, Squares: gaps})
	}
	return found
}

// shelterGaps returns the squares in front of the king whose files have no pawn to cover it.
func shelterGaps(pos *chess.Position, side chess.Color) chess.Bitboard {
	king := pos.King(side)
	var gaps chess.Bitboard
	for front := range (chess.KingAttacks(king) & ranksAhead(side, king)).All() {
		cover := fileOf(front) & (chess.KingAttacks(front) | front.Bitboard())
		if cover&pos.Pieces(side, chess.Pawn) == 0 {
			gaps |= front.Bitboard()
		}
	}
	return gaps
}

// Attacks reports whether any of side's pieces bears on the enemy king.
func Attacks(pos *chess.Position, side chess.Color) bool { return kingAttack(pos, side).Squares != 0 }

// kingAttack grows with the square of the pressure, since attackers work together.
func kingAttack(pos *chess.Position, side chess.Color) Feature {
	them := side.Other()
	king := pos.King(them)
	zone := chess.KingAttacks(king) | king.Bitboard()
	defended := attacksOf(pos, pos.ByColor(them)&^king.Bitboard())
	attack, pressure := Feature{Kind: KingAttack, Side: side, Square: king}, 0
	for s := range officers(pos, side).All() {
		reach := chess.Attacks(pos.At(s), s, pos.Occupied())
		checks := reach & chess.Attacks(pos.At(s), king, pos.Occupied()) &^ pos.ByColor(side) &^ defended &^ zone
		pressure += (reach & zone).Count() + 2*(reach&zone&^defended).Count() + 3*min(checks.Count(), 1)
		if reach&zone != 0 {
			attack.Squares |= s.Bitboard()
			pressure += 2
		}
	}
	attack.Score = min(pressure*pressure*2/3, 500)
	if pos.Pieces(side, chess.Queen) == 0 {
		attack.Score, attack.Slight = attack.Score/4, attack.Squares.Count() < 3
	}
	if attack.Squares.Count() < 2 {
		attack.Score, attack.Slight = attack.Score/2, true
	}
	return attack
}

// endingFirepower is the most that an enemy may have for a king to come out.
const endingFirepower = 11

// kingActivity likes a king that is central, advanced and near the enemy's pawns.
func kingActivity(pos *chess.Position, side chess.Color) []Feature {
	enemy := side.Other()
	if firepower(pos, enemy) > endingFirepower || pos.Pieces(enemy, chess.Queen) != 0 || pos.ByRole(chess.Pawn) == 0 {
		return nil
	}
	king := pos.King(side)
	toCentre := min(king.Distance(chess.D4), king.Distance(chess.E4), king.Distance(chess.D5), king.Distance(chess.E5))
	targets := pos.Pieces(enemy, chess.Pawn)
	if targets == 0 {
		targets = pos.ByRole(chess.Pawn)
	}
	toPawn := 7
	for pawn := range targets.All() {
		toPawn = min(toPawn, king.Distance(pawn))
	}
	score := 12*(3-toCentre) + 18*(7-toPawn) + 5*min(rankFor(side, king), 5)
	if tactics.Material(pos, enemy) == pos.Pieces(enemy, chess.Pawn).Count() {
		score *= 2
	}
	return []Feature{{Kind: ActiveKing, Side: side, Score: score, Square: king}}
}

// HasOpposition reports whether the kings face each other across one square, with
// the other side to move.
func HasOpposition(pos *chess.Position, side chess.Color) bool {
	ours, theirs := pos.King(side), pos.King(side.Other())
	return pos.Turn() != side && ours.Distance(theirs) == 2 && (ours.File() == theirs.File() || ours.Rank() == theirs.Rank())
}
