package calibrate

import (
	"errors"
	"fmt"
	"io/fs"
	"math"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/tabiya/tabiya/ai/internal/lab/remote"
	"github.com/tabiya/tabiya/chess"
)

const judgeDepth = "9"

// A Judge rates moves with an outside engine. Its searches are most of the cost of
// measuring, so it keeps them in a file, one a line.
type Judge struct {
	engine *remote.Engine
	known  map[string]verdict
	cache  *os.File
}

type verdict struct {
	move  string
	score int
}

// NewJudge reads the cache at path, creating it if need be. The caller keeps the engine.
func NewJudge(engine *remote.Engine, path string) (*Judge, error) {
	text, err := os.ReadFile(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	j := &Judge{engine: engine, known: map[string]verdict{}}
	for line := range strings.Lines(string(text)) {
		// A line that was cut short lacks its full stop, and is searched again.
		if fields := strings.Split(line, "\t"); len(fields) == 4 && fields[3] == ".\n" {
			if score, err := strconv.Atoi(fields[2]); err == nil {
				j.known[fields[0]] = verdict{fields[1], score}
			}
		}
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o750); err != nil {
		return nil, err
	}
	j.cache, err = os.OpenFile(path, os.O_APPEND|os.O_CREATE|os.O_WRONLY, 0o600)
	return j, err
}

// Close closes the cache.
func (j *Judge) Close() error { return j.cache.Close() }

// Best returns the judge's own choice, in UCI.
func (j *Judge) Best(pos *chess.Position) (string, error) {
	best, err := j.search(pos, "depth "+judgeDepth)
	return best.move, err
}

// Loss returns the points of winning chance that a move gives up against the judge's choice.
func (j *Judge) Loss(pos *chess.Position, move chess.Move) (float64, error) {
	best, err := j.search(pos, "depth "+judgeDepth)
	if err != nil || best.move == pos.UCI(move) {
		return 0, err
	}
	played, err := j.search(pos, "depth "+judgeDepth+" searchmoves "+pos.UCI(move))
	return max(0, winningChance(best.score)-winningChance(played.score)), err
}

func (j *Judge) search(pos *chess.Position, limits string) (verdict, error) {
	key := j.engine.Name + ";" + pos.FEN() + ";" + limits
	if v, ok := j.known[key]; ok {
		return v, nil
	}
	if err := j.engine.NewGame(); err != nil {
		return verdict{}, err
	}
	reply, err := j.engine.Search("fen "+pos.FEN(), limits)
	if err != nil {
		return verdict{}, err
	}
	j.known[key] = verdict{reply.Move, reply.Score}
	_, err = fmt.Fprintf(j.cache, "%s\t%s\t%d\t.\n", key, reply.Move, reply.Score)
	return j.known[key], err
}

// winningChance is Lichess's measure, from 0 to 100.
func winningChance(centipawns int) float64 {
	return 100 / (1 + math.Exp(-0.00368208*float64(min(max(centipawns, -1000), 1000))))
}
