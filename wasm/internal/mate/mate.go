// Package mate proves short forced mates with no engine, a little at a time.
package mate

import "github.com/tabiya/tabiya/chess"

// A step looks at few enough positions to fit in a frame, and a proof gives up after mostSteps.
const (
	stepNodes = 12_000
	mostSteps = 200
)

// A Proof finds out whether the side to move must be mated.
type Proof struct {
	start chess.Position
	moves int

	// mating has the move that mates in time, or NoMove. Each step starts from the
	// top again, and this takes it quickly to where the last one stopped.
	mating      map[problem]chess.Move
	steps, fuel int
}

// A problem is to mate in so many moves from a position.
type problem struct {
	hash  uint64
	moves int
}

// Within asks whether the side to move in pos is mated within so many of the other's moves.
func Within(pos chess.Position, moves int) *Proof {
	return &Proof{start: pos, moves: moves, mating: map[problem]chess.Move{}}
}

// Steps counts the calls of Step.
func (p *Proof) Steps() int { return p.steps }

// Step goes on with the proof. Once done, line is the longest defence and the
// mate, or nil if there is none or it is too deep to find.
func (p *Proof) Step() (line []chess.Move, done bool) {
	p.steps, p.fuel = p.steps+1, stepNodes
	if p.doomed(&p.start, p.moves) {
		line = p.line(p.start, p.moves)
	}
	if p.fuel < 0 {
		return nil, p.steps >= mostSteps
	}
	return line, true
}

// doomed reports whether every defence is mated in time. It means nothing once the fuel has run out.
func (p *Proof) doomed(pos *chess.Position, moves int) bool {
	if moves == 0 {
		return pos.IsCheckmate()
	}
	defences := capturesFirst(pos)
	for _, defence := range defences {
		if p.solve(pos.After(defence), moves) == chess.NoMove {
			return false
		}
	}
	return len(defences) > 0 || pos.InCheck()
}

// solve returns a move that mates in time, or NoMove.
func (p *Proof) solve(pos chess.Position, moves int) chess.Move {
	key := problem{pos.Hash(), moves}
	found, known := p.mating[key]
	if known || p.fuel < 0 {
		return found
	}
	tries := capturesFirst(&pos)
	for _, try := range tries {
		if p.doomed(new(pos.After(try)), moves-1) {
			found = try
			break
		}
	}
	if p.fuel >= 0 {
		p.mating[key] = found
		p.fuel -= len(tries)
	}
	return found
}

// line plays out a position that is doomed.
func (p *Proof) line(pos chess.Position, moves int) (line []chess.Move) {
	for !pos.IsCheckmate() && p.fuel >= 0 {
		longest, exchange := 0, []chess.Move(nil)
		for _, defence := range pos.Moves() {
			needed, after := 1, pos.After(defence)
			for needed < moves && p.solve(after, needed) == chess.NoMove {
				needed++
			}
			if needed > longest {
				longest, exchange = needed, []chess.Move{defence, p.solve(after, needed)}
			}
		}
		if p.fuel >= 0 {
			pos.Make(exchange[0])
			pos.Make(exchange[1])
			line, moves = append(line, exchange...), longest-1
		}
	}
	return line
}

// capturesFirst lists the legal moves, with those ahead that are likeliest to settle the matter.
func capturesFirst(pos *chess.Position) []chess.Move {
	return pos.AppendQuiets(pos.AppendCaptures(make([]chess.Move, 0, 48)))
}
