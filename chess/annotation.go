package chess

import "time"

// NAG is a Numeric Annotation Glyph, which PGN writes as $1 to $255.
type NAG uint8

// The glyphs that judge a move.
const (
	GoodMove        NAG = iota + 1 // !
	Mistake                        // ?
	BrilliantMove                  // !!
	Blunder                        // ??
	InterestingMove                // !?
	DubiousMove                    // ?!
)

var nagSymbols = [...]string{
	1: "!", 2: "?", 3: "!!", 4: "??", 5: "!?", 6: "?!", 7: "□", 10: "=", 13: "∞",
	14: "⩲", 15: "⩱", 16: "±", 17: "∓", 18: "+−", 19: "−+", 22: "⨀", 23: "⨀",
	32: "⟳", 33: "⟳", 36: "↑", 37: "↑", 40: "→", 41: "→", 44: "=∞", 45: "=∞",
	132: "⇆", 133: "⇆", 138: "⊕", 139: "⊕", 140: "∆", 142: "⌓", 146: "N",
}

// Symbol returns the sign that books print for the glyph, such as "!?" or "±",
// or "" if it has none.
func (n NAG) Symbol() string {
	if int(n) >= len(nagSymbols) {
		return ""
	}
	return nagSymbols[n]
}

// Eval is an engine's verdict on a position, from White's side. At most one of
// Centipawns, Mate and Winner is set.
type Eval struct {
	Centipawns int
	Mate       int    // moves until mate, negative when Black gives it
	Winner     Result // WhiteWins or BlackWins once mate is on the board
	Depth      int    // of the search, or 0 if unknown
}

// Brush is the colour in which a [Shape] is drawn.
type Brush uint8

// The brushes that PGN can record.
const (
	Green Brush = iota
	Red
	Yellow
	Blue
)

// String returns the colour's name, such as "green".
func (b Brush) String() string { return [4]string{"green", "red", "yellow", "blue"}[b&3] }

// Shape is an arrow on the board, or a marked square if From and To are the same.
type Shape struct {
	From, To Square
	Brush    Brush
}

// Clock returns the time that the mover had left after this move, if it is known.
func (n *Node) Clock() (time.Duration, bool) { return n.clock, n.hasClock }

// SetClock records the time that the mover had left. Less than none counts as none.
func (n *Node) SetClock(left time.Duration) { n.clock, n.hasClock = max(left, 0), true }

// Eval returns the evaluation of the node's position, if there is one.
func (n *Node) Eval() (Eval, bool) {
	if n.eval == nil {
		return Eval{}, false
	}
	return *n.eval, true
}

// SetEval records an evaluation of the node's position.
func (n *Node) SetEval(e Eval) { n.eval = &e }
