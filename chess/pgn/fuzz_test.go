package pgn_test

import (
	"errors"
	"io"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/chess/pgn"
)

// FuzzPGN checks that any input gives games or proper errors, that salvage agrees
// with strict reading, and that each game is the same after it is written and read again.
func FuzzPGN(f *testing.F) {
	for _, seed := range []string{
		annotated,
		"Title\r\n\r\n[White \"a \\\"b\\\"\"][Black \"c]\r\n1.e2-e4 e5!? 2.♘f3± ; note\r\n½-½ {after}\r\n1. d4 Z0 *",
		"[Variant \"Fischerandom\"]\n[FEN \"rk2r3/1P6/8/8/8/8/8/RK2R3 b EAea - 0 9\"]\n9... 0-0 10. bxa8(Q) *",
		"\xff\xfe1\x00.\x00e\x004\x00",
		"[Event \"caf\xe9\"]\n% escaped\n1. e4 {never closed\n[Event \"b\"]\n1. d4 ((1. c4) {x}) {[%intro] y\n\n z\u200b\nw} d5 1-0",
		"[Termination \"a won on time\"][TimeControl \"2/60:9+1\"] 1. e4 {[#] [%emt 1] @@StartBracket@@} (1. d4) {x} 1-0",
		"1. е4 e5 2. Ce2 Крe7 (2... Pf6 3. Dxe5)",
	} {
		f.Add(seed)
	}
	for _, table := range []map[string]string{copiedPositions, mailedGames, damagedGames} {
		for seed := range table {
			f.Add(seed)
		}
	}
	f.Fuzz(func(t *testing.T, text string) {
		r := pgn.NewReader(strings.NewReader(text))
		for count := 0; count <= len(text); count++ {
			entry, err := r.Skim()
			_, foreign := errors.AsType[pgn.Fault](err)
			switch {
			case err == nil && entry.Number == count+1:
				checkEntry(t, entry)
			case count == 0 && (foreign || errors.Is(err, pgn.ErrNoChess)), count > 0 && errors.Is(err, io.EOF):
				return
			default:
				t.Fatalf("after %d games: %v", count, err)
			}
		}
		t.Fatal("there are more games than bytes")
	})
}

func checkEntry(t *testing.T, entry pgn.Entry) {
	t.Helper()
	_, strict := entry.Game()
	game, report, err := entry.Read(pgn.Options{Salvage: true})
	if (strict == nil) != (err == nil && report.Omissions == nil) {
		t.Fatalf("strict reading gives %v, but salvage %v and %v", strict, err, report.Omissions)
	}
	if damage, ok := errors.AsType[*pgn.GameError](strict); strict != nil && (!ok || damage.Game != entry.Number || damage.Line < 1) {
		t.Fatalf("the error is %#v", strict)
	}
	if err != nil {
		return
	}
	checkRoundTrip(t, game)
	if left, _ := pgn.TimeLeft(game, game.End(), chess.White); left < 0 {
		t.Fatalf("White has %v left", left)
	}
	for _, alphabet := range report.Alphabets {
		if again, _, err := entry.Read(pgn.Options{Salvage: true, Alphabet: alphabet}); err != nil || !slices.Equal(dump(again), dump(game)) {
			t.Fatalf("in %v, which the report names, the game differs: %v", alphabet, err)
		}
	}
}

// FuzzMailedGame writes a random game as a person might, from a position copied in
// some way, and checks that no other game comes of reading it.
func FuzzMailedGame(f *testing.F) {
	for seed := range uint64(200) {
		f.Add(seed, uint8(seed), uint8(seed/3), uint32(seed*seed*seed))
	}
	f.Fuzz(func(t *testing.T, seed uint64, before, plies uint8, habits uint32) {
		pick := func(choices ...string) string {
			choice := choices[int(habits)%len(choices)]
			habits /= uint32(len(choices))
			return choice
		}
		random := rand.New(rand.NewPCG(seed, 0))
		start, text := chess.Start(), pick("", "Dear Bo,\n\nhere it is:\n", "```\n")
		if before%2 == 1 {
			start = playAtRandom(random, start, before).End().Position()
			start = chess.MustParseFEN(start.FEN())
			text += pick("", "FEN: ", "position fen ", "lichess.org/analysis/") + strings.ReplaceAll(start.FEN(), " ", pick(" ", "_", "%20", "\n")) + "\n"
		}
		game := playAtRandom(random, start, plies%60+2)
		letters := strings.Fields(pick("K Q R B N", "K D T L S", "R D T A C", "R D T F C", "K D T L P", "R D T B C", "K H W G S", "K V B F H", "Кр Ф Л С К"))
		spell := strings.NewReplacer("K", letters[0], "Q", letters[1], "R", letters[2], "B", letters[3], "N", letters[4], "x", pick("x", ":"))
		dot, gap := pick(". ", ".", ") ", "- ", " "), pick(" ", "\n", ", ")
		for _, node := range game.MainLine() {
			if position := node.Parent().Position(); position.Turn() == chess.White {
				text += strconv.Itoa(position.FullMove()) + dot
			}
			text += spell.Replace(node.SAN()) + gap
		}
		text = strings.ReplaceAll(text+pick("", "*", "\n\nSent from my desk"), "\n", pick("\n", "\r\n", "\n> "))

		got, report, err := read(t, text, pgn.Options{})
		if doubt, ok := errors.AsType[*pgn.AlphabetError](err); ok {
			for _, reading := range doubt.Readings {
				got, _, err = read(t, text, pgn.Options{Alphabet: reading.Alphabets[0]})
				if err != nil || pgn.Format(got) == pgn.Format(game) {
					break
				}
			}
		} else if err == nil && report.Alphabets == nil && letters[1] != "Q" && strings.ContainsAny(strings.Join(letters, ""), "RBP") {
			return // The text may be another game in English, which comes first.
		}
		if err != nil || got.Root().Position() != start || movetext(got) != movetext(game) {
			t.Fatalf("%q is not read as %s: %v", text, pgn.Format(game), err)
		}
	})
}

func playAtRandom(random *rand.Rand, position chess.Position, plies uint8) *chess.Game {
	game := chess.NewGame(position)
	for node := game.Root(); plies > 0 && len(position.Moves()) > 0; plies-- {
		moves := position.Moves()
		node, _ = node.Add(moves[random.IntN(len(moves))])
		position = node.Position()
	}
	return game
}
