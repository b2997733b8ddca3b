package sight

import (
	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/chess/tactics"
)

// contacts is every piece that the move begins or ceases to attack, defend or line up with.
func (l *look) contacts() {
	after, occupied := &l.after, l.after.Occupied()&^l.to.Bitboard()
	gained, dropped, behind, uncovered := l.list(6*12*2), l.list(6*12*2), l.list(3*12*6), l.list(12)
	// A contact matters more if the other side also bears on the piece.
	contact := func(square chess.Square) trait {
		return l.mover.by(l.piece(after.At(square))).by(whether(l.exposed.Has(square)))
	}
	for square := range (l.reach &^ l.left & occupied).All() {
		l.add(gained, contact(square))
	}
	for square := range (l.left &^ l.reach & occupied).All() {
		l.add(dropped, contact(square))
	}
	for front := range (l.reach & occupied).All() {
		if rear := tactics.Behind(after, l.to, front); rear != chess.NoSquare {
			l.add(behind, within(l.role, chess.Bishop, chess.Queen).by(l.piece(after.At(front))).by(role(after.At(rear).Role())))
		}
	}
	for square := range (l.ourControl &^ l.ours &^ l.reach & occupied).All() {
		l.add(uncovered, l.piece(after.At(square)))
	}
	guards, pinned := after.Attackers(l.to, after.Occupied()), tactics.Pinned(after, l.us)
	defenders := guards & after.ByColor(l.us)
	l.note(
		l.mover.by(role(cheapest(after, defenders))).when(defenders != 0),
		within(defenders.Count(), 0, 3).by(within((guards&^defenders).Count(), 0, 3)),
		role(dearest(after, pinned&^l.pinned)).by(whether(pinned.Has(l.to))).when(pinned&^l.pinned != 0),
		l.mover.when(l.pinned&after.ByColor(l.us)&^pinned != 0),
		flag(guards&^defenders&l.pinned != 0),
		l.mover.by(whether(l.reach&l.left == 0)).when(l.recent[1].known() && l.reach&l.lastAim() != 0),
	)
}

// lastAim returns the enemy pieces that our last move attacked.
func (l *look) lastAim() chess.Bitboard {
	square := destination(l.recent[1].move)
	if !l.before.ByColor(l.us).Has(square) {
		return 0
	}
	return tactics.Targets(l.before, square)
}

// structure is how the move bears on pawns and kings.
func (l *look) structure() {
	ours, theirs := l.after.Pieces(l.us, chess.Pawn), l.after.Pieces(l.them, chess.Pawn)
	kickers := beside(ahead(l.us, l.to)) & theirs
	runners, stoppers := l.passed&ours, l.passed&theirs
	var theirPaths chess.Bitboard
	for pawn := range stoppers.All() {
		theirPaths |= ahead(l.them, pawn)
	}
	closer := func(squares chess.Bitboard) trait {
		return within(nearest(l.to, squares)-nearest(l.from, squares), -1, 1)
	}
	king, ownKing := l.after.King(l.them), l.before.King(l.us)
	isKing := whether(l.role == chess.King)
	l.note(
		l.mover.by(band(nearest(l.to, kickers), 2, 3, 4, 8)),
		within((fileOf(l.to)&ours).Count(), 1, 2).by(whether(beside(fileOf(l.to))&ours == 0)).when(l.role == chess.Pawn),
		l.mover.when(ahead(l.them, l.to)&ours&chess.KingAttacks(l.to) != 0),
		l.mover.when(ahead(l.us, l.to)&ours&chess.KingAttacks(l.to) != 0),
		isKing.by(closer(runners)).when(runners != 0),
		isKing.by(closer(stoppers)).when(stoppers != 0),
		l.mover.by(whether(theirPaths&(l.reach|l.to.Bitboard()) != 0)).by(whether(theirPaths&(l.left|l.from.Bitboard()) != 0)).when(stoppers != 0),
		l.mover.by(within(abs(l.file(l.to)-l.file(king)), 0, 3)).by(within(l.rank(king)-l.rank(l.to), -1, 4)),
		l.mover.by(band(l.from.Distance(ownKing), 2, 3)).by(band(l.to.Distance(ownKing), 2, 3)),
		l.mover.by(band((l.reach&^l.exposed&^l.after.ByColor(l.us)).Count(), 1, 2, 4, 7)),
		l.mover.by(band((l.left&^l.theirs&^l.before.ByColor(l.us)).Count(), 1, 2, 4, 7)),
	)
}

// surroundings is the pieces near where the move starts and ends.
func (l *look) surroundings() {
	others := l.after.Occupied() &^ l.to.Bitboard()
	for _, near := range [...]struct {
		centre chess.Square
		steps  int
	}{{l.from, 1}, {l.to, 2}} {
		side := 2*near.steps + 1
		pieces := l.list(12 * side * side)
		for square := range others.All() {
			across, up := l.file(square)-l.file(near.centre), l.rank(square)-l.rank(near.centre)
			if max(abs(across), abs(up)) <= near.steps {
				l.add(pieces, l.piece(l.after.At(square)).by(within(across, -near.steps, near.steps)).by(within(up, -near.steps, near.steps)))
			}
		}
	}
}
