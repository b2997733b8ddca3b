package engine

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os/exec"
	"strings"

	"github.com/tabiya/tabiya/ai"
	"github.com/tabiya/tabiya/ai/uci/info"
	"github.com/tabiya/tabiya/chess"
)

// Stockfish is the program of that name on the path, with one thread.
type Stockfish struct {
	process *exec.Cmd
	in      io.WriteCloser
	out     *bufio.Scanner
}

func StartStockfish() (*Stockfish, error) {
	process := exec.Command("stockfish")
	in, inErr := process.StdinPipe()
	out, outErr := process.StdoutPipe()
	err := errors.Join(inErr, outErr, process.Start())
	if err != nil {
		return nil, err
	}
	_, err = fmt.Fprintln(in, "setoption name MultiPV value 2")
	return &Stockfish{process, in, bufio.NewScanner(out)}, err
}

func (s *Stockfish) Close() error { return errors.Join(s.in.Close(), s.process.Wait()) }

// Forget clears the hash table, so that what follows does not depend on what came before.
func (s *Stockfish) Forget() error {
	_, err := fmt.Fprintln(s.in, "ucinewgame")
	return err
}

// Search returns the two best lines, in a position that has two moves. The limit is in UCI's words: "depth 18".
func (s *Stockfish) Search(pos chess.Position, limit string) ([]ai.Line, error) {
	_, err := fmt.Fprintf(s.in, "position fen %s\ngo %s\n", pos.FEN(), limit)
	if err != nil {
		return nil, err
	}
	// A search that is cut short reports lines of mixed depths, so only whole rounds count.
	var round, finished []ai.Line
	depth := 0
	for s.out.Scan() {
		if strings.HasPrefix(s.out.Text(), "bestmove") {
			if finished == nil {
				return nil, errors.New("stockfish gave no line for " + pos.FEN())
			}
			return finished, nil
		}
		said, _ := info.Parse(s.out.Text())
		if said.PV == nil {
			continue
		}
		if said.Rank == 1 {
			round, depth = nil, said.Depth
		}
		if !said.Bound && said.Depth == depth {
			round = append(round, ai.Line{Moves: said.Moves(pos), Centipawns: said.Score.Centipawns, Mate: said.Score.Mate})
		}
		if len(round) == 2 {
			finished = round
		}
	}
	return nil, errors.New("stockfish stopped answering")
}
