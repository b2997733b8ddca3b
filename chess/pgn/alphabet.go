package pgn

import (
	"cmp"
	"slices"
	"strings"

	"github.com/tabiya/tabiya/chess"
)

// AlphabetError says that a game is legal in several alphabets, which make
// different games of it. Give one of them in [Options] to read it.
type AlphabetError struct{ Readings []Reading }

// Reading is one of the games that a text could be.
type Reading struct {
	Alphabets []chess.Alphabet
	SAN       string // what they make of the first move that is in doubt
}

// Error names the alphabets.
func (e *AlphabetError) Error() string {
	var readings []string
	for _, r := range e.Readings {
		var names []string
		for _, a := range r.Alphabets {
			names = append(names, a.String())
		}
		last := len(names) - 1
		if last > 0 {
			names = []string{strings.Join(names[:last], ", "), names[last]}
		}
		readings = append(readings, r.SAN+" in "+strings.Join(names, " or "))
	}
	return "the piece letters are in doubt: this is " + strings.Join(readings, ", but ")
}

// Unwrap returns [chess.ErrAmbiguousMove].
func (*AlphabetError) Unwrap() error { return chess.ErrAmbiguousMove }

// spelling is what a parser has learnt of how well its alphabet fits.
type spelling struct {
	alphabet      chess.Alphabet
	played        []playedMove // kept only if there is an alphabet
	misspelt      int          // moves with letters that it lacks
	letteredPawns int          // moves like "Pe4"
	cyrillicK     bool         // whether a move starts with the Russian knight's letter
	barePawns     int          // moves like "e4"
}

// parseMove reads a move in the parser's alphabet.
func (p *parser) parseMove(text string) (chess.Move, error) {
	if text[0] == 'P' {
		p.letteredPawns++
	}
	if p.alphabet == 0 {
		return p.position.ParseMove(text)
	}
	p.cyrillicK = p.cyrillicK || strings.HasPrefix(text, "К")
	if 'a' <= text[0] && text[0] <= 'h' {
		p.barePawns++
	}
	return p.position.ParseMoveIn(p.alphabet, text)
}

// playedMove is a move, and where the text has it.
type playedMove struct {
	node       *chess.Node
	start, end int
}

// parseInBestAlphabet reads a game that is not plain English in every alphabet.
func (e Entry) parseInBestAlphabet(start *chess.Position) *parser {
	best := []*parser{e.parse(start, chess.English)} // equally good, and each a different game
	for a := chess.English + 1; a <= chess.Russian; a++ {
		p := e.parse(start, a)
		order := p.compareFit(best[0])
		twin := slices.IndexFunc(best, func(rival *parser) bool { return p.firstDifference(rival) == len(p.played) })
		switch {
		case order < 0:
			best = []*parser{p}
		case order > 0:
		case twin >= 0:
			best[twin].report.Alphabets = append(best[twin].report.Alphabets, a)
		default:
			best = append(best, p)
		}
	}
	p := best[0]
	if len(best) == 1 {
		return p
	}
	doubt, first := &AlphabetError{}, len(p.played)-1
	for _, rival := range best[1:] {
		first = min(first, p.firstDifference(rival))
	}
	for _, rival := range best {
		doubt.Readings = append(doubt.Readings, Reading{rival.report.Alphabets, rival.played[first].node.SAN()})
	}
	p.start, p.end = p.played[first].start, p.played[first].end
	p.fatal = p.errorHere(doubt)
	return p
}

// compareFit is negative if p's alphabet suits the text better than q's. Where
// neither makes it legal, the letters count for more than how far it gets, and
// English comes first: a slip must not turn a rook into a French king.
func (p *parser) compareFit(q *parser) int {
	a, b := p.misfit(), q.misfit()
	return cmp.Or(a.illegal-b.illegal, a.misspelt-b.misspelt, a.foreign-b.foreign, q.nodes-p.nodes)
}

// A misfit is what speaks against an alphabet, the gravest first.
type misfit struct{ illegal, misspelt, foreign int }

func (p *parser) misfit() misfit {
	faults := misfit{misspelt: p.misspelt}
	if p.barePawns > 0 && p.alphabet == chess.English {
		faults.misspelt += p.letteredPawns // Beside "e4", "Pf3" is a Dutch knight.
	}
	if p.refused {
		faults.illegal = 1
	}
	if p.refused && (p.alphabet != chess.English || p.cyrillicK) {
		faults.foreign = 1
	}
	return faults
}

// firstDifference returns how many moves two readings have in common.
func (p *parser) firstDifference(q *parser) (i int) {
	for i < min(len(p.played), len(q.played)) && p.played[i].node.Move() == q.played[i].node.Move() {
		i++
	}
	return i
}
