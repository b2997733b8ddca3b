// Package info reads the "info" lines of any UCI engine. It does not link the search.
package info

import (
	"strconv"
	"strings"
	"time"

	"github.com/tabiya/tabiya/chess"
)

// A Line is what one "info" line says. What it does not mention is zero.
type Line struct {
	Depth, Nodes int
	Time         time.Duration
	// Rank is 1 for the best line of play.
	Rank int
	// Score is for the side to move, and Bound is set if it is only a limit.
	Score         chess.Eval
	Scored, Bound bool
	// PV is the line of play, in UCI notation.
	PV []string
	// Text is the words after "string".
	Text []string
}

// Parse reads a line of an engine's output, and reports whether it is an "info" line.
func Parse(text string) (line Line, ok bool) {
	words := strings.Fields(text)
	if len(words) == 0 || words[0] != "info" {
		return Line{}, false
	}
	line.Rank = 1
	for i, word := range words {
		rest := words[i+1:]
		number, err := strconv.Atoi(strings.Join(rest[:min(len(rest), 1)], ""))
		switch word {
		case "depth":
			line.Depth = number
		case "nodes":
			line.Nodes = number
		case "time":
			line.Time = time.Duration(number) * time.Millisecond
		case "multipv":
			line.Rank = max(number, 1)
		case "cp":
			line.Score, line.Scored = chess.Eval{Centipawns: number}, err == nil
		case "mate":
			line.Score, line.Scored = chess.Eval{Mate: number}, err == nil
		case "lowerbound", "upperbound":
			line.Bound = true
		case "pv":
			line.PV = rest
		case "string":
			line.Text = rest
			return line, true
		}
	}
	return line, true
}

// Moves plays PV from pos, as far as it is legal.
func (l *Line) Moves(pos chess.Position) (moves []chess.Move) {
	for _, text := range l.PV {
		move, err := pos.ParseUCI(text)
		if err != nil || move == chess.NullMove {
			break
		}
		moves = append(moves, move)
		pos.Make(move)
	}
	return moves
}
