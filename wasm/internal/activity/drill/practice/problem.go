package practice

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/activity/drill"
	"github.com/tabiya/tabiya/wasm/internal/cause"
	"github.com/tabiya/tabiya/wasm/internal/movetext"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/puzzlebank"
	"github.com/tabiya/tabiya/wasm/internal/puzzles"
	"github.com/tabiya/tabiya/wasm/internal/solving"
	"github.com/tabiya/tabiya/wasm/internal/store"
)

// A problem is a puzzle on the board.
type problem struct {
	id     string
	rating int
	themes []puzzles.Theme
	// game has the opponent's mistake, if that is known, and then the solution from start.
	game  *chess.Game
	start *chess.Node
}

func problemOf(p *puzzles.Puzzle) *problem {
	game := movetext.Game(p.Before, p.Moves)
	return &problem{id: p.ID, rating: p.Rating, themes: p.Themes, game: game, start: game.Root().Next()}
}

// chosen is what came of asking the bank: a problem, or why there is none.
func chosen(p puzzles.Puzzle, err error) (*problem, error) {
	if err != nil {
		return nil, err
	}
	return problemOf(&p), nil
}

// question has no clue, note or refuter yet.
func (p *problem) question() drill.Question {
	start := p.start.Position()
	q := drill.Question{Start: start, Solution: movetext.Continuation(p.start), Prompt: msg.New("drill.find", "side", start.Turn())}
	if root := p.game.Root(); root == p.start {
		q.Key = root
	} else {
		q.Intro = drill.IntroTo(p.start)
	}
	return q
}

// clues has the themes that say most about the idea first.
var clues = slices.Concat([]puzzles.Theme{
	puzzles.SmotheredMate, puzzles.BackRankMate, puzzles.MateIn1, puzzles.MateIn2, puzzles.MateIn3, puzzles.MateIn4,
	puzzles.DoubleCheck, puzzles.Attraction, puzzles.Deflection, puzzles.CapturingDefender,
}, puzzles.Themes[:])

func (p *problem) clue() msg.Message {
	theme := puzzles.Theme("")
	if i := slices.IndexFunc(clues, p.has); i >= 0 {
		theme = clues[i]
	}
	return msg.New("practice.clue", "theme", string(theme))
}

func (p *problem) has(theme puzzles.Theme) bool { return slices.Contains(p.themes, theme) }

// note tells what would have helped to solve it.
func (p *problem) note() msg.Message {
	var names msg.Series
	for _, theme := range puzzles.Themes {
		if p.has(theme) {
			names = append(names, ThemeName(theme))
		}
	}
	if names == nil && p.rating == 0 {
		return msg.Message{}
	}
	return msg.New("practice.note", "count", len(names), "themes", names, "rated", p.rating > 0, "rating", strconv.Itoa(p.rating))
}

// ThemeName is what one of our themes is called.
func ThemeName(theme puzzles.Theme) msg.Message {
	return msg.New("practice.theme", "theme", string(theme))
}

// attempt is a try at it that has just ended.
func (p *problem) attempt(env *activity.Env, way solving.Way, round string, result solving.Result) solving.Attempt {
	return solving.Attempt{At: env.Time.Now(), Way: way, Round: round, Puzzle: p.id, Result: result, Difficulty: p.rating, Themes: p.themes}
}

// save puts all of one of our puzzles into a snapshot, so that a reload needs no part, and a new release cannot change it.
func (p *problem) save(d *store.Document) {
	if p == nil {
		return
	}
	before := p.game.Root().Position()
	var moves, themes []string
	for _, node := range p.game.MainLine() {
		moves = append(moves, node.SAN())
	}
	for _, theme := range p.themes {
		themes = append(themes, string(theme))
	}
	d.Set("puzzle", strings.Join([]string{p.id, before.FEN(), strings.Join(moves, " "), strconv.Itoa(p.rating), strings.Join(themes, " ")}, ","))
}

// savedProblem is the one in a snapshot, or nil.
func savedProblem(d *store.Document) *problem {
	all, _ := puzzles.ReadAll(d.Get("puzzle"))
	if len(all) == 0 {
		return nil
	}
	return problemOf(&all[0])
}

// lacking is the question that stands in for a problem that could not be chosen.
func lacking(position chess.Position, err error) drill.Question {
	if failed(err) {
		return drill.Pending(position, msg.New("practice.failed", "cause", cause.Of(err)))
	}
	return drill.Pending(position, msg.Sentence(cause.Of(err)))
}

// failed reports whether err is a fault, and not a wait or an end.
func failed(err error) bool {
	return err != nil && !errors.Is(err, puzzlebank.ErrComing) && !errors.Is(err, puzzlebank.ErrNoneLeft) && !errors.Is(err, errEndOfSet)
}

// retry has the downloads that failed tried again.
func retry(env *activity.Env) activity.Command {
	return activity.Command{ID: "practice.retry", Icon: "retry", Do: puzzlebank.Of(env).Retry, Main: true}
}

// seated is a drill's scene with the solver named. Between puzzles that is the side at the bottom.
func seated(env *activity.Env, d *drill.Drill) activity.Scene {
	scene, state := d.Scene(), d.Attempt.State
	if state == drill.Waiting {
		scene.Facing = env.Orientation()
	}
	scene.Players[scene.Facing] = activity.Player{Name: msg.New("practice.you"), ToMove: state == drill.Asking}
	return scene
}
