// Package corpus reads the rated games that the levels learn from and are measured against.
package corpus

import (
	"bufio"
	"compress/gzip"
	"fmt"
	"hash/fnv"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/tabiya/tabiya/chess"
)

// A Game is one rated game. Its moves are parsed only when it is replayed.
type Game struct {
	ID          string
	Ratings     [2]int
	TimeControl string // "seconds+increment", a speed's name, "-" or "?"
	Result      chess.Result
	Termination string // "Normal", "Time forfeit" or "?"
	FewPlayers  bool   // from a file of so few accounts that their habits would show

	moves, clocks string
}

// A Corpus is games, split once and for all.
type Corpus struct {
	Fitting []Game
	Tuning  []Game // for choosing designs and settings
	HeldOut []Game // for measuring, and nothing else
}

// All returns every game, for what is too rare to count in those held out.
func (c Corpus) All() []Game { return slices.Concat(c.Fitting, c.Tuning, c.HeldOut) }

// Read reads the tables named games-*.tsv.gz in a folder, and its PGN files. The table
// heldout.tsv.gz is held out, and so are three in ten of the games in PGN.
func Read(folder string) (c Corpus, err error) {
	files, err := os.ReadDir(folder)
	if err != nil {
		return c, err
	}
	for _, file := range files {
		read, heldOut, name := readTable, 0.0, file.Name()
		switch {
		case name == "heldout.tsv.gz":
			heldOut = 1
		case strings.HasSuffix(name, ".pgn"):
			read, heldOut = readPGN, 0.3
		case !strings.HasPrefix(name, "games-") || !strings.HasSuffix(name, ".tsv.gz"):
			continue
		}
		games, err := read(filepath.Join(folder, name))
		if err != nil {
			return c, err
		}
		for _, game := range games {
			switch {
			case game.Lot("hold") < heldOut:
				c.HeldOut = append(c.HeldOut, game)
			case game.Lot("split") < 0.03:
				c.Tuning = append(c.Tuning, game)
			default:
				c.Fitting = append(c.Fitting, game)
			}
		}
	}
	if len(c.Fitting)+len(c.Tuning)+len(c.HeldOut) == 0 {
		return c, fmt.Errorf("%s holds no rated games", folder)
	}
	return c, nil
}

func readTable(path string) (games []Game, err error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	text, err := gzip.NewReader(file)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	lines := bufio.NewScanner(text)
	for lines.Scan() {
		game, ok := parse(strings.Split(lines.Text(), "\t"))
		if !ok {
			return nil, fmt.Errorf("%s:%d: want an id, two ratings, a time control, a result, a termination, moves and clocks", path, len(games)+1)
		}
		game.FewPlayers = strings.Contains(filepath.Base(path), "few-players")
		games = append(games, game)
	}
	if err := lines.Err(); err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return games, nil
}

func parse(fields []string) (Game, bool) {
	if len(fields) != 8 {
		return Game{}, false
	}
	white, whiteErr := strconv.Atoi(fields[1])
	black, blackErr := strconv.Atoi(fields[2])
	result := map[string]chess.Result{"1-0": chess.WhiteWins, "0-1": chess.BlackWins, "1/2-1/2": chess.Draw}[fields[4]]
	return Game{
		ID: fields[0], Ratings: [2]int{white, black}, TimeControl: fields[3], Result: result, Termination: fields[5],
		moves: fields[6], clocks: fields[7],
	}, whiteErr == nil && blackErr == nil
}

// Lot returns a number from 0 to 1 that is always the same for this game and purpose.
func (g *Game) Lot(purpose string) float64 {
	hash := fnv.New64a()
	_, _ = hash.Write([]byte(purpose + g.ID))
	return float64(hash.Sum64()*0x9e3779b97f4a7c15>>11) / (1 << 53)
}

// Control returns the starting time and the increment, which are zero if they are not known.
func (g *Game) Control() (base, increment time.Duration) {
	first, second, _ := strings.Cut(g.TimeControl, "+")
	return seconds(first), seconds(second)
}

func seconds(text string) time.Duration {
	n, _ := strconv.Atoi(text)
	return time.Duration(n) * time.Second
}

// IsBullet reports whether the game was meant to last under three minutes a side, as Lichess counts.
func (g *Game) IsBullet() bool {
	base, increment := g.Control()
	return strings.HasSuffix(g.TimeControl, "bullet") || base+increment > 0 && base+40*increment < 3*time.Minute
}

// HasClocks reports whether the time of each move is known.
func (g *Game) HasClocks() bool { return g.clocks != "" }

// IsBerserk reports whether a player gave up half their time at the start, as arenas allow.
func (g *Game) IsBerserk() bool {
	base, _ := g.Control()
	clocks := strings.Fields(g.clocks)
	return len(clocks) >= 2 && min(seconds(clocks[0]), seconds(clocks[1])) <= base/2
}
