package scenario

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/activity/drill"
	"github.com/tabiya/tabiya/wasm/internal/activity/drill/lines"
	"github.com/tabiya/tabiya/wasm/internal/activity/openings"
	"github.com/tabiya/tabiya/wasm/internal/archive"
	"github.com/tabiya/tabiya/wasm/internal/cards"
	"github.com/tabiya/tabiya/wasm/internal/cards/ownmistakes"
	"github.com/tabiya/tabiya/wasm/internal/digest/sample"
	"github.com/tabiya/tabiya/wasm/internal/fake"
	"github.com/tabiya/tabiya/wasm/internal/library"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/repertoire"
	"github.com/tabiya/tabiya/wasm/internal/store"
	"github.com/tabiya/tabiya/wasm/internal/ui"
)

const italian = "1. e4 e5 (1... c5 2. Nf3) 2. Nf3 {Attacks the pawn.} Nc6 3. Bc4 *"

// building opens the tab of a colour's repertoire.
func (e *element) building(side chess.Color) *element {
	e.t.Helper()
	e.visitOpenings()
	e.clickItem("repertoire.tabs", 1+int(side))
	e.wait(time.Second)
	return e
}

func withRepertoire(t *testing.T, text string) *element {
	e := withOpenings(t).building(chess.White)
	e.importRepertoire(text)
	return e
}

func (e *element) act(id string) {
	e.t.Helper()
	e.click(id)
	e.wait(time.Second)
}

func (e *element) importRepertoire(text string) {
	e.t.Helper()
	e.click("repertoire.import")
	e.chooseText("open.choose", text)
}

func (e *element) addLine(moves string) {
	e.t.Helper()
	e.newGame()
	e.play(moves)
	e.act("repertoire.add")
}

func (e *element) whiteBook() *repertoire.Book { return repertoire.Of(&e.Env).For(chess.White) }

func (e *element) wantRepertoire(want string) {
	e.t.Helper()
	e.wait(time.Second)
	equal(e.t, "the repertoire", withoutTags(e.whiteBook().PGN()), want)
}

func (e *element) repertoireQueue() []cards.Key {
	return cards.Of(&e.Env).Queue(repertoire.SupplierName, 0)
}

func (e *element) cardAt(index int) cards.State {
	return cards.Of(&e.Env).State(e.whiteBook().Answered[index].Card())
}

func TestARepertoireIsBuiltFromTheBoardAndTheTable(t *testing.T) {
	e := withOpenings(t).building(chess.White)
	e.wantText("Pick an opening")
	e.click("explored")
	e.play("e5 Nf3")
	e.wantRepertoire("")
	e.click("repertoire.add")
	e.act("repertoire.add") // a double click
	e.click("analysis.comment")
	e.fill("analysis.comment-field", "Attacks <b>e5</b>")
	e.act("analysis.comment-save")
	e.addLine("e4 c5 Nf3")
	const whole = "1. e4 e5 (1... c5 2. Nf3) 2. Nf3 {Attacks <b>e5</b>} *"
	e.wantRepertoire(whole)

	e.key("ArrowLeft")
	e.act("repertoire.remove")
	e.wantRepertoire("1. e4 e5 2. Nf3 {Attacks <b>e5</b>} *")
	e.click("mend")
	e.wantRepertoire(whole)
	for range 3 {
		e.act("edit.undo")
	}
	e.wantRepertoire("")
	equal(t, "another undo", e.offers("edit.undo"), false)
	e.wantNoErrors()
}

func TestARepertoireIsImportedAndExportedWhole(t *testing.T) {
	const file = `[ChapterName "Open games"]` + "\n\n{Read me.} 1. e4 $1 e5 2. Nf3 (2. Ba6? {Never.}) {[%cal Gf3e5]} *\n\n1. e4 c5 2. c3 *\n"
	e := withRepertoire(t, file)
	e.wantNotice("2 chapters were imported")
	equal(t, "the positions", len(e.whiteBook().Answered), 3)
	e.importRepertoire(file)
	e.wantNotice("already has all")

	e = e.reload()
	e.wait(time.Second)
	e.click("repertoire.export")
	for _, part := range []string{`[ChapterName "Open games"]`, "{Read me.}", "$1", "{Never.}", "Gf3e5", "2. c3"} {
		contains(t, "the export", e.downloaded[1], part)
	}

	e.importRepertoire("Dear reader")
	contains(t, "the problem", e.problem(), "No chess was found")
	e.chooseText("open.choose", "1. e4 e6 2. d4 Ke3 *")
	e.wantNotice("1 game is damaged")
	equal(t, "the positions", len(e.whiteBook().Answered), 4)
}

func TestARepertoireMayComePacked(t *testing.T) {
	e := withRepertoire(t, "\x1f\x8b\x08 cut")
	equal(t, "whether a cut archive is refused", e.problem() != "", true)
	e.chooseText("open.choose", gzipped(t, italian))
	equal(t, "the positions", len(e.whiteBook().Answered), 4)
}

func TestARepertoireIsAStudy(t *testing.T) {
	e := withRepertoire(t, italian)
	e.myGames()
	e.wantText("White repertoire")
	e.building(chess.White).act("repertoire.study")
	equal(t, "the mode", e.mode(), activity.Analysis)
	e.play("e4 e6 d4")
	e.building(chess.White)
	contains(t, "the repertoire", e.whiteBook().PGN(), "e6 2. d4")

	e.addLine("e4 c6 d4")
	e.visit("analysis")
	e.wait(time.Second)
	contains(t, "the chapter that was open meanwhile", e.movetext(), "c6 2. d4")
}

func TestTwoTabsAndABackupAddUpToOneRepertoire(t *testing.T) {
	e := withOpenings(t).building(chess.White)
	other := e.anotherTab().building(chess.White)
	e.play("e4 e5 Nf3")
	other.play("e4 c5 c3")
	e.click("repertoire.add")
	other.click("repertoire.add")
	settle(e, other)
	e.wantRepertoire("1. e4 e5 (1... c5 2. c3) 2. Nf3 *")
	e.act("edit.undo")
	e.wantNotice("edited elsewhere")
	other.wantRepertoire("1. e4 e5 (1... c5 2. c3) 2. Nf3 *")

	e.myGames()
	e.act("games.backup")
	device := e.mount(newTab(fake.NewBrowser(7)), "")
	device.building(chess.White).addLine("e4 e6 d4")
	page := device.myGames()
	device.Do(func() { page.Restore([]byte(e.downloaded[1]), nil) })
	device.building(chess.White)
	equal(t, "the positions of both devices", len(device.whiteBook().Answered), 4)
}

func TestCoverageAndTheLikeliestGap(t *testing.T) {
	e := withRepertoire(t, "1. e4 e5 2. Nf3 Nc6 3. Bc4 *")
	coverage := e.Activity().(*openings.Openings).Bench.Coverage
	if want := (1 + 0.75 + 0.5) / repertoire.CoveredMoves; math.Abs(coverage.Share-want) > 1e-9 {
		t.Errorf("the coverage is %v, want %v", coverage.Share, want)
	}
	e.wantText("in 50% of your games")
	e.click("repertoire.gap")
	e.wantMoves("e4 e5 Nf3 Nc6 Bc4 Bc5")
}

func TestARepertoiresWarnings(t *testing.T) {
	e := withRepertoire(t, "1. d4 d5 (1... Nf6 2. Nf3 d5 3. c4) (1... e5 2. Bh6) 2. Nf3 Nf6 3. Bf4 *")
	e.wait(5 * time.Second)
	e.wantText("By different move orders, this position has different answers: 3. Bf4 and 3. c4.")
	e.wantText("The engine dislikes 2. Bh6")
	e.clickItem("warning", 0)
	e.wantMoves("d4 Nf6 Nf3 d5 c4")
	e.act("repertoire.remove")
	equal(t, "the warning", strings.Contains(e.draw().Content(), "different answers"), false)
	equal(t, "the cards, with one for the two orders", len(e.repertoireQueue()), 5)
}

func TestAStarterHasPopularSoundMoves(t *testing.T) {
	e := withOpenings(t)
	e.tab.Files[countsFile] = census(1, map[string]int{"e4 c5 Ba6": 90, "e4 c5 Nf3 d6 d3": 40, "e4 c5 Nf3 h5 d3": 1, "e4 c5 c3": 20})
	e.building(chess.White).act("repertoire.starter")
	e.clickItem("opening", 1)
	e.wait(20 * time.Second)
	e.wantNotice("Added to your repertoire: Sicilian Defense")
	contains(t, "the starter", withoutTags(e.whiteBook().PGN()), "1. e4 c5 2. Nf3 d6 3. d3")
	equal(t, "its positions", len(e.whiteBook().Answered), 13)
	e.act("edit.undo")
	e.wantRepertoire("")

	e = e.reload()
	e.tab.Engine.Broken = true
	e.wait(time.Second)
	e.act("repertoire.starter")
	e.click("opening")
	e.wait(time.Minute)
	equal(t, "the offer to try again", e.offers("repertoire.starter"), true)
	e.wantRepertoire("")
}

func (e *element) answer(move string) {
	e.t.Helper()
	e.waitUntil("a move is asked for", func() bool { return e.attempt().State == drill.Asking })
	e.play(move)
	e.wait(200 * time.Millisecond)
}

func TestDrillingALineGradesItsCardsAndEndsInAGame(t *testing.T) {
	e := withRepertoire(t, "1. e4 e5 2. Nf3 {Attacks the pawn.} Nc6 3. Bc4 *")
	e.click("repertoire.drill")
	e.answer("e4")
	e.answer("d4")
	equal(t, "the comment before the answer", strings.Contains(e.draw().Content(), "Attacks"), false)
	e = e.reload()
	e.wait(time.Second)
	e.click("drill.try-again")
	e.answer("Nf3")
	e.wantText("Attacks the pawn.")
	e.click("drill.next")
	e.answer("Bc4")
	contains(t, "the status", e.status(), "end of the line")
	if known, missed := e.cardAt(0), e.cardAt(1); !missed.Seen() || known.Due <= missed.Due {
		t.Errorf("the card that was known is %+v, and the one that was missed %+v", known, missed)
	}

	e.click("analysis.play-on")
	e.wantMoves("e4 e5 Nf3 Nc6 Bc4")
	equal(t, "the mode", e.mode(), activity.Play)

	known := e.cardAt(0)
	e.building(chess.White).newGame()
	e.play("e4 e5 Nf3")
	e.act("repertoire.remove")
	e.addLine("e4 e5 Nc3")
	equal(t, "the first card after an edit", e.cardAt(0), known)
	equal(t, "the cards that are new", len(e.repertoireQueue()), 1)
}

func TestTheOpponentsMovesComeAsOftenAsPeoplePlayThem(t *testing.T) {
	e := withRepertoire(t, "1. e4 c5 (1... e5 2. Nf3) 2. Nf3 *")
	e.click("repertoire.drill")
	const rounds = 200
	sicilians := 0
	for range rounds {
		e.answer("e4")
		if e.Activity().(*lines.Lines).Asked.SAN() == "c5" {
			sicilians++
		}
		e.answer("Nf3")
		e.click("repertoire.next-line")
	}
	if sicilians < 35 || sicilians > 65 {
		t.Errorf("1… c5 came %d times in %d, and people play it a quarter of the time", sicilians, rounds)
	}
}

func TestABlackRepertoireIsInTheDailyQueue(t *testing.T) {
	e := withOpenings(t).building(chess.Black)
	e.importRepertoire("1. e4 c5 {Fight for d4.} *")
	e.act("repertoire.due")
	equal(t, "the mode", e.mode(), cards.Mode)
	e.answer("c5")
	e.wantText("Fight for d4.")
	equal(t, "the cards left", len(e.repertoireQueue()), 0)
	e.act("repertoire.show")
	e.wantMoves("e4 c5")

	e.click("repertoire.drill")
	e.answer("c5")
	equal(t, "the orientation", e.Env.Orientation(), chess.Black)
	contains(t, "the status", e.status(), "end of the line")
}

func TestASittingEndsWhereItWasStarted(t *testing.T) {
	e := withRepertoire(t, italian)
	e.act("repertoire.due")
	e = e.reload()
	e.wait(time.Second)
	e.act("drill.stop")
	equal(t, "the mode after the repertoire's cards", e.mode(), activity.Explorer)

	e.playAndReview("e4 Bc4", "e5 Nf6")
	e.act("repertoire.due-now")
	e.act("drill.stop")
	e.wantText("You left your repertoire with 2. Bc4.")

	e.sit()
	e.act("drill.stop")
	equal(t, "the mode after the day's cards", e.mode(), activity.Puzzles)
}

func TestMistakesAndRepertoireShareOneDay(t *testing.T) {
	e := withRepertoire(t, italian)
	e.takeIn(sample.Backup(12))
	e.sit()
	e.waitUntil("a card is dealt", func() bool { return e.sitting().Turn != nil })
	asked := map[string]int{}
	for !e.sitting().Over() {
		asked[e.sitting().Turn.Key.Supplier]++
		e.answerCard()
	}
	equal(t, "the repertoire's cards", asked[repertoire.SupplierName], 4)
	equal(t, "the mistakes", asked[ownmistakes.Name], 8)
}

func (e *element) playAndReview(own, replies string) {
	e.visit("play")
	e.newGame()
	e.script(replies)
	e.play(own)
	e.resign()
	e.review()
	e.wait(time.Second)
}

func TestAReviewSaysWhoLeftTheRepertoire(t *testing.T) {
	e := withRepertoire(t, italian)
	e.playAndReview("e4 d4", "e6 d5")
	e.wantText("Your opponent left your repertoire with 1… e6.")
	e.act("repertoire.extend")
	e.wantMoves("e4 e6")
	e.playAndReview("e4 Nf3 d4", "c5 d6 cxd4")
	e.wantText("to its end, just before 2… d6")

	e.playAndReview("e4 Nf3 Bb5", "e5 Nc6 a6")
	e.wantText("You left your repertoire with 3. Bb5. It has 3. Bc4.")
	equal(t, "the first card", e.repertoireQueue()[0], e.whiteBook().Answered[3].Card())
	e.click("repertoire.due-now")
	e.answer("Bc4")
	e.visit("analysis")
	e = e.reload()
	e.wait(10 * time.Second)
	equal(t, "the card after another look at the game", e.cardAt(3).Forgotten, false)
}

func TestAGameReviewedInTheBackgroundMakesAMoveDue(t *testing.T) {
	elsewhere := withOpenings(t)
	elsewhere.playAndReview("e4 Bc4", "e5 Nf6")
	reviewed := elsewhere.records()[0].Document

	e := withRepertoire(t, italian)
	equal(t, "the card at first", e.cardAt(1).Forgotten, false)
	archive.Of(&e.Env).Library.Update(library.Key{Kind: library.Game, ID: "brought"}, func(d *store.Document) {
		d.Merge(reviewed)
		d.Body = reviewed.Body
	}, func(error) {})
	e.wait(5 * time.Second)
	equal(t, "the card", e.cardAt(1).Forgotten, true)
}

func TestARestoredBackupHasOnlyThePersonsRecords(t *testing.T) {
	e := withOpenings(t)
	e.playAndReview("e4 Bc4", "e5 Nf6")
	e.building(chess.White).importRepertoire(italian)
	e.wait(5 * time.Second)

	device := e.mount(newTab(fake.NewBrowser(7)), "")
	page := device.myGames()
	device.Do(func() { page.Restore([]byte(e.wholeBackup()), nil) })
	device.wait(time.Second)
	device.wantNotice("2 added") // the game and the repertoire
	equal(t, "the reviewed games", device.progressReport().Reviewed, 1)
}

func TestAReviewFromBeforeTheRepertoireForgetsNoMove(t *testing.T) {
	elsewhere := withOpenings(t)
	elsewhere.playAndReview("e4 Bc4", "e5 Nf6")

	e := withOpenings(t)
	e.wait(time.Hour)
	e.building(chess.White).importRepertoire(italian)
	e.takeIn(elsewhere.wholeBackup())
	e.wait(5 * time.Second)
	equal(t, "the card", e.cardAt(1).Forgotten, false)
}

func TestRandomUseOfOpeningsKeepsTheGameInProgress(t *testing.T) {
	leadsAway := func(node *ui.Node) bool {
		id := node.Get("data-on")
		topic, _, _ := strings.Cut(id, ".")
		return slices.Contains([]string{"", "menu", "place", "help"}, topic) || id == "analysis.play-on"
	}
	for seed := range uint64(3) {
		m := &monkey{element: withOpenings(t, "black=human"), random: rand.New(rand.NewPCG(seed, 0))}
		m.play("h3 h6")
		m.building(chess.White).importRepertoire(italian)
		for range 300 {
			controls, position := slices.DeleteFunc(m.draw().All(), leadsAway), m.node().Position()
			switch n := m.random.IntN(30); {
			case m.Address() != "openings":
				m.visit("openings")
			case n == 0:
				m.element = m.reload()
			case n < 8 && len(position.Moves()) > 0:
				m.enter(position.SAN(oneOf(m, position.Moves()...)))
			default:
				m.Do(func() { oneOf(m, controls...).Fire(ui.Event{}) })
			}
			m.draw() // before whatever it has asked for has come
			m.wait(oneOf(m, 0, 0, 300*time.Millisecond))
			if page := m.draw().Content(); strings.Contains(page, msg.Missing) || repertoire.Of(&m.Env).Failure != nil {
				t.Fatalf("seed %d: the page says %q", seed, page)
			}
		}
		m.visit("play")
		m.wantMoves("h3 h6")
	}
}
