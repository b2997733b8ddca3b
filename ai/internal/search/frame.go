package search

import "github.com/tabiya/tabiya/chess"

// A frame is the working memory of one ply. Frames are linked both ways, and
// the one before the root is its own parent, so looking back is always safe.
type frame struct {
	parent, child *frame
	ply           int

	hash      uint64
	entry     tableEntry
	wasPV     bool  // now or on an earlier visit
	rawEval   Score // the network's
	eval      Score // corrected; noScore in check
	improving bool  // eval has risen since this side's last move

	move             chess.Move // being searched
	pieceTo          pieceTo    // of that move
	quiet            bool       // it takes nothing
	reduction        int        // plies taken off its search
	excluded         chess.Move // left out, to see whether it is the only good one
	killer           chess.Move // the last quiet move to cause a cut-off at this ply
	cutoffs          int        // since the grandparent was entered
	doubleExtensions int        // double extensions on the way here
	reversiblePlies  int        // plies since a capture, pawn move or null move

	threats threats
	picker  picker
	tried   [32]chess.Move // moves that failed, for the history to learn from
	pv      variation
}

// earlierEval is the evaluation at this side's last turn, or at the one before if it was in check then.
func (f *frame) earlierEval() Score {
	last := f.parent.parent
	if last.eval == noScore {
		return last.parent.parent.eval
	}
	return last.eval
}

// A variation is a line of best play.
type variation struct {
	length int
	moves  [MaxPly + 1]chess.Move
}

func (v *variation) set(first chess.Move, rest *variation) {
	v.moves[0] = first
	v.length = 1 + copy(v.moves[1:], rest.moves[:rest.length])
}

// linkFrames joins the frames. The first stands before the root, and the last
// two are only ever written to.
func (s *Searcher) linkFrames() {
	for i := range s.frames {
		s.frames[i] = frame{
			parent: &s.frames[max(i-1, 0)],
			child:  &s.frames[min(i+1, len(s.frames)-1)],
			ply:    i - 1,
			eval:   noScore,
		}
	}
}

// play makes a move, and readies the child's frame.
func (s *Searcher) play(f *frame, m chess.Move) chess.Undo {
	f.move, f.pieceTo, f.quiet = m, pieceToOf(&s.pos, m), isQuiet(&s.pos, m)
	s.network.Push(&s.pos, m)
	undo := s.pos.Make(m)
	s.enter(f.child, min(f.reversiblePlies+1, s.pos.HalfMoves()))
	return undo
}

func (s *Searcher) takeBack(m chess.Move, undo chess.Undo) {
	s.pos.Unmake(m, undo)
	s.network.Pop()
}

// pass makes a null move, which pos.Unmake takes back.
func (s *Searcher) pass(f *frame) chess.Undo {
	f.move, f.pieceTo, f.quiet = chess.NullMove, 0, false
	undo := s.pos.Make(chess.NullMove)
	s.enter(f.child, 0)
	return undo
}

func (s *Searcher) enter(f *frame, reversiblePlies int) {
	f.hash, f.reversiblePlies, f.pv.length = s.pos.Hash(), reversiblePlies, 0
	s.path[uint8(f.ply)] = f.hash
	s.nodes++
}

func isQuiet(pos *chess.Position, m chess.Move) bool {
	return m.IsCastling() || pos.At(m.To()) == chess.NoPiece && m.Promotion() == chess.NoRole && !m.IsEnPassant()
}

// isDraw reports a draw by repetition or by the fifty-move rule. Within the
// search one repetition is enough: if it was best once, it will be again. A
// position from before the root must already have come twice.
func (s *Searcher) isDraw(f *frame) bool {
	if s.pos.HalfMoves() >= fiftyMoves {
		return !s.pos.IsCheckmate()
	}
	seen := false
	for back := 4; back <= f.reversiblePlies; back += 2 {
		if s.path[uint8(f.ply-back)] == f.hash {
			if seen || back < f.ply {
				return true
			}
			seen = true
		}
	}
	return false
}

// fiftyMoves is the rule's length in plies.
const fiftyMoves = 100
