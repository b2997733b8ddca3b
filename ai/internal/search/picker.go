package search

import "github.com/tabiya/tabiya/chess"

// A stage is a step in handing out a node's moves. Most nodes are cut off
// early, so no moves are generated before they are needed.
type stage int

const (
	tableMove stage = iota
	listCaptures
	goodCaptures
	killerMove
	listQuiets
	quietMoves
	badCaptures
)

// A ranked is a move in the low 16 bits and its rank above, so that comparing
// two compares their ranks.
type ranked int

func rank(m chess.Move, value int) ranked { return ranked(value<<16 | int(m)) }

// A picker hands out the legal moves, likeliest first.
type picker struct {
	stage      stage
	skipQuiets bool
	killer     chess.Move
	next, end  int // the part of list still to hand out
	bad        int // losing captures wait at the start of list
	list       [chess.MaxMoves]ranked
}

// startMoves readies f to hand out its moves, the table move first.
func (s *Searcher) startMoves(f *frame, skipQuiets bool) {
	p := &f.picker
	p.stage, p.skipQuiets, p.killer, p.bad = tableMove, skipQuiets, chess.NoMove, 0
	if !skipQuiets {
		f.threats.update(&s.pos)
	}
}

// nextMove returns the next move to try at f, or NoMove.
func (s *Searcher) nextMove(f *frame) chess.Move {
	p, pos := &f.picker, &s.pos
	switch p.stage {
	case tableMove:
		p.stage = listCaptures
		m := f.entry.move
		if m != chess.NoMove && (!p.skipQuiets || !isQuiet(pos, m)) && pos.IsLegal(m) {
			return m
		}
		fallthrough
	case listCaptures:
		s.rankCaptures(f)
		p.stage = goodCaptures
		fallthrough
	case goodCaptures:
		for p.next < p.end {
			m := p.takeBest()
			if WinsAtLeast(pos, m, 0) {
				return m
			}
			p.list[uint8(p.bad)] = ranked(m)
			p.bad++
		}
		fallthrough
	case killerMove:
		p.stage = listQuiets
		m := f.killer
		if !p.skipQuiets && m != f.entry.move && m != chess.NoMove && isQuiet(pos, m) && pos.IsLegal(m) {
			p.killer = m
			return m
		}
		fallthrough
	case listQuiets:
		if !p.skipQuiets {
			s.rankQuiets(f)
		}
		p.stage = quietMoves
		fallthrough
	case quietMoves:
		if p.next < p.end {
			return p.takeBest()
		}
		p.stage, p.next = badCaptures, 0
		fallthrough
	case badCaptures:
		if p.next < p.bad {
			p.next++
			return chess.Move(p.list[uint8(p.next-1)])
		}
	}
	return chess.NoMove
}

// keepOnlyChecks drops the other quiet moves that are waiting at f. A check is
// the one quiet move that can matter however bad things look.
func (s *Searcher) keepOnlyChecks(f *frame) {
	p := &f.picker
	end := p.next
	for i := p.next; i < p.end; i++ {
		r := p.list[uint8(i)]
		if f.threats.checksDirectly(&s.pos, chess.Move(r)) {
			p.list[uint8(end)] = r
			end++
		}
	}
	p.end = end
}

func (p *picker) takeBest() chess.Move {
	at, best := p.next, p.list[uint8(p.next)]
	for i := p.next + 1; i < p.end; i++ {
		r := p.list[uint8(i)]
		if r > best {
			at, best = i, r
		}
	}
	p.list[uint8(at)] = p.list[uint8(p.next)]
	p.next++
	return chess.Move(best)
}

func (s *Searcher) rankCaptures(f *frame) {
	p, pos, end := &f.picker, &s.pos, 0
	for _, m := range pos.AppendCaptures(s.scratch[:0]) {
		if m != f.entry.move {
			p.list[uint8(end)] = rank(m, int(gain(pos, m))+int(*s.history.capture(pos, m))>>5)
			end++
		}
	}
	p.next, p.end = 0, end
}

func (s *Searcher) rankQuiets(f *frame) {
	p, pos := &f.picker, &s.pos
	replies, plans, structure := s.history.continuation(f.parent), s.history.continuation(f.parent.parent), s.history.pawnStructure(pos)
	end := p.end
	for _, m := range pos.AppendQuiets(s.scratch[:0]) {
		if m != f.entry.move && m != p.killer {
			to := pieceToOf(pos, m) % pieceToCount
			score := int(*s.history.quiet(pos.Turn(), f, m)) + int(replies[to]) + int(plans[to]) + int(structure[to])
			score += f.threats.bonus(pos.At(m.From()).Role(), m)
			p.list[uint8(end)] = rank(m, score>>2) // so that it fits a 32-bit int
			end++
		}
	}
	p.end = end
}
