package corpus

import (
	"errors"
	"fmt"
	"io"
	"os"
	"strconv"
	"strings"
	"time"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/chess/pgn"
)

// readPGN reads the games that have both ratings and begin in the usual way.
func readPGN(path string) (games []Game, err error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	for reader := pgn.NewReader(file); ; {
		game, err := reader.Read()
		if errors.Is(err, io.EOF) {
			return games, nil
		}
		if err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
		var moves, clocks []string
		for _, node := range game.MainLine() {
			moves = append(moves, node.SAN())
			if left, ok := node.Clock(); ok {
				clocks = append(clocks, strconv.Itoa(int(left/time.Second)))
			}
		}
		// The moves serve as the id, so a game stays on its side of a split however often it comes.
		tag, text := game.Tags.Get, strings.Join(moves, " ")
		g, rated := parse([]string{text, tag("WhiteElo"), tag("BlackElo"), tag("TimeControl"), tag("Result"), tag("Termination"), text, strings.Join(clocks, " ")})
		if rated && game.Root().Position() == chess.Start() {
			games = append(games, g)
		}
	}
}
