package pgn_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/chess/pgn"
)

const (
	board     = "4k2r/6pp/8/3pP3/8/8/6PP/R3K3"
	boardOnly = "6k1/5ppp/8/8/8/8/5PPP/3R2K1"
)

// describeAll returns each game's FEN tag, if it has one, and its moves.
func describeAll(t *testing.T, text string) string {
	t.Helper()
	games, damage := readAll(t, strings.NewReader(text))
	var all []string
	for _, game := range games {
		start, moves := game.Root().Position(), movetext(checkRoundTrip(t, game))
		if start != chess.Start() {
			moves = strings.NewReplacer(board, "A", boardOnly, "B").Replace(start.FEN()) + " " + moves
		}
		all = append(all, moves)
	}
	for _, fault := range damage {
		all = append(all, "damaged at "+fault.Token)
	}
	return strings.Join(all, "|")
}

var copiedPositions = map[string]string{
	board:                         "A w Qk - 0 1 *",
	board + " b":                  "A b Qk - 0 1 *",
	board + " w -":                "A w - - 0 1 *",
	board + " k d6":               "A w k d6 0 1 *",
	board + " b 3 20":             "A b Qk - 3 20 *",
	board + " w Q 3 20":           "A w Q - 3 20 *",
	board + " w Ah d6 0 9":        "A w Qk d6 0 9 *",
	board + " b - - - -":          "A b - - 0 1 *",
	board + "/ b – – 3 20":        "A b - - 3 20 *",
	"(" + board + " b - - 3 20).": "A b - - 3 20 *",
	"«" + board + ", b, Q, -»":    "A b Q - 0 1 *",
	"**`" + board + " b`**":       "A b Qk - 0 1 *",
	"{" + board + " b}":           "A b Qk - 0 1 *",
	`{"fen": "` + board + ` b"}`:  "A b Qk - 0 1 *",
	board + " Black":              "A b Qk - 0 1 *",
	board + " Black is lost":      "A w Qk - 0 1 *",
	"FEN:" + board + " b":         "A b Qk - 0 1 *",
	"[fen]" + board + " b[/fen]":  "A b Qk - 0 1 *",
	`[FEN "` + board + ` b"]`:     "A b Qk - 0 1 *",
	"Black to move: " + board:     "A b Qk - 0 1 *",
	board + "\nBlack to play":     "A b Qk - 0 1 *",
	"4k3/8/8/8/8/8/8/K3R3":        "4k3/8/8/8/8/8/8/K3R3 b - - 0 1 *",

	"4k2r/6pp/8/\n3pP3/8/8/6PP/R3K3 w Q\nd6 0 9":  "A w Q d6 0 9 *",
	"> 4k2r/6pp/8/3p\n> P3/8/8/6PP/R3K3\n> b Q -": "A b Q - 0 1 *",
	board + " b Q\nk - 3 20":                      "A b Qk - 3 20 *",
	board + "\n\nb Q - 3 20":                      "A b Q - 3 20 *",
	board + "\n\n- 3 pawns up":                    "A w Qk - 0 1 *",
	board + `\_b\_Q`:                              "A b Q - 0 1 *",
	"FEN;" + board:                                "A w Qk - 0 1 *",
	strings.ReplaceAll(board, "/", " / ") + " b":  "A b Qk - 0 1 *",

	"https://lichess.org/editor/" + board + "_b_Q_-_3_20?color=white":                                   "A b Q - 3 20 *",
	"lichess.org/analysis/standard/" + board + "%20b%20Q%20-%203%2020#0":                                "A b Q - 3 20 *",
	"https://www.chess.com/analysis?fen=" + strings.ReplaceAll(board, "/", "%2F") + "+b+Q+-+3+20&tab=1": "A b Q - 3 20 *",
	"https://lichess.org/analysis/atomic/" + board + "_w_-_-_0_1":                                       "damaged at atomic",

	board + ` w - - bm e6 Ra8+; id "1. e4 e5"; hmvc 4; fmvn 30;`: "A w - - 4 30 {bm e6 Ra8+} *",
	board + " w — —;":      "A w - - 0 1 *",
	board + " w - - bm e6": "A w - - 0 1 {bm e6} *",
	board + " w - - 0 1 ;D1 20\n" + boardOnly + " b - - ;D1 8": "A w - - 0 1 {D1 20} *|B b - - 0 1 {D1 8} *",
	"1. " + board + " b\n2. " + boardOnly + "\n":               "A b Qk - 0 1 *|B w - - 0 1 *",
	board + "\n" + boardOnly:                                   "A w Qk - 0 1 *|B w - - 0 1 *",

	board + " w Q d6 0 9\n9. exd6 Kd7":                   "A w Q d6 0 9 9. exd6 Kd7 *",
	board + " w - - 1. e6 Ke7":                           "A w - - 0 1 1. e6 Ke7 *",
	board + " w -\ne6 Ke7":                               "A w - - 0 1 1. e6 Ke7 *",
	board + "\n1... O-O 2. O-O-O":                        "A b Qk - 0 1 1... O-O 2. O-O-O *",
	"position fen " + board + " w - - 0 9 moves e5e6":    "A w - - 0 9 9. e6 *",
	"position startpos moves e2e4":                       "1. e4 *",
	boardOnly + "\nWhite mates.\nSolution: Rd8#":         "B w - - 0 1 1. Rd8# 1-0",
	"[White \"Ada\"]\n" + boardOnly + "\n{Easy} 1. Rd8#": "B w - - 0 1 {Easy} 1. Rd8# 1-0",
	board + "\n1. e6\nFEN: " + boardOnly + "\n1. h3":     "A w Qk - 0 1 1. e6 *|B w - - 0 1 1. h3 *",
	"1. e4 e5\n" + boardOnly:                             "1. e4 e5 *|B w - - 0 1 *",
	board + " w\n1... O-O":                               "damaged at 1",
	board + " w - -; 1. e6":                              "A w - - 0 1 1. e6 *",
	"{" + board + "}{" + boardOnly + "} 1. h3":           "A w Qk - 0 1 *|B w - - 0 1 1. h3 *",
	board + " b; " + boardOnly:                           "A b Qk - 0 1 *|B w - - 0 1 *",
	board + " Black to move\n" + boardOnly:               "A b Qk - 0 1 *|B w - - 0 1 *",
	boardOnly + "\n1. Zd8":                               "damaged at Zd8",
}

func TestPositionsHoweverCopied(t *testing.T) {
	for text, want := range copiedPositions {
		if got := describeAll(t, text); got != want {
			t.Errorf("%q reads as\n%s, want\n%s", text, got, want)
		}
	}
	game := mustParse(t, "lichess.org/analysis/chess960/"+board+"_w_-_-_0_1?color=black")
	if start := game.Root().Position(); !start.Chess960() || game.Tags.Get("Orientation") != "black" {
		t.Errorf("an address gives the tags %v", game.Tags)
	}
}

func TestDamagedPositionsAreNamed(t *testing.T) {
	for text, want := range map[string]chess.Flaw{
		"6k1/5ppp/8/8/8/5PPP/3R2K1":           chess.RankCount,
		boardOnly + "/Qn w - - 0 1":           chess.RankCount,
		"rnbqkbnr/pppppppp w KQkq - 0 1":      chess.RankCount,
		"6x1/5ppp/8/8/8/8/5PPP/3R2K1 w - -":   chess.NotAPiece,
		"FEN: 6k1/5pp/8/8/8/8/5PPP/3R2K1\ne4": chess.RankWidth,
		boardOnly + " x - - 0 1":              chess.BadTurn,
		boardOnly + " bKq-01":                 chess.BadTurn,
		boardOnly + " w KX - 0 1":             chess.BadCastling,
		boardOnly + " w - e9 0 1":             chess.BadEnPassant,
		boardOnly + " w - - -1 1":             chess.BadHalfMoves,
		"4k3/8/oops":                          chess.RankCount,
		"8/8/8/8/8/8/8/8":                     chess.NoKing,
	} {
		_, err := pgn.Parse(text)
		if flawed, ok := errors.AsType[*chess.SetupError](err); !ok || flawed.Flaw != want {
			t.Errorf("%q: %v, want flaw %d", text, err, want)
		}
	}
}

var mailedGames = map[string]string{
	"I lost :-{ see\n1. d4 d5":        "1. d4 d5 *",
	"I lost :{\n1. d4 {Why?} d5":      "1. d4 {Why?} 1... d5 *",
	"{ Look:\n1. d4 d5":               "1. d4 d5 *",
	"A title\n{Not 1. e4} 1. d4":      "{Not 1. e4} 1. d4 *",
	boardOnly + "\nEasy :-{\n1. Rd8#": "B w - - 0 1 1. Rd8# 1-0",

	"1) d4 d5 2)c4 (2.) Nf3) e6": "1. d4 d5 2. c4 (2. Nf3) 2... e6 *",
	"1. d4 (5) d5 (12)":          "1. d4 d5 *",
	"1) d4 d5\n1) c4":            "1. d4 d5 *|1. c4 *",
	"1. d4 - d5 2. c4.":          "1. d4 d5 2. c4 *",
	"1. d4 d5 2. N f3":           "damaged at N",
	"1. d4 d5 2. ♔ d2":           "damaged at ♔",

	"1- d4 d5 2: c4 e6 3.-Nc3":          "1. d4 d5 2. c4 e6 3. Nc3 *",
	"(1) d4 d5 (2) c4":                  "1. d4 d5 2. c4 *",
	"1.d4 d52.c4 e63.Qa4+ c6":           "1. d4 d5 2. c4 e6 3. Qa4+ c6 *",
	"1. d4, d5; 2. c4, e6; 3. Nc3; 1-0": "1. d4 d5 2. c4 e6 3. Nc3 1-0",
	"1. d4 d5; 2. c4 e6\n2. Nf3":        "1. d4 d5 {2. c4 e6} 2. Nf3 *",
	"1. d4 e5 2. de d6 3. exd c:d":      "1. d4 e5 2. dxe5 d6 3. exd6 cxd6 *",
	"1. d4 e5 2. d3":                    "damaged at d3",
	"1. d4 e5 2. d":                     "damaged at d",
	"1. e4 d5 2. e5 f5 3. a3 Nf6 4. ef": "1. e4 d5 2. e5 f5 3. a3 Nf6 4. exf6 *",
	"4k3/8/3p4/4P3/8/3p4/4P3/4K3 1. ed": "damaged at ed",
	"1. P-Q4 P-Q4":                      "damaged at P-Q4",
	"1. Jf3 Jf6":                        "damaged at Jf3",

	"* 1\\. **d4** d5\n* 2\\. c4":   "1. d4 d5 2. c4 *",
	"**1. d4 d5** is solid":         "1. d4 d5 *",
	"| 1 | d4 | d5 |\n| 2 | c4 | |": "1. d4 d5 2. c4 *",
	"<p>1. d4 d5<br/>2. c4</p>":     "1. d4 d5 2. c4 *",
	"['d4', 'd5']":                  "1. d4 d5 *",
	"Hello; it went 1. d4 d5":       "1. d4 d5 *",
	"Chapter 1: e4\n\n1. d4 d5":     "1. d4 d5 *",

	"(https://lichess.org/analysis/pgn/d4_d5_(Nf6)_c4?color=black#2)":                 "1. d4 d5 (1... Nf6) 2. c4 *",
	"See chess.com/analysis?pgn=%5BWhite+%22A%22%5D%0A1.+d4+%7Ba_b%7D+0-1&tab=review": "1. d4 {a_b} 0-1",

	"1. d4 d5 ( 0-1 )":                            "1. d4 d5 0-1",
	"1. d4 d5 0  --  1":                           "1. d4 d5 0-1",
	"1. d4 d5 1 / 2 - 1 / 2":                      "1. d4 d5 1/2-1/2",
	"1. d4 d5 0,5:0,5":                            "1. d4 d5 1/2-1/2",
	"1. d4\nBlack resigned • White is victorious": "1. d4 1-0",
	"1. d4 d5 (0-1)":                              "1. d4 d5 0-1",
	"1. d4 d5[½–½]":                               "1. d4 d5 1/2-1/2",
	"1. d4 (1-0) d5 (0.5)":                        "1. d4 d5 *",
	"1. d4 d5 1 - 0.":                             "1. d4 d5 1-0",
	"1. d4 d5 1/2 - 1/2":                          "1. d4 d5 1/2-1/2",
	"1. d4 d50-1":                                 "1. d4 d5 0-1",
	"1. d4 d5+½-½":                                "1. d4 d5 1/2-1/2",
	"1. Nf3 d5 2. Ng11-0":                         "1. Nf3 d5 2. Ng1 1-0",
	"1. d4 d5\n\nResult: 1:0":                     "1. d4 d5 1-0",
	"1. d4 d5 White resigns":                      "1. d4 d5 0-1",
	"1. d4 and Black resigned.":                   "1. d4 1-0",
	"1. d4 d5 2. Resigns":                         "1. d4 d5 0-1",
	"1. d4 (Black resigns) 1-0":                   "1. d4 1-0",
	"1. d4 d5\ndraw agreed":                       "1. d4 d5 1/2-1/2",
	"1. d4 White wins a pawn":                     "damaged at White",
	"1. d4 White wins.\n1... d5":                  "damaged at White",

	"```pgn\n1. d4 d5\n```\nEnjoy!":                                "1. d4 d5 *",
	"~~~\n1. d4 d5\n~~~":                                           "1. d4 d5 *",
	"[pgn]1. d4 d5[/pgn]":                                          "1. d4 d5 *",
	"Room: B4\nGame: d4 d5":                                        "1. d4 d5 *",
	"I like `1. d4 d5` a lot":                                      "1. d4 d5 *",
	"It went 1. d4 d5 2. c4. What now?":                            "1. d4 d5 2. c4 *",
	"Bo wrote:\n>> 1. d4 {a\n>> b}\n>>\n>> d5\n\nOK":               "1. d4 {a b} 1... d5 *",
	"1. d4 {a\n> b}":                                               "1. d4 {a > b} *",
	"1. d4 d5\n-- \nBo :-)":                                        "1. d4 d5 *",
	"1. d4\n--\n2. e4":                                             "1. d4 -- 2. e4 *",
	"1. d4 d5\n-----Original Message-----":                         "1. d4 d5 *",
	"Played on 17/8/26\n1. d4":                                     "1. d4 *",
	"1. d4 d5\nCheers,\nBo":                                        "1. d4 d5 *",
	"1. d4 d5\n\nIs 2. c4 best? Sent from my Galaxy A5":            "1. d4 d5 *",
	"I tried 1. c4 once, and then:\n1. d4 d5\n\nIs 1. e4 so bad?":  "1. d4 d5 *",
	"[White \"Ada\"]\n\nHere are the moves\n1. d4 d5\n\nThanks, A": "1. d4 d5 *",
	"1. d4 d5\n\nWhy not 1... Nf6?":                                "1. d4 d5 *",
	"1. d4 d5\nnow comes\n2. c4":                                   "damaged at now",
	"1. d4 d5\nnow comes} 2. c4":                                   "damaged at now",
	"1. d4 d5\nNc":                                                 "damaged at Nc",
	"1. d4 d5 2.\nNfxx":                                            "damaged at Nfxx",
}

func TestMovesAsTypedOrMailed(t *testing.T) {
	for text, want := range mailedGames {
		if got := describeAll(t, text); got != want {
			t.Errorf("%q reads as\n%s, want\n%s", text, got, want)
		}
	}
}

func TestEndingsInWords(t *testing.T) {
	for text, want := range map[string]chess.Outcome{
		"1. d4 1-0 Black resigns":                      {Result: chess.WhiteWins, Reason: chess.Resignation},
		"1. d4 Black wins on time":                     {Result: chess.BlackWins, Reason: chess.Timeout},
		`[Result "1-0"] 1. d4 White resigns`:           {Result: chess.WhiteWins, Reason: chess.Recorded},
		"4k3/8/8/8/8/8/8/3QK3 1. Qd2 Kf7 2. Resigns\n": {Result: chess.Draw, Reason: chess.Resignation},
	} {
		if got := mustParse(t, text).Outcome(); got != want {
			t.Errorf("%q ends %v, want %v", text, got, want)
		}
	}
}

func TestForeignFilesAreNamed(t *testing.T) {
	for head, want := range map[string]pgn.Fault{
		"\x00\x00\x2c\x00\x2e\x01":        pgn.ErrChessBaseFile,
		"\x08\x00\x0c\x00":                pgn.ErrChessBaseFile,
		`{\rtf1\ansi}`:                    pgn.ErrRTFFile,
		"\xd0\xcf\x11\xe0":                pgn.ErrWordFile,
		"PK\x03\x04..[Content_Types].xml": pgn.ErrWordFile,
		"PK\x03\x04..games.pgn":           pgn.ErrArchiveFile,
		"\x1f\x8b\x08":                    pgn.ErrArchiveFile,
		"%PDF-1.7":                        pgn.ErrPDFFile,
	} {
		if _, err := pgn.Parse(head + "\n1. e4 e5"); !errors.Is(err, want) || errors.Is(err, pgn.ErrNoChess) {
			t.Errorf("%q: %v, want %v", head, err, want)
		}
	}
}
