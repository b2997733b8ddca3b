package pgn_test

import (
	"encoding/json"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/chess/pgn"
)

func publicPath(t testing.TB, name string) string {
	t.Helper()
	folder := os.Getenv("TABIYA_DATA")
	if folder == "" {
		t.Skip("TABIYA_DATA is not set")
	}
	return filepath.Join(folder, name)
}

func publicFile(t testing.TB, name string) string {
	t.Helper()
	data, err := os.ReadFile(publicPath(t, name))
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// realDamage holds the faults in the public files. Both are illegal moves.
var realDamage = map[string]string{
	"handmade-bare-cr.pgn": `game 1, line 3: illegal move "e5"`,
	"handtyped-hayes.pgn":  `game 1, line 14: illegal move "Kg6"`,
}

func TestPublicFiles(t *testing.T) {
	paths, _ := filepath.Glob(publicPath(t, "pgn/*.pgn"))
	if len(paths) == 0 {
		t.Fatal("there are no public PGN files")
	}
	for _, path := range paths {
		name := filepath.Base(path)
		t.Run(name, func(t *testing.T) {
			text := publicFile(t, "pgn/"+name)
			games, damage := readAll(t, strings.NewReader(text))
			if events := strings.Count(text, "[Event "); events > 0 && len(games)+len(damage) != events {
				t.Errorf("%d games and %d damaged, but %d Event tags", len(games), len(damage), events)
			}
			if want, damaged := realDamage[name]; damaged && (len(damage) != 1 || !strings.HasPrefix(damage[0].Error(), want)) || !damaged && damage != nil {
				t.Errorf("the damage is %v, want %q", damage, want)
			}
			games = games[:min(len(games), 40)]
			for _, game := range games {
				back := checkRoundTrip(t, game)
				for _, tag := range game.Tags {
					got := back.Tags.Get(tag.Name)
					if tag.Name == "Termination" && (strings.ToLower(tag.Value) == got || back.Tags.Get("TerminationDetails") == tag.Value) {
						continue
					}
					if got != tag.Value && tag != (chess.Tag{Name: "Result", Value: "*"}) {
						t.Errorf("%v reads back as %q", tag, got)
					}
				}
			}
			checkWithPGNExtract(t, games)
		})
	}
}

func TestPGNExtractAcceptsWhatIsWritten(t *testing.T) {
	games := []*chess.Game{mustParse(t, annotated), mustParse(t, `[Variant "Chess960"] 1. Nf3 Nf6 2. g3 g6 3. Bg2 Bg7 4. O-O`)}
	random := rand.New(rand.NewPCG(7, 8))
	for range 50 {
		games = append(games, randomGame(t, random))
	}
	checkWithPGNExtract(t, games)
}

// checkWithPGNExtract has pgn-extract replay the games as written. It must make
// no complaint, and end each in the same position.
func checkWithPGNExtract(t *testing.T, games []*chess.Game) {
	t.Helper()
	if _, err := exec.LookPath("pgn-extract"); err != nil {
		t.Skip("pgn-extract is not on PATH; make test installs it")
	}
	var input, complaints strings.Builder
	for _, game := range games {
		if err := pgn.Write(&input, game); err != nil {
			t.Fatal(err)
		}
	}
	extract := exec.CommandContext(t.Context(), "pgn-extract", "--quiet", "--allownullmoves", "-C", "-V", "-F", "-w1000000")
	extract.Stdin, extract.Stderr = strings.NewReader(input.String()), &complaints
	output, err := extract.Output()
	if err != nil || complaints.Len() > 0 {
		t.Fatalf("pgn-extract: %v\n%.2000s", err, complaints.String())
	}
	rest := string(output)
	for i, game := range games {
		end := game.End().Position()
		if game.End() == game.Root() {
			continue
		}
		var found bool
		if _, rest, found = strings.Cut(rest, strings.Join(strings.Fields(end.FEN())[:2], " ")); !found {
			t.Fatalf("pgn-extract does not end game %d in %s", i+1, end.FEN())
		}
	}
}

// knownFault is an input that has tripped another chess program.
type knownFault struct {
	ID, Input, Expect, Variant, Event string
	Type                              string            `json:"input_type"`
	StartFEN                          string            `json:"start_fen"`
	SAN                               string            `json:"expect_san"`
	Tags                              map[string]string `json:"expect_tags"`
}

func TestKnownFaults(t *testing.T) {
	var faults []knownFault
	if err := json.Unmarshal([]byte(publicFile(t, "../known-faults.json")), &faults); err != nil {
		t.Fatal(err)
	}
	for _, fault := range faults {
		if fault.Type != "ui" {
			t.Run(fault.ID, fault.check)
		}
	}
}

func (f knownFault) check(t *testing.T) {
	text := f.Input
	switch f.Type {
	case "fen":
		text = `[FEN "` + f.Input + `"]`
	case "moves":
		text = `[FEN "` + f.StartFEN + `"] [Variant "` + f.Variant + `"] ` + f.Input
	}
	game, err := pgn.Parse(text)
	if why, refused := strings.CutPrefix(f.Expect, "error: "); refused || err != nil {
		for word := range strings.FieldsSeq(why) {
			if !refused || err == nil || !strings.Contains(err.Error(), word) {
				t.Fatalf("got %v, want %s", err, f.Expect)
			}
		}
		return
	}
	end := game.End()
	if words, isOutcome := strings.CutPrefix(f.Expect, "outcome: "); isOutcome {
		f.checkOutcome(t, end, strings.ReplaceAll(words, "fifty-move", "fifty moves"))
	} else if p := end.Position(); p.FEN() != f.Expect || f.SAN != "" && end.SAN() != f.SAN {
		t.Errorf("%s gives %s, want %s", end.SAN(), p.FEN(), f.Expect)
	}
	for name, want := range f.Tags {
		if got := game.Tags.Get(name); got != want {
			t.Errorf("%s is %q, want %q", name, got, want)
		}
	}
}

// checkOutcome holds the end of a game to a description in words.
func (f knownFault) checkOutcome(t *testing.T, end *chess.Node, words string) {
	t.Helper()
	got := end.Outcome()
	name := got.Result.String() + ", " + got.Reason.String()
	switch {
	case f.Event != "":
		name = end.Timeout(chess.Black).Result.String()
	case strings.Contains(words, "claimable"):
		if got.Over() || end.Parent().Claim().Over() || end.Parent().ClaimAfter(end.Move()) != end.Claim() {
			t.Errorf("the draw is automatic, or claimable at the wrong time")
		}
		name = end.Claim().Reason.String()
	}
	if !strings.HasPrefix(strings.ReplaceAll(words, "automatic ", ""), name) {
		t.Errorf("got %s, want %s", name, words)
	}
}
