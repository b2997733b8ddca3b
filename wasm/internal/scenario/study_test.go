package scenario

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/tabiya/tabiya/wasm/internal/archive"
	"github.com/tabiya/tabiya/wasm/internal/library"
	"github.com/tabiya/tabiya/wasm/internal/opener"
	"github.com/tabiya/tabiya/wasm/internal/session"
	"github.com/tabiya/tabiya/wasm/internal/store"
	"github.com/tabiya/tabiya/wasm/internal/study"
)

const threeGames = `[Event "Open"] [White "Ann"] [Date "2002.09.05"] 1. e4 e5 (1... c5) 1-0
[Event "Open"] [White "Bob"] [Date "2003.01.15"] 1. d4 d5 *
[Event "Open"] [White "Cy"] 1. c4 *`

func (e *element) note(text string) {
	e.t.Helper()
	e.click("analysis.comment")
	e.fill("analysis.comment-field", text)
	e.click("analysis.comment-save")
	settle(e)
}

func (e *element) step(id string) {
	e.t.Helper()
	e.click(id)
	settle(e)
}

// inStudy is the game's page, on the first chapter of a new study.
func inStudy(t *testing.T) *element {
	e := home(t)
	e.open(threeGames)
	e.step("study.keep")
	return e
}

func (e *element) studies() (records []library.Record) {
	archive.Of(&e.Env).Library.LoadAll(library.Study, func(all []library.Record, _ error) { records = all })
	settle(e)
	return records
}

// wantStudy checks the movetext of each chapter of the one study that is stored.
func (e *element) wantStudy(want ...string) {
	e.t.Helper()
	studies := e.studies()
	if len(studies) != 1 {
		e.t.Fatalf("there are %d studies", len(studies))
	}
	var got []string
	for _, game := range strings.Split(studies[0].Document.Body, "[Event ")[1:] {
		got = append(got, withoutTags(game))
	}
	equal(e.t, "the study", strings.Join(got, " | "), strings.Join(want, " | "))
}

const (
	ann = "1. e4 e5 (1... c5) 1-0"
	bob = "1. d4 d5 *"
	cy  = "1. c4 *"
)

func TestNotesStayWithTheirGameOfAFile(t *testing.T) {
	e := home(t)
	e.open(threeGames)
	e.clickItem("open-item", 1)
	e.note("first")
	e.step("study.next-game")
	e.wantMoves("c4")
	e.step("study.previous-game")
	e.goTo(1)
	e.note("second")

	e = e.anotherTab()
	e.open(threeGames)
	e.clickItem("open-item", 1)
	settle(e)
	e.wantNotice("has your changes")
	e.goTo(0)
	e.note("third")
	equal(t, "the game", e.movetext(), "{third} 1. d4 {second} 1... d5 {first} *")
	e.wantSaved("d4 d5")

	e.step("study.next-game")
	e.step("study.previous-game")
	e.step("mend")
	equal(t, "the game as the file has it", e.movetext(), bob)

	e.step("study.keep")
	e.wantMoves("d4 d5")
	e.wantStudy(ann, "{third} 1. d4 {second} 1... d5 {first} *", cy)
	e.wantSaved()
}

func TestFileSearchFindsAShownDateAndKeepsItsText(t *testing.T) {
	e := home(t)
	e.open(threeGames)
	shown := word(session.Date("2003.01.15"))
	e.fill("open.search", shown)
	e.click("open-item")
	e.wantMoves("d4 d5")
	e.click("open-list")
	equal(t, "the search", e.Env.Dialogs.Current().(*opener.List).Query, shown)
}

func TestChaptersAreAddedNamedMovedAndRemoved(t *testing.T) {
	e := inStudy(t)
	e.note("a")
	e.step("study.next")
	e.play("d4 Nf6")
	e.click("study.edit")
	e.fill("study.name", " My\topenings ")
	e.fill("study.chapter-name", "Queen's pawn")
	e.click("study.later")
	e.click("study.add")
	e.fill("study.new-name", "Ending")
	e.fill("open.field", "1. e5")
	e.click("study.add-text")
	contains(t, "the problem", e.problem(), "e5")
	e.fill("open.field", endingFEN)
	e.step("study.add-text")
	equal(t, "the position", e.fen(), endingFEN)
	e.clickItem("side-chapter", 1)
	e.click("study.edit")
	e.step("study.remove")
	e.wantStudy("{a} "+ann, "1. d4 d5 (1... Nf6) *", "*")
	e.step("mend")

	e = e.reload()
	equal(t, "the bar", e.label("study.contents"), "Cy – BlackChapter 2 of 4")
	e.click("study.edit")
	e.click("study.download")
	equal(t, "the file's name", e.downloaded[0], "My-openings.pgn")
	equal(t, "its games", strings.Join(mainLines(e.downloaded[1]), ","), "e4 e5,c4,d4 d5,")
	contains(t, "the file", e.downloaded[1], `[ChapterName "Queen's pawn"]`)
	e.wantSaved()
	e.wantNoErrors()
}

func TestAChapterKeepsItsResultAndItsReview(t *testing.T) {
	e := inStudy(t)
	e.play("e4 c5")
	e.step("analysis.promote")
	e.step("study.next")
	e.review()

	e = e.anotherTab()
	e.reopen(0)
	e.play("e4 e5")
	e.step("analysis.promote")
	e.wantStudy(ann, bob, cy)
	e.step("study.next")
	equal(t, "whether it is reviewed", e.job() != nil && e.job().Done(), true)
	e.wantSaved()
}

func TestTwoTabsEditOneStudy(t *testing.T) {
	first := inStudy(t)
	second := first.anotherTab()
	second.reopen(0)
	first.note("a")
	settle(first, second)
	equal(t, "the comment in the other tab", second.node().Comment, "a")

	// One is still typing while the other changes another chapter, and then the same one.
	for _, chapter := range []int{1, 0} {
		second.click("analysis.comment")
		second.fill("analysis.comment-field", fmt.Sprint("second ", chapter))
		first.clickItem("side-chapter", chapter)
		first.note("first")
		settle(first, second)
		second.step("analysis.comment-save")
		settle(first, second)
	}
	second.wantNotice("both versions")
	first.wantStudy("{first} "+ann, "{second 0} "+ann, "{first} "+bob, cy)

	first.clickItem("side-chapter", 1)
	first.click("study.edit")
	first.click("study.remove")
	settle(first, second)
	second.wantNotice("removed in another tab")
	second.wantStudy("{first} "+ann, "{first} "+bob, cy)
}

func TestADeletedStudyComesBackOnlyIfAskedOrEdited(t *testing.T) {
	e := inStudy(t)
	other := e.anotherTab()
	other.myGames()
	other.click("games.select-all")
	other.click("games.delete")
	settle(other, e)
	e.step("study.next")
	equal(t, "the studies", len(e.studies()), 0)
	other.step("mend")
	settle(other, e)
	e.note("b")
	e.wantStudy(ann, "{b} "+bob, cy)
}

func TestAChapterOutlastsFullStorageAndAReload(t *testing.T) {
	e := inStudy(t)
	e.tab.fill(true)
	e.tab.Tab.Refusal = nil
	e.note("a")
	e.tab.fill(false)
	e = e.reload()
	e.wantStudy("{a} "+ann, bob, cy)
}

func TestPlayingFromAChapterLeavesItAlone(t *testing.T) {
	e := inStudy(t)
	e.step("study.next")
	e.set("mode=analysis")
	e.set("mode=play", "black=human")
	e.goTo(2)
	e.play("c4")
	e.wantStudy(ann, bob, cy)
	e.wantSaved("d4 d5 c4")
}

func TestAStudyKeepsFieldsThatItDoesNotKnow(t *testing.T) {
	e := inStudy(t)
	archive.Of(&e.Env).Library.Update(e.studies()[0].Key, func(d *store.Document) {
		d.Set("colour", "red")
		d.Set("chapter-1-due", "7")
	}, func(error) {})
	settle(e)
	e.note("a")
	stored := e.studies()[0].Document
	equal(t, "the fields", stored.Get("colour")+stored.Get("chapter-1-due"), "red7")
	e.wantStudy("{a} "+ann, bob, cy)
}

func TestAStudySaysWhatItCouldNotKeep(t *testing.T) {
	e := home(t)
	e.open(damagedFile + "\n[Variant \"Atomic\"]\n\n1. e4 *")
	e.step("study.keep")
	e.wantNotice("One game was damaged, and is kept as far as it could be read. One game could not be read")

	e.open(strings.Repeat("[Event \"?\"]\n\n1. e4 {"+strings.Repeat("word ", 10_000)+"} *\n\n", 90))
	e.waitUntil("the file has been read", func() bool { return e.offers("study.keep") && !e.Opener.File.Reading() })
	e.step("study.keep")
	contains(t, "the problem", e.problem(), "at most")
	e.wantStudy("1. e4 *", "1. e4 *", "1. d4 *")
}

func TestAStudyReceivedTwiceIsKeptOnce(t *testing.T) {
	sender, contents := inStudy(t), &store.Document{}
	sender.step("study.next")
	study.Of(sender.Env.Session()).Share(contents)
	e := home(t)
	receive := func() (err error) {
		e.Do(func() { err = study.Receive(&e.Env, contents, func(bool) {}) })
		settle(e)
		return err
	}
	equal(t, "the error", receive(), nil)
	e.note("mine")
	equal(t, "the error", receive(), nil)
	contents.Body = strings.Replace(contents.Body, "c4", "c5", 1)
	wantError(t, receive(), "damaged")
	e.wantStudy(ann, "{mine} "+bob, cy)
}

func TestAnOldBackupAddsNoEarlierVersions(t *testing.T) {
	e := inStudy(t)
	e.myGames()
	e.step("games.backup")
	backup := e.downloaded[1]
	for _, text := range []string{"a", "b", "c"} {
		e = e.anotherTab()
		e.reopen(0)
		e.note(text)
	}
	page := e.myGames()
	e.Do(func() { page.Restore([]byte(backup), nil) })
	e.wantStudy("{c} "+ann, bob, cy)
}

// Two tabs add notes at random, and hear of each other late, or never since they crash.
func TestNoNoteInAStudyIsLost(t *testing.T) {
	for seed := range uint64(12) {
		random, first := rand.New(rand.NewPCG(seed, 2)), inStudy(t)
		tabs, notes := []*element{first, first.anotherTab()}, []string{}
		tabs[1].reopen(0)
		for step := range 40 {
			i := random.IntN(2)
			switch e := tabs[i]; random.IntN(6) {
			case 0:
				tabs[i] = e.reload()
			case 1:
				e.clickItem("side-chapter", random.IntN(3))
			case 2:
				settle(tabs...)
			default:
				notes = append(notes, fmt.Sprintf("<%d>", step))
				e.click("analysis.comment")
				e.fill("analysis.comment-field", e.node().Comment+notes[len(notes)-1])
				e.click("analysis.comment-save")
			}
		}
		settle(tabs...)
		all := library.PGN(tabs[0].studies())
		for _, note := range notes {
			if !strings.Contains(all, note) {
				t.Errorf("with seed %d, %s is lost", seed, note)
			}
		}
	}
}
