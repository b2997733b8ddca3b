package main

import (
	"bufio"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/tabiya/tabiya/ai/uci"
	"github.com/tabiya/tabiya/chess/pgn"
)

// TestMain lets the test program stand in for an engine, when it is run by
// one of the names below.
func TestMain(m *testing.M) {
	switch name := filepath.Base(os.Args[0]); name {
	case "sound":
		if uci.Run(os.Stdin, os.Stdout) != nil {
			os.Exit(1)
		}
	case "cheat", "crash":
		for lines := bufio.NewScanner(os.Stdin); lines.Scan(); {
			word, _, _ := strings.Cut(lines.Text(), " ")
			if word == "go" && name == "crash" {
				return
			}
			fmt.Println(map[string]string{"uci": "uciok", "isready": "readyok", "go": "bestmove a1a1"}[word])
		}
	default:
		m.Run()
	}
}

func standIn(t *testing.T, name string) string {
	t.Helper()
	self, err := os.Executable()
	path := filepath.Join(t.TempDir(), name)
	if err != nil || os.Symlink(self, path) != nil {
		t.Skip("cannot link to the test program")
	}
	return path
}

func fileWith(t *testing.T, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "file")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

// expectLab runs the lab, and looks for each wanted text in its output or its error.
func expectLab(t *testing.T, args []string, wanted ...string) {
	t.Helper()
	var out strings.Builder
	err := run(t.Context(), args, &out)
	for _, want := range wanted {
		if got := fmt.Sprint(out.String(), err); !strings.Contains(got, want) {
			t.Errorf("%v: want %q in\n%s", args, want, got)
		}
	}
}

func TestMatchSwapsColoursAndRecordsGames(t *testing.T) {
	engine, games := standIn(t, "sound"), fileWith(t, "")
	whiteMates := fileWith(t, "7k/8/5K2/8/8/8/8/R7 w - -\n")
	expectLab(t, []string{"match", "-openings", whiteMates, "-games", "4", "-concurrency", "2", "-clock", "1m", "-depth", "8", "-pgn", games, engine, engine + ",Hash=1"},
		"4 games: +2 =0 -2", "losses on time: 0")
	text, err := os.ReadFile(games)
	if err != nil {
		t.Fatal(err)
	}
	if game, err := pgn.Parse(string(text)); err != nil || len(game.MainLine()) != 3 || strings.Count(string(text), `[Result "1-0"]`) != 4 {
		t.Errorf("%v in\n%s", err, text)
	}
}

func TestMatchChargesFaultsToTheirMaker(t *testing.T) {
	engine, start := standIn(t, "sound"), fileWith(t, "4k3/pppp4/8/8/8/8/PPPP4/4K3 w - -")
	match := []string{"match", "-openings", start, "-games", "2", "-depth", "1"}
	expectLab(t, append(match, engine, standIn(t, "cheat")), "+2 =0 -0", `illegal move "a1a1"`)
	expectLab(t, append(match, standIn(t, "crash"), engine), "+0 =0 -2", "has exited")
	expectLab(t, append(match, "-clock", "1ns", engine, engine), "+1 =0 -1", "lost on time")
	expectLab(t, append(match, engine, engine+",Tea=1"), `no option "Tea"`)
	expectLab(t, append(match, engine), "usage")
}

func TestEPD(t *testing.T) {
	const backRank = "6k1/5ppp/8/8/8/8/8/R3K3 w - - "
	engine := standIn(t, "sound")
	problems := fileWith(t, backRank+"bm Ra8#;\n"+backRank+"0 1 bm #1;\n"+backRank+`am Ra8; id "trap";`+"\n"+backRank+"bm #2;")
	expectLab(t, []string{"epd", "-depth", "3", "-concurrency", "2", engine, problems}, "missed trap", "missed line 4", "solved 2 of 4")
	expectLab(t, []string{"epd", engine, fileWith(t, "\n"+backRank+"bm Qa8;")}, "file:2:")
}

func TestEndings(t *testing.T) {
	engine := standIn(t, "sound")
	expectLab(t, []string{"endings", "-only", "KRK,KPK", "-games", "2", "-nodes", "8000", engine}, "KRK: 2 mates in 2 games", "KPK: 2 mates in 2 games")
	expectLab(t, []string{"endings", "-only", "KPK", "-games", "6", engine + ",UCI_LimitStrength=true,UCI_Elo=400,Seed=1"}, "drawn after")
	expectLab(t, []string{"endings", "-only", "KRK", standIn(t, "cheat")}, "a1a1")
	expectLab(t, []string{"endings", "-only", "KNK", engine}, `"KNK" is not one of`)
}

func TestDataIsLabelledByAnyEngine(t *testing.T) {
	path := fileWith(t, "")
	data := []string{"data", "-out", path, "-positions", "1", "-workers", "1", "-skip", "1", "-engine"}
	expectLab(t, append(data, standIn(t, "crash")), "has exited")
	expectLab(t, []string{"train", "-data", path}, "0 positions are too few")
	expectLab(t, append(data, standIn(t, "sound")+",Hash=1"), "holds at least 1 positions")
	expectLab(t, append(data, "no-such-engine"), "holds at least 1 positions")
}

func TestDataAndTrainNameWhatIsWrong(t *testing.T) {
	path := fileWith(t, "")
	expectLab(t, []string{"data", "-out", path, "-workers", "0"}, "-workers at least 1")
	expectLab(t, []string{"train", "-data", path, "-from", path}, "not a Tabiya network")
	for _, command := range []string{"data", "train", "network", "bench"} {
		expectLab(t, []string{command, "my.bin"}, `takes only flags, not "my.bin"`)
	}
}
