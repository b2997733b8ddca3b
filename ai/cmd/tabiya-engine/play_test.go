package main

import (
	"io"
	"strings"
	"testing"
)

func TestPlay(t *testing.T) {
	const (
		backRank  = "6k1/5ppp/8/8/8/8/8/R5K1 w - - 0 1"
		oneReply  = "7k/8/8/8/8/8/8/K5R1 w - - 0 1"
		lastMove  = "7k/8/8/8/8/8/8/K5R1 w - - 99 80"
		startFEN  = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"
		castle960 = "4k3/8/8/8/8/8/8/RK6 w A - 0 1"
	)
	for name, c := range map[string]struct {
		flags []string
		input string
		want  []string // in this order
	}{
		"as White":         {nil, "e4\nquit\n", []string{"You have White", "8 r n b", "Tabiya plays 1...", "2. > ", `[Black "Tabiya 1200"]`, "1. e4 "}},
		"as Black":         {[]string{"-side", "black"}, "undo\n", []string{"1 R N B K Q", "Tabiya plays 1. ", "1... > you have no move to take back"}},
		"take back":        {nil, "e4\r\nundo\r\nfen", []string{"Tabiya plays", startFEN}},
		"bad moves":        {nil, "e5\nwhat\n--\nfen\n", []string{"e5", "type help", "cannot pass", startFEN}},
		"win, then undo":   {[]string{"-fen", backRank}, "Ra8\nKf1\nundo\nfen\n", []string{"You win by checkmate. 1-0", "the game is over", backRank}},
		"lose":             {[]string{"-fen", backRank, "-side", "black", "-level", "max", "-think", "10ms"}, "", []string{"Ra8#", "Tabiya wins by checkmate. 1-0"}},
		"resign, and undo": {[]string{"-fen", oneReply}, "Kb1\nresign\nundo\n", []string{"Drawn: resignation. 1/2-1/2", "2. > ", "1. Kb1 Kh7 *"}},
		"resign":           {nil, "resign\n", []string{"Tabiya wins by resignation. 0-1"}},
		"fifty moves":      {[]string{"-fen", lastMove}, "Kb1\n", []string{"Drawn", "80. Kb1 1/2-1/2"}},
		"hint and moves":   {[]string{"-fen", backRank, "-think", "10ms"}, "hint\nmoves\n", []string{"Try Ra8#.", "Kf1 Kf2 Kg2"}},
		"Chess960":         {[]string{"-chess960", "-fen", castle960}, "O-O-O\n", []string{"1 . . K R", "Chess960", "1. O-O-O"}},
	} {
		t.Run(name, func(t *testing.T) {
			var out strings.Builder
			if err := play(append([]string{"-seed", "1"}, c.flags...), strings.NewReader(c.input), &out); err != nil {
				t.Fatal(err)
			}
			rest := out.String()
			for _, want := range c.want {
				var found bool
				if _, rest, found = strings.Cut(rest, want); !found {
					t.Fatalf("%q is missing or out of order in:\n%s", want, out.String())
				}
			}
		})
	}
}

func TestPlayNamesABadFlag(t *testing.T) {
	for args, want := range map[string]string{
		"-level 399":    `not "399"`,
		"-level strong": `not "strong"`,
		"-side green":   `not "green"`,
		"-think 0s":     "positive",
		"-fen 8/8":      "FEN",
		"black":         "-side black",
		"-colour black": "-colour",
	} {
		if err := play(strings.Fields(args), strings.NewReader(""), io.Discard); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("play %s: got %v, want an error with %s", args, err, want)
		}
	}
}
