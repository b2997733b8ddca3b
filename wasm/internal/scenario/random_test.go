package scenario

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/chess/pgn"
	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/clock"
	"github.com/tabiya/tabiya/wasm/internal/fake"
	"github.com/tabiya/tabiya/wasm/internal/linking"
	"github.com/tabiya/tabiya/wasm/internal/match"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/review"
	"github.com/tabiya/tabiya/wasm/internal/reviewing"
	"github.com/tabiya/tabiya/wasm/internal/settings"
	"github.com/tabiya/tabiya/wasm/internal/share"
	"github.com/tabiya/tabiya/wasm/internal/study"
	"github.com/tabiya/tabiya/wasm/internal/ui"
	"github.com/tabiya/tabiya/wasm/internal/view"
	"github.com/tabiya/tabiya/wasm/internal/view/frame"
)

// monkey does at random whatever a person, a host page or a browser can do.
type monkey struct {
	*element
	random *rand.Rand
	links  []string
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
	randomKeys = []string{"ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "Escape", "Enter", "Delete", "f", "l", "c", "p", "s", "x", "q", "K", "?", "Undo", "Undo", "Redo"}
)

func (m *monkey) act() {
	switch n := m.random.IntN(100); {
	case n < 30:
		m.moveAPiece()
	case n < 55:
		m.useAControl()
	case n < 58:
		m.checkAsked()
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
	position, _ := m.Env.Scene().Position()
	if m.thinking() && !position.InCheck() {
		position.Make(chess.NullMove) // to find a premove
	}
	var moves []chess.Move
	if m.node() != nil {
		moves = position.Moves()
	}
	if len(moves) == 0 || m.random.IntN(8) == 0 {
		m.press(m.anySquare().String())
		m.drop(oneOf(m, m.anySquare(), chess.NoSquare))
		return
	}
	switch move := oneOf(m, moves...); m.random.IntN(4) {
	case 0:
		m.enter(position.SAN(move))
	case 1:
		_, _ = m.move(oneOf(m, position.UCI(move), position.SAN(move), "--", "?"))
	default:
		m.press(move.From().String() + " " + move.To().String())
		m.promote(oneOf(m, chess.Queen, chess.Knight))
	}
}

// useAControl fires one that was drawn, often a while ago, as a click that comes late does.
func (m *monkey) useAControl() {
	if m.tree == nil || m.random.IntN(4) > 0 {
		m.draw()
	}
	var controls []*ui.Node
	for _, n := range m.tree.All() {
		if n.Get("data-on") != "" && (n.Get("data-on") != "move" || m.random.IntN(8) == 0) {
			controls = append(controls, n)
		}
	}
	if open := m.tree.Find("backdrop", 0).All(); len(open) > 1 {
		controls = slices.DeleteFunc(controls, func(n *ui.Node) bool { return !slices.Contains(open, n) })
	}
	control := oneOf(m, controls...)
	index, _ := strconv.Atoi(control.Get("data-index"))
	value := oneOf(m, "", "8", "a } b", "[%clk 1:00:00]", oneOf(m, randomInputs...))
	if control.Get("type") == "range" {
		value = control.Get(oneOf(m, "min", "max"))
	}
	m.frame.Fire(control.Get("data-on"), index, ui.Event{Value: value, Checked: oneOf(m, true, false), Direct: true, Along: m.random.Float64})
}

func (m *monkey) useThePanel() {
	oneOf(m,
		func() { m.open(oneOf(m, randomInputs...)) },
		func() { m.open(blunders); m.Do(func() { reviewing.Start(&m.Env) }) },
		m.makeALink,
		func() { m.follow(oneOf(m, append(m.links, m.copied, "#play=1.x")...)) },
		func() { m.Do(func() { m.Env.Switch(oneOf(m, activity.Retry, activity.Analysis, activity.Editor)) }) },
		func() { m.Do(m.Resume) },
		func() {
			if m.mode() == activity.Analysis {
				m.Do(func() { study.Command(&m.Env).Do() })
			}
		},
		func() {
			m.frame.Keyboard.Press(frame.Key{Name: oneOf(m, randomKeys...), Shift: oneOf(m, true, false), Square: oneOf(m, chess.NoSquare, m.anySquare())})
		},
		func() {
			if sketch := m.Env.Scene().Sketch; sketch != nil {
				m.Do(func() { sketch(chess.Shape{From: m.anySquare(), To: m.anySquare()}) })
			}
		},
		func() {
			m.adjust(func(s *settings.Settings) { s.ClaimByHand, s.AutoQueen = !s.AutoQueen, s.ClaimByHand })
		},
		func() {
			control, _ := clock.ParseControl(oneOf(m, "", "0.1+0", "3+2"))
			m.choose(match.Terms{Seats: [2]match.Seat{match.Person, oneOf(m, match.Person, match.Computer)}, Level: 800, Clock: control, RandomColor: true, TurnBoard: true})
		},
	)()
}

func (m *monkey) makeALink() {
	if offers := linking.Offers(&m.Env); len(offers) > 0 {
		(&share.Linker{}).Fragment(&m.Env, oneOf(m, offers...), func(fragment string, _ error) { m.links = append(m.links, fragment) })
	}
}

func (m *monkey) beTheHostPage() {
	oneOf(m,
		func() { m.set(oneOf(m, randomMarkup...)) },
		func() { m.set(oneOf(m, randomMarkup...), oneOf(m, randomMarkup...)) },
		func() { _, _ = m.load(oneOf(m, randomInputs...), oneOf(m, 0, 0, 2)) },
		m.undo, m.newGame,
		func() { m.goTo(m.random.IntN(12) - 2) },
		func() { m.Do(func() { reviewing.Request(&m.Env, func(*review.Review, error) {}) }) },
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
	m.Close()
	settle(m.element)
	equal(m.t, "timers after Close", m.tab.Timers(), 0)
	equal(m.t, "workers after Close", len(m.tab.Workers()), 0)
	look := func() string {
		return fmt.Sprintln(m.mode(), m.Env.Orientation(), m.fen(), m.Env.Scene().Outcome, m.CanResume(), m.pgn())
	}
	before := look()
	m.element = m.mount(m.tab, m.snapshot)
	equal(m.t, "the board after a remount", look(), before)
}

// check holds the board to what must be true after any action.
func (m *monkey) check() {
	tree := m.frame.Describe(view.Touch{}, false)
	tree.Compare(m.tree)
	for _, n := range tree.All() {
		if words := n.Get("aria-label") + n.Get("title"); strings.Contains(words, msg.Missing) {
			m.t.Errorf("a label is %q", words)
		}
	}
	if words := tree.Content(); strings.Contains(words, msg.Missing) {
		m.t.Errorf("the board says %q", words)
	}
	if m.random.IntN(8) == 0 {
		m.checkWords(oneOf(m, translations()...))
	}
	equal(m.t, "the PGN when it is read and written", pgn.Format(m.game()), m.pgn())
	if workers := len(m.tab.Workers()); workers > 2 {
		m.t.Errorf("there are %d workers", workers)
	}
}

// checkAsked checks that a computer that is thinking comes to a move, or to a
// failure that it reports. A ticking clock alone is not enough.
func (m *monkey) checkAsked() {
	moves, game := len(m.moved), m.Env.Session()
	for waited := 0; m.thinking() && len(m.moved) == moves && m.Env.Session() == game; waited++ {
		if waited == 60 {
			m.t.Fatal("nobody has been asked for a move")
		}
		m.wait(250 * time.Millisecond)
	}
}

// stored is the movetext of each game in lasting storage, by key.
func (m *monkey) stored() map[string]string {
	games := map[string]string{}
	settle(m.element) // or a move that is due now would come after the reading
	for _, r := range m.records() {
		if r.Err != nil {
			m.t.Fatalf("%s: %v", r.Key, r.Err)
		}
		games[r.ID] = withoutTags(r.Document.Body)
	}
	return games
}

// checkNothingLost checks that a game in which a move has just been played is
// stored, and that any other action changed no record but the open game's.
func (m *monkey) checkNothingLost(before map[string]string, openBefore string, movesBefore int) {
	after := m.stored()
	for key, game := range before {
		deleted := after[key] == "" && m.mode() == "games"
		rejoined := after[key] == m.movetext() && key == m.Env.Session().ID // a copy has got its main line back
		if after[key] != game && !deleted && !rejoined && game != openBefore && len(m.moved) == movesBefore {
			m.t.Errorf("a game that was not open has changed from\n%s\nto\n%s", game, after[key])
		}
	}
	if m.mode() == activity.Play && len(m.moved) > movesBefore && m.moved[len(m.moved)-1] == m.node() &&
		!slices.Contains(slices.Collect(maps.Values(after)), m.movetext()) {
		m.t.Errorf("the game in play is not stored:\n%s", m.pgn())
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
