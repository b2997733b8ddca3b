package chess

// Result says who won.
type Result uint8

// The results. NoResult is for a game that goes on, or whose end is unknown.
const (
	NoResult Result = iota
	WhiteWins
	BlackWins
	Draw
)

// Win returns the result in which c wins.
func Win(c Color) Result { return WhiteWins + Result(c) }

// String returns the result as PGN writes it: "*", "1-0", "0-1" or "1/2-1/2".
func (r Result) String() string { return [4]string{"*", "1-0", "0-1", "1/2-1/2"}[r&3] }

// Reason says why a game ended. The zero value is no reason.
type Reason uint8

// The reasons for a game to end.
const (
	Checkmate Reason = iota + 1
	Stalemate
	InsufficientMaterial
	DeadPosition        // there is material to mate with, but no way to use it
	ThreefoldRepetition // by claim
	FivefoldRepetition
	FiftyMoves // by claim
	SeventyFiveMoves
	Resignation // a loss, or a draw if the other side could not mate
	Agreement
	Timeout  // like Resignation
	Recorded // a result was written down, and the board does not show why
)

var reasonNames = [...]string{
	"none", "checkmate", "stalemate", "insufficient material", "dead position",
	"threefold repetition", "fivefold repetition", "fifty moves", "seventy-five moves",
	"resignation", "agreement", "timeout", "recorded",
}

// String returns the reason in words, such as "insufficient material".
func (r Reason) String() string {
	if r > Recorded {
		return "unknown"
	}
	return reasonNames[r]
}

// Outcome is how a game ended. It is the zero value while play goes on.
type Outcome struct {
	Result Result
	Reason Reason
}

// Over reports whether the game has ended.
func (o Outcome) Over() bool { return o.Result != NoResult }

// The plies without a capture or pawn move that allow a claim, and that end the game.
const (
	fiftyMoves       = 2 * 50
	seventyFiveMoves = 2 * 75
)

// Outcome returns the ending that the Laws impose at this node, with no need of
// a claim. Mate comes before all others. A tree may go on past the rest.
func (n *Node) Outcome() Outcome {
	p := n.Position()
	stuck := !p.canMove()
	switch {
	case stuck && p.InCheck():
		return Outcome{Win(p.turn.Other()), Checkmate}
	case stuck:
		return Outcome{Draw, Stalemate}
	case p.IsInsufficientMaterial():
		return Outcome{Draw, InsufficientMaterial}
	case p.isLocked():
		return Outcome{Draw, DeadPosition}
	case p.halfMoves >= seventyFiveMoves:
		return Outcome{Draw, SeventyFiveMoves}
	case n.occurrences(&p) >= 5:
		return Outcome{Draw, FivefoldRepetition}
	}
	return Outcome{}
}

// Claim returns the draw that the side to move may claim here, by threefold
// repetition or the fifty-move rule, or the zero Outcome if there is none.
func (n *Node) Claim() Outcome {
	p := n.Position()
	switch {
	case !p.canMove():
	case n.occurrences(&p) >= 3:
		return Outcome{Draw, ThreefoldRepetition}
	case p.halfMoves >= fiftyMoves:
		return Outcome{Draw, FiftyMoves}
	}
	return Outcome{}
}

// ClaimAfter returns the draw that the side to move may claim by announcing a
// move, or the zero Outcome if there is none. It leaves the tree as it is.
func (n *Node) ClaimAfter(m Move) Outcome {
	p := n.Position()
	if !p.IsLegal(m) {
		return Outcome{}
	}
	return n.successor(&p, m).Claim()
}

// Timeout returns the outcome if a side runs out of time here: a loss, or a draw
// if the other side cannot mate. If the game has already ended, that stands.
func (n *Node) Timeout(flagged Color) Outcome { return n.forfeit(flagged, Timeout) }

// Resign is like [Node.Timeout], for a side that resigns (FIDE Laws, 5.1.2).
func (n *Node) Resign(side Color) Outcome { return n.forfeit(side, Resignation) }

func (n *Node) forfeit(side Color, why Reason) Outcome {
	if ended := n.Outcome(); ended.Over() {
		return ended
	}
	if p := n.Position(); !p.CanMate(side.Other()) {
		return Outcome{Draw, why}
	}
	return Outcome{Win(side.Other()), why}
}

// occurrences counts how often the node's position p has arisen on its line. It
// looks back no further than a capture, a pawn move or a null move, nor past 75
// moves, when the game is drawn anyway. So it takes constant time.
func (n *Node) occurrences(p *Position) int {
	count := 1
	for left := min(p.halfMoves, seventyFiveMoves); left > 0 && n.parent != nil && n.move != NullMove; left-- {
		n = n.parent
		if n.hash == p.hash {
			count++
		}
	}
	return count
}
