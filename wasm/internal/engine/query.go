// Package engine is the page's side of UCI. It shares a few workers among all
// the boards on a page, restarts those that die, and drops stale replies.
package engine

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/tabiya/tabiya/ai/uci/info"
	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/msg"
)

// Query asks for one search.
type Query struct {
	Address string // the worker's script; empty for ours
	Node    *chess.Node
	Limit   string   // what follows "go"
	Clocks  *Clocks  // in place of Limit: the engine shares out its own time
	Level   int      // a rating; zero for full strength
	Lines   int      // how many best lines; zero for one
	Seed    int      // varies play, and turns the opening book on; zero to analyse
	Persona *Persona // optional, with a Level
	Yields  bool     // gives up its worker to a newer query, and starts again later
	Fresh   bool     // has the engine forget its earlier searches first, so that the answer depends on the query alone
	People  int      // a rating: asks what its players do, in place of Limit. Another engine gives no choices
	Workers int      // lets the pool grow to so many, while such queries keep it busy

	Progress func(Answer) // optional
	Done     func(Answer)
	// Trouble says that the worker failed. Unless final, the search starts again.
	Trouble func(why msg.Message, final bool)
}

// Clocks are the times in a game.
type Clocks struct {
	Left      [2]time.Duration
	Increment time.Duration
	// Longest is when the engine is told to stop, whatever it meant to take.
	Longest time.Duration
}

// limit is what follows "go".
func (c *Clocks) limit() string {
	// Some engines take zero for no clock at all.
	left := func(side chess.Color) string { return strconv.FormatInt(max(c.Left[side].Milliseconds(), 1), 10) }
	increment := strconv.FormatInt(c.Increment.Milliseconds(), 10)
	return "wtime " + left(chess.White) + " btime " + left(chess.Black) + " winc " + increment + " binc " + increment
}

// Answer is what a search has found.
type Answer struct {
	Best   chess.Move
	Depth  int
	Lines  []Line
	Manner Manner
	Limits Limits
	// People has the likeliest move first.
	People []Choice
}

// Line is a sequence of legal moves and its worth.
type Line struct {
	Eval  chess.Eval
	Moves []chess.Move
}

// Main is the best line, which is empty if the engine gave none.
func (a Answer) Main() Line {
	if len(a.Lines) == 0 {
		return Line{}
	}
	return a.Lines[0]
}

// History describes node with as much of its past as an engine can use: what a
// repetition could reach, and a few moves for a sense of the game. UCI has no
// null move, so history stops at one.
func History(node *chess.Node) (start chess.Position, moves []chess.Move) {
	const fewest, most = 8, 150
	now := node.Position()
	wanted := min(max(now.HalfMoves(), fewest), most)
	for ; len(moves) < wanted && node.Parent() != nil && node.Move() != chess.NullMove; node = node.Parent() {
		moves = append(moves, node.Move())
	}
	slices.Reverse(moves)
	return node.Position(), moves
}

func positionCommand(node *chess.Node) string {
	pos, moves := History(node)
	words := []string{"position fen", pos.FEN()}
	if len(moves) > 0 {
		words = append(words, "moves")
	}
	for _, move := range moves {
		words = append(words, pos.UCI(move))
		pos.Make(move)
	}
	return strings.Join(words, " ")
}

// absorb adds an "info" line about pos to the answer, and reports whether it
// held a line with an exact score.
func (a *Answer) absorb(pos chess.Position, said *info.Line) bool {
	line, index := Line{said.Score, said.Moves(pos)}, said.Rank-1
	if !said.Scored || said.Bound || len(line.Moves) == 0 || index > len(a.Lines) {
		return false
	}
	if pos.Turn() == chess.Black {
		line.Eval = chess.Eval{Centipawns: -line.Eval.Centipawns, Mate: -line.Eval.Mate}
	}
	// Answers already handed out keep their own lines.
	a.Lines = slices.Replace(slices.Clone(a.Lines), index, min(index+1, len(a.Lines)), line)
	if index == 0 {
		a.Best, a.Depth = line.Moves[0], said.Depth
	}
	return true
}

func numberAfter(fields []string, word string) (int, bool) {
	at := slices.Index(fields, word)
	if at < 0 || at+1 == len(fields) {
		return 0, false
	}
	n, err := strconv.Atoi(fields[at+1])
	return n, err == nil
}
