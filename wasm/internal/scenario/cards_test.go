package scenario

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/activity/drill"
	"github.com/tabiya/tabiya/wasm/internal/activity/drill/queue"
	"github.com/tabiya/tabiya/wasm/internal/archive"
	"github.com/tabiya/tabiya/wasm/internal/cards"
	"github.com/tabiya/tabiya/wasm/internal/digest/sample"
	"github.com/tabiya/tabiya/wasm/internal/library"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/store"
	"github.com/tabiya/tabiya/wasm/internal/ui"
)

// withReviews is the game's page, with so many reviewed games in its library.
func withReviews(t *testing.T, games int) *element {
	e := home(t)
	e.takeIn(sample.Backup(games))
	return e
}

func (e *element) takeIn(backup string) {
	e.Do(func() { archive.Of(&e.Env).Library.Restore(backup, func(library.Restored, error) {}) })
	settle(e)
}

func (e *element) wholeBackup() (backup string) {
	e.Do(func() { archive.Of(&e.Env).Library.Backup(func(text string, _ error) { backup = text }) })
	settle(e)
	return backup
}

func (e *element) deck() *cards.Deck       { return cards.Of(&e.Env) }
func (e *element) sitting() *queue.Sitting { return e.Activity().(*queue.Sitting) }

func (e *element) sit() {
	e.Do(func() { e.Env.Lead(cards.Mode, &store.Document{}) })
	e.wait(time.Second)
}

// answerCard plays the card's own answer, and goes on.
func (e *element) answerCard() {
	e.t.Helper()
	e.play(e.attempt().Start.SAN(e.attempt().Solution[0]))
	e.nextCard()
}

func (e *element) nextCard() {
	e.t.Helper()
	e.click("drill.next")
	e.wait(time.Second)
}

func (e *element) repeatMistake() {
	e.t.Helper()
	e.play(e.attempt().Start.SAN(e.sitting().Turn.Card.Fault))
	e.wait(aWhile)
}

// otherMove is neither an answer nor the mistake.
func (e *element) otherMove() string {
	card, start := e.sitting().Turn.Card, e.attempt().Start
	for _, move := range start.Moves() {
		if move != card.Fault && move != card.Answers[0] && move != card.Answers[1] {
			return start.SAN(move)
		}
	}
	return ""
}

func TestAMistakeInAGameBecomesACard(t *testing.T) {
	e := home(t)
	e.script("d5 Bxg4")
	e.play("e4 Qg4")
	e.resign()
	e.review()
	e.sit()
	equal(t, "the question", e.status(), "You went wrong here. Find a good move for White.")
	key := e.sitting().Turn.Key

	e.play("Qg4")
	e.wait(aWhile)
	contains(t, "the panel", e.draw().Content(), "That is what you played in the game. This puts the queen")
	e.click("drill.try-again")
	e.play("Nc3")
	e.wait(aWhile)
	equal(t, "the state after another good move", e.attempt().State, drill.Solved)
	contains(t, "the panel", e.draw().Content(), "This card comes back tomorrow.")
	equal(t, "whether a puzzle is offered", e.offers("cards.mistake.puzzle"), true)

	e.nextCard()
	equal(t, "the card that is asked once more", e.sitting().Turn.Key, key)
	e.play("Nc3")
	e.wait(aWhile)
	e.click("cards.mistake.game")
	settle(e)
	equal(t, "the mode", e.mode(), activity.Analysis)
	equal(t, "the move shown", e.node().SAN(), "Qg4")
	e.sit()
	equal(t, "the status", e.status(), "That is all for today. The next cards come tomorrow.")
	e.wantNoErrors()
}

func TestWithNoReviewsTheCardsSayWhatToDo(t *testing.T) {
	e := home(t)
	e.sit()
	contains(t, "the status", e.status(), "Review a game of yours")
	e.click("cards.to-games")
	equal(t, "the mode", e.mode(), activity.Games)
}

func TestAWeekAwayLeavesNoBacklog(t *testing.T) {
	e := withReviews(t, 12)
	finish := func() (asked int) {
		for ; !e.sitting().Over(); asked++ {
			e.answerCard()
		}
		return asked
	}
	e.sit()
	equal(t, "the first day's cards", finish(), 8)
	for range 3 {
		e.click("cards.more")
		e.wait(time.Second)
		equal(t, "the cards that were asked for", finish(), 5)
	}
	e.wait(7 * 24 * time.Hour)
	e = e.anotherTab()
	e.sit()
	equal(t, "the cards a week later", finish(), cards.DailyLimit)
	equal(t, "what is still due", e.deck().Due(), 0)
}

func TestOneSlipIsForgiven(t *testing.T) {
	e := withReviews(t, 12)
	e.sit()
	returns := func(slip func()) int {
		slip()
		e.undo()
		e.play(e.attempt().Start.SAN(e.attempt().Solution[0]))
		defer e.nextCard()
		return e.sitting().Returns()
	}
	equal(t, "the days after a clean answer", returns(func() {}), 3)
	equal(t, "the days after a hint", returns(func() { e.click("drill.hint") }), 2)
	equal(t, "the days after the same mistake", returns(e.repeatMistake), 1)
}

func TestAFailedEngineCostsTheCardNothing(t *testing.T) {
	e := withReviews(t, 12)
	e.sit()
	e.tab.Engine.Broken = true
	e.play(e.otherMove())
	e.wait(time.Minute)
	contains(t, "the panel", e.draw().Content(), "does not count against you")
	e.play(e.attempt().Start.SAN(e.attempt().Solution[0]))
	equal(t, "the days", e.sitting().Returns(), 3)
}

func TestAReloadKeepsTheCardAndItsSlips(t *testing.T) {
	e := withReviews(t, 12)
	e.sit()
	e.answerCard()
	key := e.sitting().Turn.Key
	e.repeatMistake()
	e.undo()
	e = e.reload()
	e.wait(time.Second)
	equal(t, "the card", e.sitting().Turn.Key, key)
	e.play(e.attempt().Start.SAN(e.attempt().Solution[0]))
	e = e.reload()
	e.wait(time.Second)
	equal(t, "the state", e.attempt().State, drill.Solved)
	equal(t, "the days", e.sitting().Returns(), 1)
	equal(t, "the cards left", e.sitting().Left(), 7)
}

func TestLeavingAfterAWrongMoveIsGivingUp(t *testing.T) {
	e := withReviews(t, 12)
	e.sit()
	key := e.sitting().Turn.Key
	e.click("drill.stop")
	equal(t, "whether an untried card is graded", e.deck().State(key).Seen(), false)
	e.sit()
	e.repeatMistake()
	e.visit("play")
	equal(t, "the day that a missed card is due", e.deck().State(key).Due, e.deck().Today()+1)
}

func TestADroppedCardCanBeBroughtBack(t *testing.T) {
	e := withReviews(t, 12)
	e.sit()
	key := e.sitting().Turn.Key
	e.click("cards.drop")
	e.wait(time.Second)
	equal(t, "whether it is dropped in another tab", e.anotherTab().deck().State(key).Dropped, true)
	e.click("mend")
	e.answerCard()
	equal(t, "the next card", e.sitting().Turn.Key, key)
}

func TestAnswersInTwoTabsAndABackupAddUp(t *testing.T) {
	first, device := withReviews(t, 12), withReviews(t, 12)
	first.sit()
	first.answerCard()
	second := first.anotherTab()
	second.sit()
	second.answerCard()
	settle(first, second)
	equal(t, "the cards done", first.deck().Done(), 2)

	device.wait(time.Minute)
	device.sit()
	device.answerCard()
	device.nextCard()
	device.answerCard()
	for range 2 {
		first.takeIn(device.wholeBackup())
		equal(t, "the cards done on both devices", first.deck().Done(), 3)
	}
	if backup := first.wholeBackup(); strings.Contains(backup, "~") {
		t.Error("a record has forked")
	}
}

func TestAMoveIsForgottenOnceForEachGame(t *testing.T) {
	e := withReviews(t, 12)
	e.sit()
	key := e.sitting().Turn.Key
	e.answerCard()
	forget := func(e *element) { e.Do(func() { e.deck().MakeDue(key, "a game") }) }
	forget(e)
	e.sit()
	equal(t, "the first card", e.sitting().Turn.Key, key)
	e.answerCard()
	later := e.anotherTab()
	forget(later)
	equal(t, "whether it is forgotten again", later.deck().State(key).Forgotten, false)
}

func TestRandomUseOfTheCardsKeepsTheGameInProgress(t *testing.T) {
	isElsewhere := func(node *ui.Node) bool {
		topic, _, _ := strings.Cut(node.Get("data-on"), ".")
		return !slices.Contains([]string{"cards", "drill", "progress", "mend"}, topic)
	}
	for seed := range uint64(4) {
		m := &monkey{element: home(t, "black=human"), random: rand.New(rand.NewPCG(seed, 0))}
		m.takeIn(sample.Backup(8))
		m.play("e4 e5")
		for range 200 {
			controls := slices.DeleteFunc(m.draw().All(), isElsewhere)
			position := m.node().Position()
			switch n := m.random.IntN(20); {
			case m.mode() != cards.Mode && m.mode() != activity.Progress || len(controls) == 0:
				m.Do(func() { m.Env.Switch(oneOf(m, cards.Mode, activity.Progress)) })
			case n == 0:
				m.element = m.reload()
			case n < 6 && len(position.Moves()) > 0:
				m.enter(position.SAN(oneOf(m, position.Moves()...)))
			default:
				m.Do(func() { oneOf(m, controls...).Fire(ui.Event{}) })
			}
			m.draw() // before whatever it has asked for has come
			m.wait(oneOf(m, 0, time.Second, time.Second, 9*time.Hour))
			if page := m.draw().Content(); strings.Contains(page, msg.Missing) {
				t.Fatalf("seed %d: the page says %q", seed, page)
			}
		}
		m.visit("play")
		m.wantMoves("e4 e5")
	}
}
