package people

import (
	"context"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/tabiya/tabiya/ai/internal/choice"
	"github.com/tabiya/tabiya/ai/internal/human"
	"github.com/tabiya/tabiya/ai/internal/human/sight"
	"github.com/tabiya/tabiya/ai/internal/lab/corpus"
	"github.com/tabiya/tabiya/ai/internal/lab/fit"
	"github.com/tabiya/tabiya/chess"
)

// gamesPerControl keeps the few accounts that played most of the timed games from deciding everything.
const gamesPerControl = 300

// Think fits the network of thinking times. The model's other networks say how obvious each move was.
func (w *Workshop) Think(ctx context.Context, model *human.Model, timed []corpus.Game) (*choice.Network, error) {
	taken := map[string]int{}
	games := slices.DeleteFunc(slices.Concat(timed, w.Corpus.Fitting), func(g corpus.Game) bool {
		base, _ := g.Control()
		if !g.HasClocks() || base < time.Minute || max(g.Ratings[0], g.Ratings[1]) > 2600 {
			return true
		}
		taken[g.TimeControl]++
		return g.FewPlayers && taken[g.TimeControl] > gamesPerControl
	})
	mind, random := human.Mind{Model: model}, rand.New(rand.NewPCG(1, 0))
	shards, err := w.shards(ctx, "think", shuffled(games), func(game *corpus.Game, shard *fit.Shard) {
		for d := range game.Replay() {
			// A flag that falls with plenty of time left is a player who has walked away.
			flagged := d.Played == chess.NoMove && game.Termination == "Time forfeit" && d.Clock.Left < 15*time.Second
			if !d.Clock.Timed() || d.Played == chess.NoMove && !flagged || len(d.Position.Moves()) == 0 {
				continue
			}
			mind.Consider(&d.Situation, d.Player)
			logits := mind.Considered()
			// Clocks are known only to the second.
			played, spent := slices.Index(mind.Scene.Moves, d.Played), d.Spent+time.Duration((random.Float64()-0.5)*1e9)
			if flagged {
				played, spent = slices.Index(logits, slices.Max(logits)), d.Clock.Left*3/2
			}
			shard.Add(fit.Example{Question: mind.Scene.Think(logits, played), Chosen: sight.ThinkOption(spent)})
		}
	})
	if err != nil {
		return nil, err
	}
	scene := startScene()
	scene.Think(make([]choice.Logit, len(scene.Moves)), 0)
	return w.fit(ctx, "think", smallPlan(scene.Rows(), shards))
}

const resignGames = 12_000

// Resign fits the network that says when people give up.
func (w *Workshop) Resign(ctx context.Context) (*choice.Network, error) {
	games := shuffled(slices.DeleteFunc(slices.Clone(w.Corpus.Fitting), func(g corpus.Game) bool {
		return g.FewPlayers || g.IsBullet() || g.Termination != "Normal"
	}))
	scene := startScene()
	shards, err := w.shards(ctx, "resign", games[:min(len(games), resignGames)], func(game *corpus.Game, shard *fit.Shard) {
		lastTurn := game.ResignedAt()
		for d := range game.Replay() {
			if len(d.Position.Moves()) == 0 {
				break
			}
			scene.Survey(&d.Situation, d.Player)
			question, losing := scene.Resign()
			example := fit.Example{Question: question, Chosen: sight.PlaysOn}
			if len(d.Earlier) == lastTurn {
				example.Chosen = sight.Resigns
			}
			if losing {
				shard.Add(example)
			}
		}
	})
	if err != nil {
		return nil, err
	}
	scene = startScene()
	scene.Resign()
	return w.fit(ctx, "resign", smallPlan(scene.Rows(), shards))
}

func smallPlan(rows int, shards []string) fit.Plan {
	return fit.Plan{Shape: choice.Shape{Rows: rows, Width: 32, Products: 16}, Shards: shards, Epochs: 4, Batch: 256, Rate: 0.005, Decay: 0.03}
}
