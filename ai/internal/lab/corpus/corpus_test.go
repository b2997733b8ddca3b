package corpus

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/tabiya/tabiya/chess"
)

func exchange(timeControl string) Game {
	return Game{Ratings: [2]int{1000, 1500}, TimeControl: timeControl, moves: "e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7 Bxc6 dxc6 d3 Nd7"}
}

func TestBand(t *testing.T) {
	for _, c := range []struct {
		timeControl string
		rating      int
		want        string
	}{{"180+0", 1200, "Bxc6 d3"}, {"-", 1400, "dxc6 Nd7"}, {"180+0", 1250, ""}, {"120+1", 1000, ""}, {"ultrabullet", 1000, ""}} {
		var got []string
		for _, d := range Band([]Game{exchange(c.timeControl)}, c.rating) {
			got = append(got, d.Position.SAN(d.Played))
		}
		if strings.Join(got, " ") != c.want {
			t.Errorf("%s at %d: got %v, want %s", c.timeControl, c.rating, got, c.want)
		}
	}
}

func TestClocksAndResignations(t *testing.T) {
	game := Game{TimeControl: "180+2", Termination: "Normal", Result: chess.WhiteWins, moves: "e4 e5 Nf3 Qh4", clocks: "180 180 175 181"}
	var spent []time.Duration
	for d := range game.Replay() {
		spent = append(spent, d.Spent/time.Second)
	}
	if want := []time.Duration{0, 0, 7, 1, 0}; !slices.Equal(spent, want) || game.ResignedAt() != 3 {
		t.Errorf("spent %d, want %d; resigned at ply %d", spent, want, game.ResignedAt())
	}
}

func TestBerserk(t *testing.T) {
	for clocks, want := range map[string]bool{"300 150 298": true, "300 300 140": false, "": false} {
		if game := (Game{TimeControl: "300+0", clocks: clocks}); game.IsBerserk() != want {
			t.Errorf("with the clocks %q, want %v", clocks, want)
		}
	}
}

func TestWholeGamesAreHeldOut(t *testing.T) {
	folder := t.TempDir()
	write := func(name, text string) {
		var data bytes.Buffer
		if w := gzip.NewWriter(&data); strings.HasSuffix(name, ".gz") {
			fmt.Fprint(w, text)
			w.Close()
			text = data.String()
		}
		if err := os.WriteFile(filepath.Join(folder, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	if _, err := Read(folder); err == nil {
		t.Error("an empty folder was accepted")
	}
	var text strings.Builder
	start := chess.Start()
	for _, move := range start.Moves() {
		fmt.Fprintf(&text, "[WhiteElo \"900\"]\n[BlackElo \"900\"]\n\n1. %s e6 *\n\n", start.SAN(move))
	}
	write("games.pgn", text.String())
	write("again.pgn", text.String())
	write("heldout.tsv.gz", "held\t900\t900\t-\t1-0\tNormal\te4\t\n")
	c, err := Read(folder)
	if err != nil || len(c.HeldOut) < 2 || len(c.Fitting) <= len(c.HeldOut) || len(c.Fitting)+len(c.Tuning)+len(c.HeldOut) != 41 {
		t.Fatalf("%d to fit and %d held out, error %v", len(c.Fitting), len(c.HeldOut), err)
	}
	for _, game := range c.Fitting {
		if game.ID == "held" || slices.Contains(c.HeldOut, game) {
			t.Errorf("the game %s should be held out", game.ID)
		}
	}
	write("games-bad.tsv.gz", "id\tstrong\n")
	if _, err := Read(folder); err == nil || !strings.Contains(err.Error(), "games-bad.tsv.gz:1:") {
		t.Errorf("a bad line gave %v", err)
	}
}
