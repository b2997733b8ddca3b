package main

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os/exec"
	"strconv"
	"strings"

	"github.com/tabiya/tabiya/ai/uci/info"
	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/review"
)

// stockfish is the judge. It must be version 15.1 or older, to print classical terms.
type stockfish struct {
	cache   *cache
	process *exec.Cmd
	in      io.WriteCloser
	out     *bufio.Scanner
}

func startStockfish(c *cache) (*stockfish, error) {
	process := exec.Command("stockfish")
	in, inErr := process.StdinPipe()
	out, outErr := process.StdoutPipe()
	err := errors.Join(inErr, outErr, process.Start())
	return &stockfish{c, process, in, bufio.NewScanner(out)}, err
}

func (s *stockfish) close() error { return errors.Join(s.in.Close(), s.process.Wait()) }

// ask returns the lines of the reply, up to the one that starts with last.
func (s *stockfish) ask(pos chess.Position, command, last string) (lines []string, err error) {
	if _, err := fmt.Fprintf(s.in, "ucinewgame\nposition fen %s\n%s\n", pos.FEN(), command); err != nil {
		return nil, err
	}
	for s.out.Scan() {
		if strings.HasPrefix(s.out.Text(), last) {
			return lines, nil
		}
		lines = append(lines, s.out.Text())
	}
	return nil, errors.New("stockfish stopped answering")
}

// search returns the line of the last depth that Stockfish finished.
func (s *stockfish) search(pos chess.Position, nodes int) (review.Line, error) {
	command := "go nodes " + strconv.Itoa(nodes)
	return remember(s.cache, "stockfish "+pos.FEN()+command, func() (line review.Line, err error) {
		reply, err := s.ask(pos, command, "bestmove")
		for _, text := range reply {
			if said, _ := info.Parse(text); said.PV != nil && !said.Bound {
				line = review.Line{Eval: said.Score, Moves: said.Moves(pos)}
			}
		}
		return forWhite(line, pos), err
	})
}

// terms returns the classical evaluation's terms for White, in pawns, each the
// mean of its middlegame and endgame values. A position in check has none.
func (s *stockfish) terms(pos chess.Position) (map[string]float64, error) {
	return remember(s.cache, "terms "+pos.FEN(), func() (map[string]float64, error) {
		reply, err := s.ask(pos, "eval", "Final evaluation")
		terms := map[string]float64{}
		for _, row := range reply {
			var middlegame, endgame float64
			cells := strings.Split(row, "|")
			if len(cells) != 6 {
				continue
			}
			if _, err := fmt.Sscan(cells[4], &middlegame, &endgame); err == nil {
				terms[strings.TrimSpace(cells[1])] = (middlegame + endgame) / 2
			}
		}
		return terms, err
	})
}
