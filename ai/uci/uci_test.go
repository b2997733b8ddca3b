package uci

import (
	"errors"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/tabiya/tabiya/chess"
)

// benchNodes changes with any change to the search or the network. A commit
// that changes it gives the new count, and the match that supports it.
const benchNodes = "335671"

// A script is a Conn that hands over one batch of lines at each Receive.
type script struct {
	batches []string
	sent    []string
}

func (s *script) Send(line string) { s.sent = append(s.sent, line) }

func (s *script) Receive(bool) ([]string, bool) {
	if len(s.batches) == 0 {
		return nil, false
	}
	batch := s.batches[0]
	s.batches = s.batches[1:]
	return strings.Split(batch, ";"), true
}

// converse returns what the engine says to batches of commands.
func converse(batches ...string) string {
	s := &script{batches: batches}
	Serve(s)
	return strings.Join(s.sent, "\n")
}

func TestConversations(t *testing.T) {
	const (
		infos    = `(info depth .*\n)+`
		move     = `bestmove [a-h][1-8][a-h][1-8]`
		backRank = "position fen 6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1"
		level    = "setoption name UCI_LimitStrength value true;"
		castling = "position fen 4k3/8/8/8/8/8/8/4K2R w K - 0 1"
	)
	for _, c := range []struct{ name, send, want string }{
		{"greeting", "uci;isready", `id name Tabiya\n.*\n(option name .*\n){13}uciok\nreadyok`},
		{"unknown and idle", "xyzzy;; \t;stop;ponderhit", ``},
		{"unknown words first", "joho debug on;register name d;joho isready;well then go depth 1", `readyok\n` + infos + move},
		{"an unknown word before stop", "go depth 99|||please stop", infos + move},
		{"threads", "setoption name Threads value " + strconv.Itoa(nativeOr(3, 1)) + ";" + backRank + ";go depth 5", infos + `bestmove a1a8`},
		{"overhead", "setoption name Move Overhead value 5000;go wtime 15000 btime 15000", `(info depth [1-5] .*\n)+` + move},
		{"a move to ponder", "setoption name Ponder value true;go depth 4;" + backRank + ";go depth 4", infos + move + ` ponder \w{4}\n` + infos + `bestmove a1a8`},
		{"pondering has no clock", "go ponder wtime 1 btime 1" + strings.Repeat("|", 40) + "ponderhit", infos + `info depth 7 .*\n(info .*\n)*` + move},
		{"pondering waits", backRank + ";go ponder depth 1|||isready|ponderhit||isready", infos + `readyok\nbestmove a1a8\nreadyok`},
		{"a miss", "go ponder movetime 1|||isready|stop;" + backRank + ";go depth 1", `(info .*\n)*readyok\n` + infos + move + `\n` + infos + `bestmove a1a8`},
		{"a hit that waits its turn", "go depth 7;go ponder depth 7;ponderhit", infos + move + `\n` + infos + `info depth 7 .*\n` + move},
		{"end of input ends pondering", "go ponder movetime 99999999", infos + move},
		{"info", "go depth 1", `info depth 1 multipv 1 score cp -?\d+ nodes \d+ nps \d+ time \d+ pv .*\n` + move},
		{"nodes", "go nodes 3000", infos + `.* nodes 3000 .*\n` + move},
		{"mate", backRank + ";go mate 1", `.* score mate 1 .*\nbestmove a1a8`},
		{"being mated", "position fen 7k/8/6K1/8/8/8/8/R7 b - - 0 1;go depth 4", infos + `.* score mate -1 .*\nbestmove h8g8`},
		{"no mate to find", "position fen 7k/8/8/8/8/8/8/K7 w - - 0 1;go mate 1", infos + move},
		{"checkmate", backRank + " moves a1a8;go infinite", `info depth 0 score mate 0\nbestmove 0000`},
		{"stalemate", "position fen 7k/5Q2/8/8/8/8/8/K7 b - - 0 1;go", `info depth 0 score cp 0\nbestmove 0000`},
		{"searchmoves", "go searchmoves a2a3 a2a3 depth 3", infos + `bestmove a2a3`},
		{"MultiPV", "setoption name multipv value 3;go depth 1 searchmoves a2a3 e2e4", `.*multipv 1 .*\n.*multipv 2 .*\nbestmove e2e4`},
		{"castling", castling + ";go depth 1 searchmoves e1g1", infos + `bestmove e1g1`},
		{"Chess960", "setoption name UCI_Chess960 value true;" + castling + ";go depth 1 searchmoves e1h1", infos + `bestmove e1h1`},
		{"null move", "position startpos moves 0000;d", `(.*\n){9}Fen: .* b KQkq .*`},
		{"people", "position startpos moves e2e4 e7e5 g1f3 d8h4;go people", `info string people f3h4 0\.[5-9]\d+\n(info string people \w+ 0\.\d+\n)+bestmove f3h4`},
		{"people at mate", backRank + " moves a1a8;go people", `info depth 0 score mate 0\nbestmove 0000`},
		{"manners", level + "setoption name Manners value true;go wtime 60000 btime 60000", infos + `info string manner think \d+\n` + move},
		{"no manners at full strength", "setoption name Manners value true;go depth 1", infos + move},
		{"repertoire", level + "setoption name Repertoire value a3 a6 h3, Nh3 h6;position startpos moves g1h3;go", infos + `bestmove h7h6`},
		{"bad repertoire", "setoption name Repertoire value e4 e4;setoption name Repertoire value <empty>", `info string Repertoire: .*e4.*`},
		{"bad style", "setoption name Style value Trader;setoption name Style value rude", `info string Style must be one of none, attacker, .*"rude"`},
		{"perft", "go perft 5", `(.*\n){20}Nodes searched: 4865609`},

		{"bad FEN", "position fen 9/8 w;go depth 1;position startpos;go depth 1", `info string .*\n.*refused.*\nbestmove 0000\n` + infos + move},
		{"bad move", "position startpos moves e2e5;go", `info string .*e2e5.*\n.*\nbestmove 0000`},
		{"bad position", "position sideways", `info string expected .*`},
		{"bad options", "setoption name Hash value 0;setoption name OwnBook value 1;setoption name Tea;setoption",
			`info string Hash .*"0"\ninfo string OwnBook .*"1"\ninfo string .*"Tea"\ninfo string expected .*`},
		{"bad limit", "go depth deep", `info string depth .*"deep"\n` + infos + move},
		{"bad perft", "go perft -1", `info string perft .*`},
		{"no time", "go movetime 0;go wtime -5 btime -5;go btime 100;go depth -1;go nodes 0", `(` + infos + move + `\n?){5}`},

		{"stop", "go depth 99|||stop;isready", infos + move + `\nreadyok`},
		{"stop reaches back", "go depth 99;go depth 99;stop;go depth 5", `(` + infos + move + `\n){2}` + infos + `info depth 5 .*\n` + move},
		{"isready in a search", "go infinite||isready||stop", `(info .*\n)*readyok\n` + infos + move},
		{"infinite waits", backRank + ";go infinite depth 1|||isready|stop", infos + `readyok\nbestmove a1a8`},
		{"go ends an endless search", "go infinite;go depth 1", `(` + infos + move + `\n?){2}`},
		{"end of input ends one", "go", infos + move},
		{"quit", "go depth 99||quit;uci", infos + move},
		{"stopping perft", "go perft 30||stop", `info string perft was stopped`},
	} {
		if got := converse(strings.Split(c.send, "|")...); !regexp.MustCompile(`^` + c.want + `$`).MatchString(got) {
			t.Errorf("%s: %q gave\n%s", c.name, c.send, got)
		}
	}
}

func TestEPDOperationsMayFollowAFEN(t *testing.T) {
	const fen = "4k3/8/8/8/8/8/8/4K2R w K -"
	for after, want := range map[string]string{
		` bm Rh8+; id "WAC.0";`:               "Fen: " + fen + " 0 1",
		` 3 9 am O-O;`:                        "Fen: " + fen + " 3 9",
		` ;D1 15 ;D2 66`:                      "Fen: " + fen + " 0 1",
		`; hmvc 12; fmvn 40;`:                 "Fen: " + fen + " 12 40",
		` c0 "two moves; hmvc 7"; moves e1g1`: "Fen: 4k3/8/8/8/8/8/8/5RK1 b - - 1 1",
		` -3 1 bm Rh8+;`:                      `"-3"`,
	} {
		var out strings.Builder
		if err := Run(strings.NewReader("position fen "+fen+after+"\nd"), &out); err != nil || !strings.Contains(out.String(), want) {
			t.Errorf("%s: %v, and no %s in\n%s", after, err, want, &out)
		}
	}
}

func TestBenchCountIsPinned(t *testing.T) {
	if got := converse("bench"); !strings.HasSuffix(got, "Nodes searched: "+benchNodes) {
		t.Errorf("want %s nodes, got\n%s", benchNodes, got)
	}
}

func TestRun(t *testing.T) {
	var out strings.Builder
	err := Run(strings.NewReader("go depth 6\r\ngo perft 1"), &out)
	if got := out.String(); err != nil || !strings.Contains(got, "info depth 6") || !strings.HasSuffix(got, "Nodes searched: 20\n") {
		t.Errorf("got %q, %v", got, err)
	}
	if err := Run(iotest.ErrReader(io.ErrNoProgress), io.Discard); !errors.Is(err, io.ErrNoProgress) {
		t.Errorf("a failed read gave %v", err)
	}
	r, w := io.Pipe()
	r.CloseWithError(io.ErrShortWrite)
	if err := Run(strings.NewReader("go depth 99\n"), w); !errors.Is(err, io.ErrShortWrite) {
		t.Errorf("a failed write gave %v", err)
	}
}

func FuzzCommands(f *testing.F) {
	f.Add("position startpos moves e2e4 e7e5", "wtime 100 btime 100 winc 1 binc 1 movestogo 3")
	f.Add("position fen 4k3/8/8/8/8/8/8/R3K2R w HA - 0 1 moves e1h1 0000", "searchmoves f1f7 0000 nodes 99999999999999999999")
	f.Add("setoption name MultiPV value 256;setoption name Seed value 7", "mate 2 infinite")
	f.Add("setoption name UCI_LimitStrength value true;setoption name OwnBook value true;ucinewgame;d", "depth")
	f.Fuzz(func(t *testing.T, commands, limits string) {
		if lower := strings.ToLower(commands + limits); strings.Contains(lower, "quit") || strings.Contains(lower, "bench") ||
			strings.Contains(lower, "hash") || strings.Contains(lower, "threads") || strings.Contains(limits, ";") {
			t.Skip("it would end early, or be slow")
		}
		s := &script{batches: []string{"setoption name Hash value 1;" + commands + ";d;go nodes 1 " + limits + ";stop"}}
		Serve(s)
		answer, ok := strings.CutPrefix(s.sent[len(s.sent)-1], "bestmove ")
		if !ok {
			t.Fatalf("no bestmove at the end of %q", s.sent)
		}
		if answer == "0000" {
			return
		}
		slices.Reverse(s.sent)
		shown := s.sent[slices.IndexFunc(s.sent, func(line string) bool { return strings.HasPrefix(line, "Fen: ") })]
		pos := chess.MustParseFEN(strings.TrimPrefix(shown, "Fen: "))
		if _, err := pos.ParseUCI(answer); err != nil {
			t.Fatal(err)
		}
	})
}

// BenchmarkSearch is the run to profile: go test -bench Search -cpuprofile FILE.
func BenchmarkSearch(b *testing.B) {
	for b.Loop() {
		if err := Run(strings.NewReader("bench"), io.Discard); err != nil {
			b.Fatal(err)
		}
	}
}
