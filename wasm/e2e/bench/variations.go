package main

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/chromedp/chromedp/kb"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/e2e/internal/harness"
)

// timeKeys times each key, from when the browser took it until the next frame has been painted.
const timeKeys = `window.latencies = [];
	addEventListener("keydown", ({ timeStamp }) => requestAnimationFrame(() => {
		const { port1, port2 } = new MessageChannel();
		port1.onmessage = () => latencies.push(performance.now() - timeStamp);
		port2.postMessage(0);
	}), true)`

// measureVariations walks about a large repertoire, and adds to it.
func measureVariations(b *bench) {
	const variations, steps, additions = 2873, 120, 30
	random := rand.New(rand.NewPCG(1, 1))
	game := repertoire(variations, random)
	tab := b.analysing(game)
	tab.Do(timeKeys)
	tab.Press("First move")
	for step := range steps {
		if step%3 == 2 {
			tab.Keys(kb.ArrowDown, kb.ModifierShift)
		} else {
			tab.Keys([]string{kb.ArrowRight, kb.Home}[step%30/28])
		}
		tab.Expect(`latencies.length`, fmt.Sprint(step+1))
	}
	b.reportSlowest(fmt.Sprint("a step among ", variations, " variations"), harness.Eval[[]float64](tab, `latencies`))

	// The game is saved in a later task, which shows among the stalls.
	tab.Do(watchForStalls)
	var times []float64
	for _, node := range game.MainLine()[:additions] {
		position := node.Position()
		tab.Do(fmt.Sprintf(`await sleep(300); await board.goTo(%d); await sleep(200)`, node.Ply()))
		times = append(times, harness.Eval[float64](tab, fmt.Sprintf(`(async (start) => {
			await board.move(%q);
			await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
			return performance.now() - start;
		})(performance.now())`, position.UCI(untried(node, random)))))
	}
	b.reportSlowest("adding a variation to them", times)
	b.reportStalls("tasks over 50 ms meanwhile", harness.Eval[[]float64](tab, `stalls`), "saving included")
}

func (b *bench) reportSlowest(what string, times []float64) {
	b.report(what, milliseconds(slices.Max(times)), fmt.Sprintf("slowest of %d; target: at most 50 ms; median %s", len(times), milliseconds(percentile(times, 50))))
}

// repertoire is a game of thirty moves with so many variations, of four plies each, nested at random.
func repertoire(variations int, random *rand.Rand) *chess.Game {
	game := randomGame(60)
	nodes := game.MainLine()
	for variations > 0 {
		node := nodes[random.IntN(len(nodes))]
		if node.Next() == nil || untried(node, random) == chess.NoMove {
			continue
		}
		for range 4 {
			if move := untried(node, random); move != chess.NoMove {
				node, _ = node.Play(move) // The move is legal.
				nodes = append(nodes, node)
			}
		}
		variations--
	}
	return game
}

// untried is a legal move that node has no child for, or NoMove.
func untried(node *chess.Node, random *rand.Rand) chess.Move {
	position := node.Position()
	moves := slices.DeleteFunc(position.Moves(), func(move chess.Move) bool {
		return slices.ContainsFunc(node.Children(), func(child *chess.Node) bool { return child.Move() == move })
	})
	if len(moves) == 0 {
		return chess.NoMove
	}
	return moves[random.IntN(len(moves))]
}
