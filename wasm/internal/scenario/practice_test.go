package scenario

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/activity/drill"
	"github.com/tabiya/tabiya/wasm/internal/activity/drill/practice"
	"github.com/tabiya/tabiya/wasm/internal/archive"
	"github.com/tabiya/tabiya/wasm/internal/endings"
	"github.com/tabiya/tabiya/wasm/internal/fake"
	"github.com/tabiya/tabiya/wasm/internal/library"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/puzzles"
	"github.com/tabiya/tabiya/wasm/internal/solving"
	"github.com/tabiya/tabiya/wasm/internal/store"
	"github.com/tabiya/tabiya/wasm/internal/ui"
)

const (
	// In the first, Rd8 and Rc8 both mate.
	backRankRow = "6k1/p4ppp/8/8/8/8/5PPP/2RR2K1 b - - 0 1,a7a6 d1d8"
	forkRow     = "r3k3/7p/8/3N4/8/8/8/4K3 b - - 0 1,h7h6 d5c7 e8d7 c7a8"
)

// stock fills each part with count mates, and one fork at its top.
func stock(b *fake.Browser, count int) {
	for _, part := range puzzles.Parts {
		text := fmt.Sprintf("fork%s,%s,%d,fork\n", part.Name, forkRow, part.Highest)
		for i := range count {
			text += fmt.Sprintf("mate%s%d,%s,%d,mateIn1 backRankMate\n", part.Name, i, backRankRow, part.Lowest+50)
		}
		b.Files[part.Asset()] = text
	}
}

// solver is a player who has just arrived at the puzzles.
func solver(t *testing.T) *element {
	e := home(t)
	stock(e.tab.Browser, 30)
	return e.toPuzzles()
}

func (e *element) toPuzzles() *element {
	e.Do(func() { e.Visit("puzzles") })
	return e.settled()
}

// settled lets downloads and the opponent's moves happen.
func (e *element) settled() *element {
	e.wait(2 * time.Second)
	return e
}

func (e *element) tries() *solving.History { return solving.Of(&e.Env) }

func (e *element) wantTries(want string) {
	e.t.Helper()
	var got []string
	for _, a := range e.tries().Attempts() {
		got = append(got, string(a.Way)+" "+string(a.Result))
	}
	equal(e.t, "the attempts", strings.Join(got, ", "), want)
}

func (e *element) wantToRead(part string) {
	e.t.Helper()
	contains(e.t, "the page", e.draw().Content(), part)
}

func (e *element) practiseFork() {
	e.click("practice.themes")
	e.clickItem("practise-theme", slices.Index(puzzles.Themes[:], puzzles.Fork))
	e.settled()
}

func TestRatedPuzzlesMoveTheRatingAndNeverRepeat(t *testing.T) {
	e := solver(t)
	equal(t, "the dialog", e.dialog(), "")
	equal(t, "the opponent's move", e.node().SAN(), "a6")
	equal(t, "the status", e.status(), "Find the best move for White.")
	e.enter("Rc8") // not the mate in the file
	e.wantToRead(", up ")
	e.wantToRead("Themes: Mate in one, Back-rank mate. Estimated difficulty: 1150.")
	risen := e.tries().Rating().Points()
	e.key("n")
	e.settled().click("drill.reveal")
	e.wantTries("rated solved, rated revealed")
	if fallen := e.tries().Rating().Points(); risen <= 1200 || fallen >= risen {
		t.Errorf("the rating went from 1200 to %d to %d", risen, fallen)
	}
	for range 10*31 - 1 {
		e.settled().key("n")
	}
	equal(t, "the status", e.settled().status(), "You have tried every puzzle of this kind.")
	equal(t, "the puzzles tried", len(e.tries().Attempts()), 10*31)
	equal(t, "the rated ones", len(e.tries().Steps()), 2)
}

func TestAFailureStandsThroughAReloadAndASecondTab(t *testing.T) {
	e := solver(t)
	other := e.anotherTab().toPuzzles()
	e.enter("h3")
	fen := e.fen()
	e = e.reload()
	equal(t, "the position", e.fen(), fen)
	e.settled().click("drill.try-again")
	e.enter("Rd8")
	e.click("drill.start-over")
	e.settled().enter("Rd8")
	other.settled().enter("Rd8")
	for _, each := range []*element{e, other} {
		each.settled().wantTries("rated failed")
		each.wantToRead(", down ")
	}
}

func TestAHintGivesTheIdeaAndThenThePiece(t *testing.T) {
	e := solver(t)
	e.click("drill.hint")
	equal(t, "the first hint", e.status(), "The king cannot leave its back rank.")
	equal(t, "the circles", len(e.Env.Scene().Shapes), 0)
	e.click("drill.hint")
	equal(t, "the second hint", e.status(), "Look at the rook on d1.")
	e.enter("Rd8")
	e.wantTries("rated hinted")
	e.wantToRead("With a hint, this one is not rated.")
}

func TestAWrongMoveIsRefutedOnTheBoard(t *testing.T) {
	e := home(t)
	e.tab.Files["puzzles/1100.csv"] = "a,r3k3/7p/8/3N4/8/8/8/4K3 b - - 0 1,a8a7 d5f6 e8e7 f6h7,1100,"
	e.toPuzzles().enter("Ne7")
	e.settled()
	equal(t, "the move shown", strings.Contains(e.node().SAN(), "xe7"), true)
	e.wantToRead("knight")
	equal(t, "the moves tried", mainLine(e.game()), "Ne7")
	e.click("drill.try-again")
	equal(t, "the move shown", e.node().SAN(), "Ra7")
}

func TestPuzzlesThatCannotBeFetchedSaySoAndCanBeRetried(t *testing.T) {
	e := home(t).toPuzzles()
	contains(t, "the status", e.status(), "No puzzle could be loaded: the server answered 404")
	stock(e.tab.Browser, 1)
	e.click("practice.retry")
	equal(t, "the state", e.settled().attempt().State, drill.Asking)

	clear(e.tab.Files)
	e.enter("Rd8")
	equal(t, "the state after a reload with no parts", e.reload().attempt().State, drill.Solved)
}

func TestAPuzzleGoesToAnalysisAndToAFriendWhileTheGameWaits(t *testing.T) {
	e := home(t, "black=human", "clock=1+0")
	stock(e.tab.Browser, 1)
	e.play("e4 e5 Nf3")
	e.toPuzzles().practiseFork()
	friend := stranger(t, 2)
	friend.follow(e.fragment())
	equal(t, "the friend's position", friend.fen(), e.fen())
	for _, each := range []*element{e, friend} {
		each.enter("Nc7")
		each.settled().enter("Nxa8")
		equal(t, "the state", each.attempt().State, drill.Solved)
	}
	e.click("practice.share")
	equal(t, "whether the waiting game can be embedded", e.offers("export.embed"), false)
	e.click("board.close")
	for range 2 {
		e.click("practice.analyse")
		e.wantMoves("h6 Nc7+ Kd7 Nxa8")
		equal(t, "the move shown", e.node().SAN(), "h6")
		equal(t, "the puzzle on coming back", e.toPuzzles().node().SAN(), "Nxa8")
	}
	e.wantTries("theme solved")
	e.wait(time.Hour)
	e.Do(func() { e.Visit("play") })
	e.wantMoves("e4 e5 Nf3")
	equal(t, "whether the game is over", e.Env.Scene().Outcome.Over(), false)
}

func TestAThemeCanLeadBackToWhoeverAskedForIt(t *testing.T) {
	e := solver(t)
	wish := practice.ThemeWish(puzzles.Fork)
	wish.Set("then", string(activity.Games))
	e.Do(func() { e.Env.Lead(activity.Puzzles, wish) })
	e = e.settled().reload().settled()
	equal(t, "the opponent's move", e.node().SAN(), "h6")
	e.click("practice.go-back")
	equal(t, "the mode", e.mode(), activity.Games)
}

func TestTheDailyPuzzleIsTheSameForEveryone(t *testing.T) {
	e, other := solver(t), stranger(t, 7)
	stock(other.tab.Browser, 30)
	other.toPuzzles().click("drill.reveal")
	var ids []string
	for _, each := range []*element{e, other} {
		each.click("practice.daily")
		each.settled().click("drill.reveal")
		ids = append(ids, each.tries().Round(solving.Daily, "2026.12.25")[0].Puzzle)
		each.wantToRead("Done today")
	}
	equal(t, "the other's puzzle", ids[1], ids[0])
	equal(t, "the rated attempts", len(e.tries().Steps()), 0)

	e.Do(func() {
		e.tries().Add(solving.Attempt{Way: solving.Daily, Round: "2026.12.24", Puzzle: "a", Result: solving.Solved})
	})
	for today, want := range map[string]int{"2026.12.25": 2, "2026.12.26": 2, "2026.12.27": 0} {
		equal(t, "the streak on "+today, e.tries().Streak(today), want)
	}
}

func TestARushEndsByTimeOrByMissesAndKeepsTheBest(t *testing.T) {
	e := solver(t)
	e.click("practice.rush")
	e.wait(time.Minute)
	equal(t, "the time before the first move", e.left(chess.White), 3*time.Minute)
	e.enter("Rd8")
	e.settled().enter("Rd8")
	e = e.reload().settled()
	e.wait(170 * time.Second)
	equal(t, "the state near the end", e.attempt().State, drill.Asking)
	e.wait(10 * time.Second)
	equal(t, "the status", e.status(), "Time is up. You solved 2 puzzles.")
	e.wantToRead("your best score yet")

	e.key("n")
	e.settled().enter("Rd8")
	e.settled().enter("h3")
	e.undo()
	e.settled().click("practice.rush-pass")
	e.settled().enter("Kf1")
	e = e.settled().reload().settled()
	equal(t, "the status", e.status(), "Three misses. You solved 1 puzzle.")
	equal(t, "the best", e.tries().BestRush(), 2)
	equal(t, "the timers left", e.tab.Timers(), 0)
}

func (e *element) chooseSet(name, text string) {
	e.t.Helper()
	if e.dialog() == "" {
		e.click("practice.sets")
	}
	e.fire("practice.choose-file", 0, ui.Event{
		Value:     `C:\fakepath\` + name,
		File:      func(done func([]byte, error)) { done([]byte(text), nil) },
		FileStart: func(size int, done func([]byte, error)) { done([]byte(text[:min(size, len(text))]), nil) },
	})
	e.settled()
}

func TestAnOwnSetIsKeptWithThePlaceReached(t *testing.T) {
	const file = "a," + backRankRow + "\nb,8/8/8/8/8/8/8/8 w - - 0 1,e2e4 e7e5\nc," + forkRow + "\nd,nonsense\n"
	e := solver(t)
	e.chooseSet("mine.csv", file)
	e.wantNotice("The set has 3 puzzles. One entry was left out: line 4")
	e.enter("Rd8")

	e = e.anotherTab().toPuzzles()
	e.click("practice.sets")
	equal(t, "the row", e.label("open-set"), "mine.csv1 of 3 done")
	e.click("open-set")
	e.settled().wantNotice("Puzzle 2 was passed over: line 2")
	e.enter("Nc7")
	e = e.reload().settled()
	e.enter("Nxa8")
	e.wantToRead("Puzzle 3 of 3. Score: 2 of 2")
	e.key("n")
	equal(t, "the status", e.status(), "That was the last puzzle of this set.")
	e.click("practice.set-again")
	e.settled().enter("h3")
	e.wantToRead("Puzzle 1 of 3. Score: 0 of 1")

	e.click("practice.sets")
	e.click("remove-set")
	e.click("practice.remove-yes")
	equal(t, "whether it is listed", e.settled().offers("open-set"), false)
	e.chooseSet("again.csv", file)
	e.wantToRead("Puzzle 3 of 3. Score: 0 of 1")
}

func TestASetMayBeAPackedPGNAndABadFileSaysWhy(t *testing.T) {
	e := solver(t)
	for text, why := range map[string]string{
		"hello":                    "not a CSV file of puzzles",
		"\x28\xb5\x2f\xfd":         "cannot unpack a .zst file",
		"\x1f\x8b\x08 cut":         "unpack it first",
		`[Event "?"] 1. e4 e5 1-0`: "needs a FEN tag",
	} {
		e.chooseSet("bad", text)
		contains(t, "the problem", e.problem(), why)
	}
	e.chooseSet("forks.pgn.gz", gzipped(t, `[FEN "r3k3/8/7p/3N4/8/8/8/4K3 w - - 0 2"] {Win a rook.} 2. Nc7+ Kd7 3. Nxa8 *`))
	e.wantToRead("Win a rook.")
	e.enter("Nc7")
	e.settled().enter("Nxa8")
	e.wantTries("set solved")
}

func TestAnEndingIsWonHeldOrLetSlip(t *testing.T) {
	e := solver(t)
	answer := func(score int, reply, move string) {
		t.Helper()
		e.tab.Engine.Output = []string{fmt.Sprintf("info depth 9 multipv 1 score cp %d pv %s", -score, reply), "bestmove " + reply}
		e.enter(move)
		e.settled()
	}
	wish := &store.Document{}
	wish.Set("ending", "list")
	e.Do(func() { e.Env.Lead(activity.Puzzles, wish) })
	e.clickItem("play-ending", endings.Index("sixth-rank"))
	answer(4000, "e8d8", "Kd6")
	answer(100, "d8d7", "Kd5")
	answer(0, "d7e7", "e6")
	e = e.reload()
	equal(t, "the status", e.status(), "The win slipped away with 2. Kd5.")

	win := func() {
		answer(4000, "d8e8", "e6")
		answer(4000, "e8f7", "e7")
		answer(4000, "f7f6", "Kd7")
		answer(4000, "f6f5", "e8=Q")
		equal(t, "the status", e.status(), "Won in 5 moves. Well done!")
	}
	e.click("endings.take-back")
	win()
	e.wantTries("")
	e.click("drill.start-over")
	answer(4000, "e8d8", "Kd6")
	win()
	e.wantToRead("1 of 20 done")

	e.click("endings.title")
	e.clickItem("play-ending", endings.Index("bishops-pawn"))
	answer(0, "b6c7", "Ka8")
	equal(t, "the status", e.status(), "Held. Well done!")
	equal(t, "whether it is marked in another tab", e.anotherTab().toPuzzles().tries().Done("bishops-pawn"), true)
}

func TestAnEndingWaitsForAnEngineThatFails(t *testing.T) {
	e := solver(t)
	e.click("endings.title")
	e.click("play-ending")
	e.tab.Engine.Broken = true
	for _, w := range e.tab.Workers() {
		w.Crash()
	}
	e.enter("Rh4")
	e.wait(time.Minute)
	contains(t, "the status", e.status(), "The engine has stopped")
	e.tab.Engine.Broken = false
	e.click("mend")
	equal(t, "the plies", e.settled().node().Ply(), 2)
}

func TestABackupAddsAttemptsUpAndTheEarlierTryCounts(t *testing.T) {
	e, other := solver(t), stranger(t, 2)
	stock(other.tab.Browser, 30)
	e.enter("h3")
	e.chooseSet("mine.csv", "a,"+forkRow)
	other.wait(time.Hour)
	other.toPuzzles().enter("Rd8")
	other.key("n")
	other.settled().click("drill.hint")
	e.Do(func() {
		archive.Of(&e.Env).Library.Backup(func(backup string, _ error) {
			other.Do(func() { archive.Of(&other.Env).Library.Restore(backup, func(library.Restored, error) {}) })
		})
	})
	e.settled()
	other.settled().wantTries("rated failed, rated hinted")
	other.wantToRead("1 set")
}

func TestRandomUseOfThePuzzlesKeepsTheGameAndTheWords(t *testing.T) {
	for seed := range uint64(8) {
		m := &monkey{element: home(t, "black=human"), random: rand.New(rand.NewPCG(seed, 0))}
		stock(m.tab.Browser, 2)
		m.play("e4 e5")
		m.toPuzzles()
		for range 250 {
			var controls []*ui.Node
			for _, node := range m.draw().All() {
				topic, _, _ := strings.Cut(node.Get("data-on"), ".")
				if slices.Contains([]string{"practice", "drill", "endings", "play-ending", "practise-theme"}, topic) {
					controls = append(controls, node)
				}
			}
			switch n := m.random.IntN(20); {
			case m.Address() != "puzzles" || controls == nil:
				m.Do(func() { m.Env.Lead(activity.Puzzles, &store.Document{}) })
			case n == 0:
				m.element = m.reload()
			case n < 8:
				m.enter(oneOf(m, "Rd8", "h3", "Nc7", "Nxa8", "Kd2", "Kf2", "Ke1"))
			default:
				control := oneOf(m, controls...)
				m.Do(func() { control.Fire(ui.Event{}) })
			}
			m.wait(oneOf(m, 0, 100*time.Millisecond, time.Second, time.Second, time.Minute))
			if text := m.draw().Content() + m.speech(); strings.Contains(text, msg.Missing) {
				t.Fatalf("seed %d: words are missing from %q", seed, text)
			}
		}
		m.wantNoErrors()
		m.Do(func() { m.Visit("play") })
		m.settled().wantMoves("e4 e5")
	}
}
