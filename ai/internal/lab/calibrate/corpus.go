// Package calibrate holds the limited levels to people's games: it fits the model
// of which moves people consider, compares a level's choices with theirs, and
// plays the levels against each other.
package calibrate

import (
	"errors"
	"fmt"
	"hash/fnv"
	"io"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/tabiya/tabiya/ai/internal/human"
	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/chess/pgn"
)

// A Decision is a move that a rated person made.
type Decision struct {
	human.Situation
	Played chess.Move
	Rating int
	Before *chess.Node // where in the game it was made
	Slow   bool        // whether the game had three minutes a side or more
}

// A Corpus is rated games, split once and for all.
type Corpus struct {
	Fitting []Decision // for fitting the model and tuning the levels
	HeldOut []Decision // for measuring, and nothing else
}

// ReadCorpus reads every PGN file in a folder.
func ReadCorpus(folder string) (Corpus, error) {
	var c Corpus
	files, err := os.ReadDir(folder)
	if err != nil {
		return c, err
	}
	for _, file := range files {
		if path := filepath.Join(folder, file.Name()); filepath.Ext(path) == ".pgn" {
			if err := c.read(path); err != nil {
				return c, fmt.Errorf("%s: %w", path, err)
			}
		}
	}
	if len(c.Fitting)+len(c.HeldOut) == 0 {
		return c, fmt.Errorf("%s holds no PGN games with WhiteElo and BlackElo tags", folder)
	}
	return c, nil
}

func (c *Corpus) read(path string) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }()
	for games := pgn.NewReader(file); ; {
		game, err := games.Read()
		switch {
		case errors.Is(err, io.EOF):
			return nil
		case err != nil:
			return err
		case isHeldOut(game):
			c.HeldOut = append(c.HeldOut, decisions(game)...)
		default:
			c.Fitting = append(c.Fitting, decisions(game)...)
		}
	}
}

// isHeldOut picks three games in ten by their moves, so a game stays on its side
// of the split whichever file it is in, and however often.
func isHeldOut(game *chess.Game) bool {
	hash := fnv.New32a()
	for _, node := range game.MainLine() {
		_, _ = io.WriteString(hash, node.SAN())
	}
	return hash.Sum32()%10 < 3
}

func decisions(game *chess.Game) []Decision {
	base, _, _ := strings.Cut(game.Tags.Get("TimeControl"), "+")
	seconds, err := strconv.Atoi(base)
	slow := err != nil || seconds >= 180 // a game with no clock has "-"

	var all []Decision
	situation := human.Situation{Position: game.Root().Position()}
	for _, node := range game.MainLine() {
		tag := [...]string{chess.White: "WhiteElo", chess.Black: "BlackElo"}[situation.Position.Turn()]
		if rating, err := strconv.Atoi(game.Tags.Get(tag)); err == nil && node.Move() != chess.NullMove {
			all = append(all, Decision{situation, node.Move(), rating, node.Parent(), slow})
		}
		situation.Play(node.Move())
	}
	return all
}

// Band selects the decisions that a level is measured on: those after ply 10, in
// slow games, by people within 200 points of it.
func Band(all []Decision, rating int) []Decision {
	var band []Decision
	for _, d := range all {
		if d.Slow && d.Before.Ply() >= 10 && d.Rating >= rating-200 && d.Rating <= rating+200 {
			band = append(band, d)
		}
	}
	return band
}
