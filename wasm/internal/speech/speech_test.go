package speech_test

import (
	"testing"
	"time"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/chess/pgn"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/speech"
)

var word = msg.English.Word

func TestMove(t *testing.T) {
	for move, want := range map[string]string{
		"":       "Starting position.",
		"O-O":    "White castles kingside.",
		"O-O-O":  "White castles queenside.",
		"exd6":   "White pawn e5 takes pawn en passant on d6.",
		"bxa8=Q": "White pawn b7 takes rook on a8, promotes to queen, checkmate.",
		"b8=R":   "White pawn b7 to b8, promotes to rook, check.",
		"--":     "White passes.",
	} {
		game, err := pgn.Parse(`[FEN "r5k1/1P3ppp/8/3pP3/8/8/P7/R3K2R w KQ d6 0 1"] ` + move + " *")
		if err != nil {
			t.Fatal(err)
		}
		if got := word(speech.Move(game.End())); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestEveryDrawHasWordsOfItsOwn(t *testing.T) {
	said := map[string]bool{}
	for reason := chess.Stalemate; reason <= chess.Recorded; reason++ {
		words := word(speech.Outcome(chess.Outcome{Result: chess.Draw, Reason: reason}))
		if said[words] {
			t.Errorf("%v is also %q", reason, words)
		}
		said[words] = true
	}
}

func TestWords(t *testing.T) {
	pieces := [64]chess.Piece{
		chess.E1: chess.NewPiece(chess.White, chess.King),
		chess.A2: chess.NewPiece(chess.White, chess.Pawn), chess.B2: chess.NewPiece(chess.White, chess.Pawn),
	}
	for _, test := range [][2]string{
		{word(speech.Pieces(&pieces)), "White: king e1; pawns a2, b2. Black: no pieces."},
		{word(speech.Square(chess.E1, pieces[chess.E1])), "e1, white king"},
		{word(speech.Square(chess.E4, chess.NoPiece)), "e4, empty"},
		{word(speech.Outcome(chess.Outcome{Result: chess.BlackWins, Reason: chess.Timeout})), "Black wins on time."},
		{word(speech.Time(time.Minute)), "1 minute"},
		{word(speech.Time(241 * time.Second)), "4 minutes 1 second"},
		{word(speech.Time(0)), "0 seconds"},
		{word(speech.Eval(chess.Eval{Centipawns: 5})), "+0.05"},
		{word(speech.Eval(chess.Eval{Centipawns: -120})), "−1.20"},
		{word(speech.Eval(chess.Eval{Centipawns: 3903})), "White wins"},
		{word(speech.Eval(chess.Eval{Centipawns: -2827})), "Black wins"},
		{word(speech.Eval(chess.Eval{Mate: -2})), "#−2"},
	} {
		if test[0] != test[1] {
			t.Errorf("got %q, want %q", test[0], test[1])
		}
	}
}
