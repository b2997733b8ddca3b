package e2e

import (
	"regexp"
	"strings"
	"testing"

	"github.com/tabiya/tabiya/ai/uci"
	"github.com/tabiya/tabiya/wasm/e2e/internal/harness"
)

func TestACharacterPlaysItsOpening(t *testing.T) {
	tab := home(t)
	tab.Press("New game")
	tab.Press("Duchess 800")
	tab.WaitText("Scandinavian Defence")
	tab.Press("Start game")
	tab.Find(".player .portrait")
	tab.Play("e2e4")
	expectPGN(t, tab, "1. e4 d5")
}

func TestALevelPlaysInTheWorkerAsItDoesNatively(t *testing.T) {
	t.Parallel()
	site, tab := browser.NewSite(), browser.NewTab(t)
	tab.Visit(site.Page(""))
	tab.Do(`const worker = ` + newEngine + `;
		window.ask = (lines) => new Promise((resolve) => {
			const heard = [];
			worker.onmessage = ({ data }) => heard.push(data) && data.startsWith("bestmove") && resolve(heard.join("\n"));
			for (const line of lines) worker.postMessage(line);
		})`)
	decision := regexp.MustCompile(`info string manner .*\nbestmove (\w+)`)
	position := "position startpos moves"
	for ply := range 30 {
		lines := []string{
			"setoption name UCI_LimitStrength value true", "setoption name UCI_Elo value " + []string{"900", "2100"}[ply%2],
			"setoption name Manners value true", "setoption name Seed value 7", position, "go wtime 90000 btime 20000",
		}
		var native strings.Builder
		if err := uci.Run(strings.NewReader(strings.Join(lines, "\n")), &native); err != nil {
			t.Fatal(err)
		}
		want, got := decision.FindStringSubmatch(native.String()), decision.FindString(tab.String(`ask(`+harness.Quote(lines)+`)`))
		if want == nil || got != want[0] {
			t.Fatalf("%s: the worker said %q, and the native engine %q", position, got, native.String())
		}
		position += " " + want[1]
	}
}
