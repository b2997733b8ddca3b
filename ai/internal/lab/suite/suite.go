// Package suite reads EPD files, which hold openings for matches and problems
// with known answers.
package suite

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"

	"github.com/tabiya/tabiya/ai/internal/lab/remote"
	"github.com/tabiya/tabiya/chess"
)

// A Problem is a position and what, if anything, is to be found in it.
type Problem struct {
	ID       string
	Position chess.Position
	Best     []chess.Move // "bm": any of these solves it
	Avoid    []chess.Move // "am"
	Mate     int          // "bm #N": moves to mate, negative for the side that is mated
}

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// Load reads a file with a position on each line, in EPD or FEN.
func Load(path string) ([]Problem, error) {
	text, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	var problems []Problem
	for i, line := range strings.Split(lineEnds.Replace(string(text)), "\n") {
		if strings.TrimSpace(line) == "" || line[0] == '#' {
			continue
		}
		p := Problem{ID: "line " + strconv.Itoa(i+1)}
		if err := p.parse(line); err != nil {
			return nil, fmt.Errorf("%s:%d: %w", path, i+1, err)
		}
		problems = append(problems, p)
	}
	if len(problems) == 0 {
		return nil, fmt.Errorf("%s holds no positions", path)
	}
	return problems, nil
}

func (p *Problem) parse(line string) (err error) {
	words := strings.Fields(line)
	if len(words) < 4 {
		return errors.New("a position needs four fields")
	}
	fields := 4
	for fields < min(len(words), 6) && strings.Trim(words[fields], "0123456789") == "" {
		fields++
	}
	if p.Position, err = chess.ParseFEN(strings.Join(words[:fields], " ")); err != nil {
		return err
	}
	for operation := range strings.SplitSeq(strings.Join(words[fields:], " "), ";") {
		switch code, operands, _ := strings.Cut(strings.TrimSpace(operation), " "); {
		case code == "id":
			p.ID = strings.Trim(operands, `"`)
		case code == "bm" && strings.HasPrefix(operands, "#"):
			p.Mate, err = strconv.Atoi(operands[1:])
		case code == "bm":
			p.Best, err = p.moves(operands)
		case code == "am":
			p.Avoid, err = p.moves(operands)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (p *Problem) moves(text string) (moves []chess.Move, err error) {
	for word := range strings.FieldsSeq(text) {
		m, err := p.Position.ParseMove(word)
		if err != nil {
			return nil, err
		}
		moves = append(moves, m)
	}
	return moves, nil
}

// SolvedBy reports whether an engine's reply is the answer. A mate must be
// announced at its true distance.
func (p *Problem) SolvedBy(reply remote.Reply) bool {
	m, err := p.Position.ParseUCI(reply.Move)
	switch {
	case err != nil || slices.Contains(p.Avoid, m):
		return false
	case p.Mate != 0:
		return reply.Score == remote.MateIn(p.Mate)
	case len(p.Best) > 0:
		return slices.Contains(p.Best, m)
	}
	return len(p.Avoid) > 0
}
