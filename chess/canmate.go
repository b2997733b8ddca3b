package chess

// CanMate reports whether c might still give mate by some sequence of legal
// moves, however unlikely, which decides whether a flag fall loses or draws. It
// is false only where that is certain.
func (p *Position) CanMate(c Color) bool { return p.hasMatingMaterial(c) }

// hasMatingMaterial reports whether the pieces on the board could be arranged,
// after any promotions, so that c gives mate.
func (p *Position) hasMatingMaterial(c Color) bool {
	ours, theirs := p.ByColor(c)&^p.byRole[King], p.ByColor(c.Other())&^p.byRole[King]
	bishops := p.byRole[Bishop]
	switch {
	case ours == 0:
		return false
	case ours&^p.byRole[Knight] == 0 && !ours.several():
		// The king must be hemmed in by its own piece, and a queen would take the knight.
		return theirs&^p.byRole[Queen] != 0
	case ours&^bishops == 0:
		// Bishops of one colour need a blocker that cannot step between them and the king.
		bothColors := bishops&lightSquares != 0 && bishops&^lightSquares != 0
		return bothColors || theirs&(p.byRole[Pawn]|p.byRole[Knight]) != 0
	}
	return true
}
