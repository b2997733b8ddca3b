package people

import (
	"cmp"
	"context"
	"slices"

	"github.com/tabiya/tabiya/ai/internal/choice"
	"github.com/tabiya/tabiya/ai/internal/human/sight"
	"github.com/tabiya/tabiya/ai/internal/lab/corpus"
	"github.com/tabiya/tabiya/ai/internal/lab/fit"
	"github.com/tabiya/tabiya/chess"
)

// A Design is the size of the look network and of its training.
type Design struct {
	Width, Products, Hidden int
	Games, Epochs           int
	Rate, Decay             float64
}

func (d Design) shape(rows int) choice.Shape {
	return choice.Shape{Rows: rows, Width: d.Width, Products: d.Products, Hidden: d.Hidden}
}

// Shipped is the design of the network that the levels play with.
var Shipped = Design{Width: 96, Products: 32, Hidden: 64, Games: 42_500, Epochs: 3, Rate: 0.003, Decay: 0.1}

// glanceGames is how many games the glance network learns from. It is too small to use more.
const glanceGames = 12_000

// moveGames selects the games whose moves are learnt, in a random order.
func moveGames(all []corpus.Game) []corpus.Game {
	games := slices.DeleteFunc(slices.Clone(all), func(g corpus.Game) bool {
		share := 1.0
		switch {
		case min(g.Ratings[0], g.Ratings[1]) > 2600 || g.IsBullet() && !g.HasClocks():
			share = 0
		case g.IsBullet(): // kept only to show what haste does
			share = 0.08
		case g.FewPlayers:
			share = 0.3
		}
		return g.Lot("share") >= share
	})
	return shuffled(games)
}

func shuffled(games []corpus.Game) []corpus.Game {
	slices.SortFunc(games, func(a, b corpus.Game) int { return cmp.Compare(a.Lot("order"), b.Lot("order")) })
	return games
}

// turn orders games so that, if not all are used, those left out are of the commonest ratings.
func turn(g *corpus.Game) float64 {
	if g.Ratings[0]+g.Ratings[1] < 2*1300 {
		return g.Lot("turn") * 0.55
	}
	return g.Lot("turn")
}

// eachMove surveys each of a game's moves that is worth learning, and says which was played.
func eachMove(game *corpus.Game, scene *sight.Scene, visit func(played int)) {
	for d := range game.Replay() {
		// The first plies are much the same in every game, and the book knows them.
		if d.Played == chess.NoMove || float64(len(d.Earlier)+2) < 10*game.Lot("opening") {
			continue
		}
		situation := &d.Situation
		if game.Lot("bare") < 0.02 { // positions also come without their moves
			situation = &sight.Situation{Position: d.Position}
		}
		scene.Survey(situation, d.Player)
		if len(scene.Moves) > 1 {
			visit(slices.Index(scene.Moves, d.Played))
		}
	}
}

// startScene is for asking a question, to learn how many rows it has.
func startScene() *sight.Scene {
	scene := new(sight.Scene)
	scene.Survey(&sight.Situation{Position: chess.Start()}, sight.Player{})
	return scene
}

// Glance fits the network that picks the candidates.
func (w *Workshop) Glance(ctx context.Context) (*choice.Network, error) {
	games, scene := moveGames(w.Corpus.Fitting), startScene()
	scene.Glance()
	shape := choice.Shape{Rows: scene.Rows(), Width: 32, Products: 8}
	shards, err := w.shards(ctx, "glance", games[max(len(games)-glanceGames, 0):], func(game *corpus.Game, shard *fit.Shard) {
		eachMove(game, scene, func(played int) { shard.Add(fit.Example{Question: scene.Glance(), Chosen: played}) })
	})
	if err != nil {
		return nil, err
	}
	return w.fit(ctx, "glance", fit.Plan{Shape: shape, Shards: shards, Epochs: 3, Batch: 512, Rate: 0.006, Decay: 0.03})
}

// Look fits the network that weighs the candidates.
func (w *Workshop) Look(ctx context.Context, glance *choice.Network, design Design) (*choice.Network, error) {
	games, scene := moveGames(w.Corpus.Fitting), startScene()
	look := func() (choice.Question, []int) {
		appeal := glance.Logits(scene.Glance())
		choice.Normalize(appeal)
		return scene.Look(appeal)
	}
	look()
	shape := design.shape(scene.Rows())
	slices.SortStableFunc(games, func(a, b corpus.Game) int { return cmp.Compare(turn(&a), turn(&b)) })
	games = games[:min(len(games), max(design.Games/gamesPerShard, 1)*gamesPerShard)]
	shards, err := w.shards(ctx, "look", games, func(game *corpus.Game, shard *fit.Shard) {
		eachMove(game, scene, func(played int) {
			question, candidates := look()
			chosen := slices.Index(candidates, played)
			if chosen < 0 {
				chosen = len(candidates)
			}
			shard.Add(fit.Example{Question: question, Chosen: chosen})
		})
	})
	if err != nil {
		return nil, err
	}
	return w.fit(ctx, "look", fit.Plan{Shape: shape, Shards: shards, Epochs: design.Epochs, Batch: 1024, Rate: design.Rate, Decay: design.Decay})
}
