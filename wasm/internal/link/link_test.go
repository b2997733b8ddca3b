package link_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/chess/pgn"
	"github.com/tabiya/tabiya/wasm/internal/link"
	"github.com/tabiya/tabiya/wasm/internal/store"
)

// The examples in docs/storage.md, which every later version must read.
const (
	versionOne = "#play=1.MS4gZTQgKg.3c0d4aa9"
	versionTwo = "#play=2.b.c2VlZCA3CgoBwQL1AzIwMjYuMTIuMjUEPwX2BvYHKiJdCgoADA.54beba9f"
)

func TestVersionOne(t *testing.T) {
	want := link.Link{Purpose: link.Play, Data: "1. e4 *", VersionOne: true}
	for _, fragment := range []string{versionOne, versionOne + ").", versionOne + "!"} {
		if got, err := link.Parse(fragment); err != nil || got != want {
			t.Errorf("%s gives %+v, %v", fragment, got, err)
		}
	}
}

func TestVersionTwo(t *testing.T) {
	l, err := link.Parse(versionTwo)
	if err != nil || l.Purpose != link.Play || l.Side != chess.Black {
		t.Fatalf("got %+v, %v", l, err)
	}
	contents := store.Parse(l.Data)
	game, err := link.Unpack(contents.Body)
	if err != nil || contents.Int("seed") != 7 || pgn.Format(game) != pgn.Format(parse(t, casual+"1. e4 *")) {
		t.Errorf("got %q, %v", l.Data, err)
	}
}

const casual = `[Event "Casual game"] [Site "Tabiya"] [Date "2026.12.25"] [White "Player"] [Black "Player"] `

func parse(t *testing.T, text string) *chess.Game {
	t.Helper()
	game, err := pgn.Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	return game
}

func TestRoundTrip(t *testing.T) {
	want := link.Link{Purpose: link.Look, Side: chess.Black, Route: "33 31:2 7:1", Data: "\x00\xff?>>~ #&=%"}
	if got, err := link.Parse(want.Fragment()); err != nil || got != want {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestEveryCutAndChangeIsNoticed(t *testing.T) {
	for _, whole := range []string{versionOne, versionTwo} {
		for at := len("#play"); at < len(whole); at++ {
			if _, err := link.Parse(whole[:at]); !link.Is(whole[:at]) || !errors.Is(err, link.ErrDamaged) {
				t.Errorf("%s gives %v", whole[:at], err)
			}
			if _, err := link.Parse(whole[:at] + "~" + whole[at+1:]); err == nil {
				t.Errorf("a change at %d of %s goes unnoticed", at, whole)
			}
		}
	}
}

func TestOtherFragments(t *testing.T) {
	for fragment, want := range map[string]string{
		"#game=3.anything": "newer version",
		"#game=x.y.z":      "damaged",
		strings.Replace(versionOne, "ZTQ", "ZDQ", 1):    "damaged",
		strings.Replace(versionOne, "play", "solve", 1): "damaged",
		strings.Replace(versionTwo, "play", "match", 1): "damaged",
	} {
		if _, err := link.Parse(fragment); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%s gives %v, want %s", fragment, err, want)
		}
	}
	for _, fragment := range []string{"", "#", "#players", "#about=play", "#match"} {
		if link.Is(fragment) {
			t.Errorf("%q is taken for a link", fragment)
		}
	}
}

func TestPastedLinks(t *testing.T) {
	for text, want := range map[string]string{
		" https://example.org/chess/" + versionOne + "\n":                     versionOne,
		"https://example.org/" + versionOne[:12] + "\r\n  " + versionOne[12:]: versionOne,
		"1. f3 e5 2. g4 Qh4#":            "",
		"1. e4 {see " + versionOne + "}": "",
	} {
		if got := link.In(text); got != want {
			t.Errorf("%q holds %q, want %q", text, got, want)
		}
	}
}

func checkPacking(t *testing.T, game *chess.Game) {
	t.Helper()
	got, err := link.Unpack(link.Pack(game))
	if err != nil || pgn.Format(got) != pgn.Format(game) || got.Outcome() != game.Outcome() {
		t.Errorf("%s\ngives %v, %v", pgn.Format(game), got, err)
	}
}

func TestPackingLosesNothing(t *testing.T) {
	for _, text := range []string{
		casual + "*",
		casual + `[Result "1/2-1/2"] [Termination "agreement"] 1. e4 1/2-1/2`,
		"[White \"Polgár \\\"Player\\\" \x01\"] [Zebra \"]\"] 1. e4 {Tabiya\n\nnormal} (1. d4 $1) e5 *",
		"1. e4 -- 2. d4 *",
		"1. f3 e5 2. g4 Qh4#",
		`[FEN "4k3/P7/8/8/8/8/8/R3K3 w Q - 0 9"] 9. O-O-O Ke7 10. a8=N`,
		`[Variant "Chess960"] [FEN "4k3/8/8/8/8/8/8/5KR1 w G - 0 1"] 1. O-O`,
	} {
		checkPacking(t, parse(t, text))
	}
}

func randomGame(random *rand.Rand, tags chess.Tags, plies int) *chess.Game {
	game := chess.NewGame(chess.Start())
	game.Tags = tags
	for end := game.Root(); end.Ply() < plies && !end.Outcome().Over(); {
		position := end.Position()
		moves := position.Moves()
		end, _ = end.Add(moves[random.IntN(len(moves))])
	}
	return game
}

func TestFortyMovesFitInFourHundredCharacters(t *testing.T) {
	random, tags := rand.New(rand.NewPCG(1, 2)), parse(t, casual+"*").Tags
	for range 50 {
		game := randomGame(random, tags, 80)
		checkPacking(t, game)
		if fragment := (link.Link{Purpose: link.Play, Data: link.Pack(game)}).Fragment(); len(fragment) > 400 {
			t.Errorf("%s has %d characters", fragment, len(fragment))
		}
	}
}

func TestUnpackRefusesAMoveThatIsNotThere(t *testing.T) {
	start, mate := link.Pack(parse(t, casual)), link.Pack(parse(t, `[FEN "k6R/8/K7/8/8/8/8/8 b - - 0 1"]`))
	for _, damaged := range []string{mate + "\x01", start + "\x15", start + strings.Repeat("\xff", link.MaxContents)} {
		if _, err := link.Unpack(damaged); !errors.Is(err, link.ErrDamaged) {
			t.Errorf("%.80q gives %v", damaged, err)
		}
	}
}
