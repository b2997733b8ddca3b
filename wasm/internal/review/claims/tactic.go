package claims

import (
	"slices"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/chess/tactics"
	"github.com/tabiya/tabiya/wasm/internal/review/reason"
)

func (r replay) tacticHolds() bool {
	key, before, after := r.Line[r.Key], &r.positions[r.Key], &r.positions[r.Key+1]
	first, second := chess.NoSquare, chess.NoSquare
	if len(r.Pieces) > 0 {
		first, second = r.Pieces[0].Square, r.Pieces[len(r.Pieces)-1].Square
	}
	attacks := func(from, to chess.Square) bool { return tactics.Targets(after, from).Has(to) }
	pin, pinned := tactics.PinOn(after, first)
	pinned = pinned && pin.Shielded == second
	switch r.Form {
	case reason.Forks, reason.AttacksTwo:
		return r.stand(after) && attacks(key.To(), first) && attacks(key.To(), second) && r.falls(second)
	case reason.Pins:
		return r.stand(after) && pinned && pin.Pinner == key.To()
	case reason.AttacksPinned:
		return r.stand(after) && pinned && attacks(key.To(), first)
	case reason.GuardIsPinned:
		return r.stand(after) && pinned && attacks(first, key.To()) && before.IsCapture(key)
	case reason.Skewers:
		return r.stand(after) && attacks(key.To(), first) && chess.Between(key.To(), second).Has(first) && r.falls(second)
	case reason.Unmasks, reason.UnmasksCheck:
		return r.stand(after) && attacks(first, second) && chess.Between(first, second).Has(key.From())
	case reason.Traps:
		escapes := slices.ContainsFunc(after.Moves(), func(m chess.Move) bool { return m.From() == first && tactics.Exchange(after, m) >= 0 })
		return r.stand(after) && !escapes && r.falls(first)
	case reason.TakesGuard, reason.DrawsGuardAway:
		guards := chess.Attacks(before.At(first), first, before.Occupied()).Has(second)
		return r.stand(before) && guards && (key.To() == first || r.Line[r.Key+1].From() == first) && r.falls(second)
	case reason.DrivesKing:
		return after.InCheck() && r.stand(&r.positions[r.Key+2]) && r.Line[r.Key+1].To() == first
	case reason.ThreatensMate, reason.MateLooms:
		passed := after.After(chess.NullMove)
		mated := passed.After(r.Threat)
		return !before.InCheck() && passed.IsLegal(r.Threat) && mated.IsCheckmate()
	case reason.Promotes:
		return key.Promotion() != chess.NoRole
	case reason.AttacksPiece:
		return r.stand(after) && attacks(key.To(), first)
	case reason.Chased, reason.Cornered:
		return r.stand(after) && attacks(key.To(), first) && r.Line[r.Key+1].From() == first
	case reason.Undefended, reason.GuardLeft, reason.FreePiece:
		return r.stand(r.firstChance()) && key.To() == first && tactics.Attackers(r.firstChance(), first, after.Turn()) == 0
	case reason.PutEnPrise, reason.Exposed, reason.ThreatIgnored, reason.Outnumbered, reason.BadCapture:
		return r.stand(r.firstChance()) && key.To() == first && key.From() == second
	}
	return true
}

// firstChance returns the first position in which the side with the key move is to play.
func (r replay) firstChance() *chess.Position { return &r.positions[r.Key%2] }

// falls reports whether the piece that is on s after the key move is taken before the line ends.
func (r replay) falls(s chess.Square) bool {
	for _, m := range r.Line[r.Key+1:] {
		if m.To() == s {
			return true
		}
		if m.From() == s {
			s = m.To()
		}
	}
	return false
}
