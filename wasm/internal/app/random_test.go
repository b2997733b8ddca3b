package app_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/chess/pgn"
	"github.com/tabiya/tabiya/wasm/internal/app"
	"github.com/tabiya/tabiya/wasm/internal/clock"
	"github.com/tabiya/tabiya/wasm/internal/fake"
	"github.com/tabiya/tabiya/wasm/internal/review"
	"github.com/tabiya/tabiya/wasm/internal/store"
)

// monkey does at random whatever a person, a host page or a browser can do,
// whether or not the view would offer it just then.
type monkey struct {
	*element
	random *rand.Rand
}

func oneOf[T any](m *monkey, choices ...T) T { return choices[m.random.IntN(len(choices))] }

var (
	randomMarkup = []string{
		"mode=play", "mode=play", "mode=analysis", "mode=viewer", "mode=puzzle", "mode=editor", "mode=nonsense",
		"white=human", "white=computer", "black=human", "black=computer", "level=max", "level=450",
		"clock=", "clock=0.2+1", "clock=5+0", "variant=chess960", "variant=standard", "orientation=black", "orientation=",
		"fen=", promotionFEN, "fen=bad", "text=", "text=1. e4 e5 (1... c5) 2. Nf3", "text=1. e5",
		"src=", "src=", "src=a.pgn", "src=missing.pgn", "engine=", "engine=other.js", "controls=none", "controls=full",
	}
	randomInputs = []string{
		"", "hello", startFEN, endingFEN, "8/8/8/8/8/8/8/8 w - - 0 1", "7k/5Q2/6K1/8/8/8/8/8 b - - 0 1",
		"r3k2r/1P4P1/8/3pP3/8/8/1p4p1/R3K2R w KQkq d6 98 60", damagedFile, blunders + " 0-1", "1. e4 -- 2. d4 {a} (2. c4) *", "1. f3 e5 2. g4",
	}
	buttons = []func(*app.App){
		(*app.App).Undo, (*app.App).Flip, (*app.App).NewGame, (*app.App).Rematch, (*app.App).Resign, (*app.App).Draw,
		(*app.App).AgreeDraw, (*app.App).Hint, (*app.App).TogglePause, (*app.App).Resume, (*app.App).Resume, (*app.App).Cancel,
		(*app.App).First, (*app.App).Last, (*app.App).Back, (*app.App).Forward, (*app.App).Analyse, (*app.App).Edit,
		(*app.App).PromoteVariation, (*app.App).DeleteFromHere, (*app.App).ToggleDrawing, (*app.App).ToggleEngine,
		(*app.App).ToggleThreat, (*app.App).StartReview, (*app.App).CancelReview, (*app.App).ShowBetter, (*app.App).ShowRefutation,
		(*app.App).RetryMistakes, (*app.App).NextMistake, (*app.App).TryAgain, (*app.App).Reveal, (*app.App).Remedy,
		(*app.App).Dismiss, (*app.App).CloseDialog, (*app.App).SayClocks, (*app.App).SayPieces, (*app.App).SayLastMove,
	}
)

func (m *monkey) act() {
	switch n := m.random.IntN(100); {
	case n < 30:
		m.moveAPiece()
	case n < 55:
		m.Do(func() { oneOf(m, buttons...)(m.App) })
	case n < 72:
		m.wait(oneOf(m, time.Millisecond, 25*time.Millisecond, 500*time.Millisecond, aWhile))
	case n < 86:
		m.useThePanel()
	case n < 94:
		m.beTheHostPage()
	default:
		m.beTheBrowser()
	}
}

func (m *monkey) anySquare() chess.Square { return chess.Square(m.random.IntN(64)) }

func (m *monkey) moveAPiece() {
	position := m.Node().Position()
	if m.Thinking() && !position.InCheck() {
		position.Make(chess.NullMove) // to find a premove
	}
	moves := position.Moves()
	if len(moves) == 0 || m.random.IntN(8) == 0 {
		m.press(m.anySquare().String())
		m.Do(func() { m.Drop(oneOf(m, m.anySquare(), chess.NoSquare)) })
		return
	}
	switch move := oneOf(m, moves...); m.random.IntN(4) {
	case 0:
		m.enter(position.SAN(move))
	case 1:
		_, _ = m.move(oneOf(m, position.UCI(move), position.SAN(move), "--", "?"))
	default:
		m.press(move.From().String() + " " + move.To().String())
		m.Do(func() { m.Promote(oneOf(m, chess.Queen, chess.Knight)) })
	}
}

func (m *monkey) useThePanel() {
	m.Do(oneOf(m,
		func() { m.Open([]byte(oneOf(m, randomInputs...))) },
		func() { m.Open([]byte(blunders)); m.StartReview() },
		func() { m.OpenLink(oneOf(m, m.LinkFragment(), "#play=1.x")) },
		func() { m.SetComment(oneOf(m, "", "a } b", "[%clk 1:00:00]")) },
		func() { m.Sidestep(1) },
		func() { m.NextJudged(m.Orientation, review.Blunder) },
		func() { m.ToggleShape(chess.Shape{From: m.anySquare(), To: m.anySquare()}) },
		func() { m.Place(m.anySquare(), oneOf(m, chess.NoPiece, chess.NewPiece(chess.Black, chess.Rook))) },
		func() { m.PlayLine(m.Engine.From, m.Engine.Main().Moves) },
		func() { m.Adjust(func(s *app.Settings) { s.ClaimByHand, s.AutoQueen = !s.AutoQueen, s.ClaimByHand }) },
		func() {
			control, _ := clock.ParseControl(oneOf(m, "", "0.1+0", "3+2"))
			m.Choose(app.Pairing{Computer: [2]bool{false, oneOf(m, true, false)}, Level: 800, Clock: control, RandomColor: true, TurnBoard: true}, nil)
		},
		func() {
			if m.Show(app.PastGamesDialog); len(m.PastGames()) > 0 {
				m.Reopen(oneOf(m, m.PastGames()...))
			}
		},
	))
}

func (m *monkey) beTheHostPage() {
	oneOf(m,
		func() { m.set(oneOf(m, randomMarkup...)) },
		func() { m.set(oneOf(m, randomMarkup...), oneOf(m, randomMarkup...)) },
		func() { _, _ = m.load(oneOf(m, randomInputs...), oneOf(m, 0, 0, 2)) },
		func() { m.goTo(m.random.IntN(12) - 2) },
		func() { m.Do(func() { m.RequestReview(func(error) {}) }) },
	)()
}

func (m *monkey) beTheBrowser() {
	oneOf(m,
		func() { m.hide(oneOf(m, true, false, false)) },
		func() { m.tab.Sleep(time.Minute) },
		func() { m.tab.Engine.Broken = oneOf(m, true, false, false) },
		func() {
			for _, worker := range m.tab.Workers() {
				worker.Crash()
			}
		},
		m.checkRemount,
		m.checkRemount,
	)()
}

// checkRemount checks that Close frees everything, and that the snapshot restores.
func (m *monkey) checkRemount() {
	m.wait(time.Second) // for a src on its way
	m.Do(m.Dismiss)
	if m.Drill != nil && m.Drill.Mistakes != nil {
		m.Do(m.Analyse)
	}
	m.Close()
	equal(m.t, "timers after Close", m.tab.Timers(), 0)
	equal(m.t, "workers after Close", len(m.tab.Workers()), 0)
	look := func() string {
		return fmt.Sprintln(m.Mode, m.Orientation, m.FEN(), m.Outcome(), m.CanResume(), m.PGN())
	}
	before := look()
	m.element = m.mount(m.tab, m.snapshot)
	equal(m.t, "the board after a remount", look(), before)
}

// draw reads all that the view reads.
func (m *monkey) draw() {
	_, _ = m.Time(chess.White)
	_, _ = m.WhiteChance()
	_ = []any{
		m.Status(), m.Shapes(), m.Pieces(), m.Draggable(), m.Sheet().RowOf(m.Node()), m.Opening(), m.Name(chess.Black), m.Completions(),
		m.CanClaim(), m.CanUndo(), m.CanResume(), m.Mistakes(), m.Diagram(), m.FileName(), m.EmbedCode(""), m.AnnotatedPGN(),
	}
}

// check holds the board to what must be true after any action.
func (m *monkey) check() {
	m.draw()
	equal(m.t, "the PGN when it is read and written", pgn.Format(m.game()), m.PGN())
	equal(m.t, "whether there is an editor", m.Editor != nil, m.Mode == app.Edit)
	equal(m.t, "whether there is a drill", m.Drill != nil, m.Mode == app.Puzzle)
	if workers := len(m.tab.Workers()); workers > 2 {
		m.t.Errorf("there are %d workers", workers)
	}
	if m.ready && m.Playing() && !m.Paused() && !m.CanHint() && m.tab.Timers() == 0 {
		m.t.Error("nobody has been asked for a move")
	}
}

// stored is the movetext of each game in lasting storage, by key.
func (m *monkey) stored() map[string]string {
	games := map[string]string{}
	for _, key := range m.gameKeys() {
		d, err := store.Decode(m.tab.Lasting.Items[key])
		if err != nil {
			m.t.Fatalf("%s: %v", key, err)
		}
		games[key] = withoutTags(d.Body)
	}
	return games
}

// checkNothingLost checks that a game in which a move has just been played is
// stored, and that any other action changed no record but the open game's.
func (m *monkey) checkNothingLost(before map[string]string, openBefore string, movesBefore int) {
	after := m.stored()
	for key, game := range before {
		if after[key] != game && game != openBefore && len(m.moved) == movesBefore {
			m.t.Errorf("a game that was not open has changed from\n%s\nto\n%s", game, after[key])
		}
	}
	if m.Mode == app.Play && len(m.moved) > movesBefore && m.moved[len(m.moved)-1].FEN == m.FEN() &&
		!slices.Contains(slices.Collect(maps.Values(after)), m.movetext()) {
		m.t.Errorf("the game in play is not stored:\n%s", m.PGN())
	}
}

func TestRandomActions(t *testing.T) {
	const seeds, actions = 16, 250
	for seed := range uint64(seeds) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			tab := newTab(fake.NewBrowser(seed))
			tab.Files["a.pgn"] = blunders
			m := &monkey{element: tab.embed(t, "storage-key=tabiya"), random: rand.New(rand.NewPCG(seed, 1))}
			for step := range actions {
				stored, open, moves := m.stored(), m.movetext(), len(m.moved)
				m.act()
				m.check()
				if m.checkNothingLost(stored, open, moves); t.Failed() {
					t.Fatalf("at action %d", step)
				}
			}
			m.checkRemount()
		})
	}
}
