// Package book knows openings in two ways. The engine at full strength has a few main
// lines, for variety rather than strength. The levels have counts of what people play.
package book

import (
	_ "embed"
	"errors"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/tabiya/tabiya/chess"
)

//go:embed lines.txt
var lines string

type entry struct {
	move   chess.Move
	weight int
}

// A book lists the known moves by the hash of their position.
type book map[uint64][]entry

// builtIn is read on first use, which keeps it out of the engine's start-up.
var builtIn = sync.OnceValue(func() book {
	b, err := parse(lines)
	if err != nil {
		panic(err)
	}
	return b
})

// Move draws one of the book's moves for pos, or returns [chess.NoMove] if it has none.
func Move(pos *chess.Position, random *rand.Rand) chess.Move {
	known := builtIn()[pos.Hash()]
	total := 0
	for _, e := range known {
		total += e.weight
	}
	if total == 0 {
		return chess.NoMove
	}
	i, ticket := 0, random.IntN(total)
	for ; ticket >= known[i].weight; i++ {
		ticket -= known[i].weight
	}
	return known[i].move
}

func parse(text string) (book, error) {
	b := book{}
	for line := range strings.Lines(text) {
		line = strings.TrimSpace(line)
		if line == "" || line[0] == '#' {
			continue
		}
		if err := b.addLine(strings.Fields(line)); err != nil {
			return nil, errors.New("book line " + strconv.Quote(line) + ": " + err.Error())
		}
	}
	return b, nil
}

func (b book) addLine(fields []string) error {
	weight, err := strconv.Atoi(fields[0])
	if err != nil || weight <= 0 {
		return errors.New("it must start with a positive weight")
	}
	pos := chess.Start()
	for _, text := range fields[1:] {
		move, err := pos.ParseMove(text)
		if err != nil {
			return err
		}
		known := b[pos.Hash()]
		if i := slices.IndexFunc(known, func(e entry) bool { return e.move == move }); i >= 0 {
			known[i].weight += weight
		} else {
			b[pos.Hash()] = append(known, entry{move, weight})
		}
		pos.Make(move)
	}
	return nil
}
