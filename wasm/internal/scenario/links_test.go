package scenario

import (
	"encoding/base64"
	"strings"
	"testing"
	"time"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/activity/drill"
	"github.com/tabiya/tabiya/wasm/internal/fake"
	"github.com/tabiya/tabiya/wasm/internal/link"
	"github.com/tabiya/tabiya/wasm/internal/linking"
	"github.com/tabiya/tabiya/wasm/internal/match"
	"github.com/tabiya/tabiya/wasm/internal/store"
	"github.com/tabiya/tabiya/wasm/internal/voice"
)

// linkFor copies a link in the share panel, for the purpose with that label or else the first.
func (e *element) linkFor(label string) string {
	e.t.Helper()
	e.menu("share.title")
	for i, offer := range linking.Offers(&e.Env) {
		if word(offer.Label) == label && i > 0 {
			e.clickItem("link.purpose", i)
		}
	}
	contains(e.t, "the panel", e.draw().Content(), label)
	e.click("share.copy-link")
	settle(e)
	e.click("board.close")
	return e.copied
}

func (e *element) fragment() string { e.t.Helper(); return e.linkFor("") }

func (e *element) follow(fragment string) {
	e.Do(func() { e.Equipment.Follow(fragment, func() {}) })
	settle(e)
}

// stranger is the game's page in another browser.
func stranger(t *testing.T, seed uint64) *element {
	return newTab(fake.NewBrowser(seed)).embed(t, "standalone=on", "storage-key=tabiya")
}

// firstVersion is a link as the first release wrote it.
func firstVersion(purpose, text string) string {
	return "#" + purpose + "=1." + base64.RawURLEncoding.EncodeToString([]byte(text)) + "." + store.Checksum(text)
}

func TestALinkShowsWhatTheSenderSaw(t *testing.T) {
	sender, e := home(t), stranger(t, 2)
	sender.open(blunders)
	sender.review()
	sender.goTo(3)
	sender.Do(sender.Env.Flip)
	e.follow(sender.fragment())
	equal(t, "the board", e.describe(), sender.describe())
	equal(t, "the review", e.annotated(), sender.annotated())
	equal(t, "the page", e.draw().Find("board.first", 0) != nil && e.job().Done() && !e.job().Tour.AtSummary(), true)
	equal(t, "the board after a reload", e.reload().describe(), sender.describe())
	e.wantSaved()
}

func TestALinkFindsItsMoveInAVariation(t *testing.T) {
	sender, e := home(t, "mode=analysis", "text=1. e4 {Best by test} e5 (1... c5 2. Nf3 (2. c3 d5)) *"), stranger(t, 2)
	sender.Do(func() { sender.Env.Session().Follow("3 3:1 2:1") })
	e.follow(sender.fragment())
	equal(t, "the move", e.node().SAN(), "c3")
	equal(t, "the game", e.pgn(), sender.pgn())
}

func TestFinishedGameOpensForAnalysis(t *testing.T) {
	sender, e := home(t, "variant=chess960"), stranger(t, 2)
	sender.play("e4")
	sender.resign()
	e.follow(sender.fragment())
	equal(t, "the mode", e.mode(), activity.Analysis)
	equal(t, "the game", e.pgn(), sender.pgn())
}

func TestASharedGameKeepsItsComputerAndItsClock(t *testing.T) {
	sender, e := home(t, "white=computer", "black=human", "level=800", "clock=5+3"), stranger(t, 2)
	sender.script("e4 Nf3")
	sender.wait(aWhile)
	sender.play("e5")
	sender.wait(20 * time.Second)
	e.follow(sender.fragment())
	e.wantNotice("clock waits")
	e.wait(time.Minute)
	equal(t, "the terms", e.terms(), sender.terms())
	equal(t, "Black's time", e.left(chess.Black).Round(time.Second), sender.left(chess.Black).Round(time.Second))
	equal(t, "the orientation", e.Env.Orientation(), chess.Black)
	equal(t, "whether it is rated", match.Of(e.Env.Session()).Rated, false)
	e.click("play.resume")
	e.script("Bb5")
	e.play("Nc6")
	e.wantSaved("e4 e5 Nf3 Nc6 Bb5")
}

func TestALinkSetsAPositionToPlayAgainstTheComputer(t *testing.T) {
	sender, e := home(t, "mode=analysis", "level=1500", "text=1. e4 e5 *"), stranger(t, 2)
	sender.Do(sender.Env.Flip)
	e.script("f4")
	e.follow(sender.linkFor("Play the computer"))
	e.wait(aWhile)
	e.wantMoves("f4")
	equal(t, "the terms", e.terms(), match.Terms{Seats: [2]match.Seat{match.Computer, match.Person}, Level: 1500})
}

func TestALinkSetsAPuzzle(t *testing.T) {
	const mate = "text=1. f3 e5 2. g4 Qh4#"
	sender, e := home(t, "mode=analysis", mate), stranger(t, 2)
	sender.goTo(1)
	e.follow(sender.linkFor("Solve"))
	equal(t, "the moves in sight", mainLine(e.game()), "")
	equal(t, "the orientation", e.Env.Orientation(), chess.Black)
	e.enter("e5")
	e.wait(time.Second)
	e = e.reload()
	e.enter("Qh4")
	equal(t, "the attempt", e.attempt().State, drill.Solved)
	equal(t, "whether Stop stands beside Finish", e.offers("drill.stop"), false)
	e.click("drill.finish")
	e.wantMoves("e5 g4 Qh4#")

	e.follow(embed(t, "mode=puzzle", mate).fragment())
	equal(t, "the moves of a host page's puzzle", len(e.attempt().Solution), 4)
}

func TestALinkHoldsAWholeStudy(t *testing.T) {
	sender, e := inStudy(t), stranger(t, 2)
	sender.step("study.next")
	sender.goTo(1)
	sender.note("Solid")
	sender.Do(sender.Env.Flip)
	fragment := sender.linkFor("Whole study")
	e.follow(fragment)
	e.follow(fragment)
	equal(t, "the board", e.describe(), sender.describe())
	e.wantStudy(ann, "1. d4 {Solid} 1... d5 *", cy)
}

func TestVersionOneSaysWhatItLeftBehind(t *testing.T) {
	e := home(t)
	e.follow(firstVersion("play", `[White "Player"] [Black "Computer 800"] [TimeControl "300+3"] 1. e4 e5 *`))
	e.wantNotice("has no clock")
	e.wantNotice("computer did not come")
}

func TestDamagedLinkChangesNothing(t *testing.T) {
	e := home(t)
	e.play("e4")
	before, fragment := e.describe(), e.fragment()
	for _, damaged := range []string{
		fragment[:len(fragment)/2],
		link.Link{Purpose: link.Look, Data: "this was never deflated"}.Fragment(),
		strings.Replace(fragment, "#match", "#study", 1),
		link.Link{Purpose: link.Play, Data: "\n\n\n\n1. e5"}.Fragment(),
		link.Link{Purpose: link.Match, Data: "\n\n" + link.Pack(e.game())}.Fragment(),
	} {
		e.Do(func() { e.Env.Voice.Withdraw(voice.Latest) })
		e.follow(damaged)
		e.wantNotice("cut off or damaged")
		equal(t, "the board", e.describe(), before)
	}
}

func TestAPastedLinkOpens(t *testing.T) {
	address, e := "https://example.org/"+home(t, "mode=analysis", "text=1. c4").fragment(), embed(t)
	e.menu("open.title")
	e.open(address[:len(address)-3])
	contains(t, "the problem", e.problem(), "cut off or damaged")
	e.open(address + "\n")
	settle(e)
	e.wantMoves("c4")
}

func TestLinksDoNotDisplaceTheGameInProgress(t *testing.T) {
	e := home(t, "black=human")
	e.play("d4")
	e.follow(firstVersion("game", "1. e4 *"))
	e.follow(firstVersion("game", "1. c4 *"))
	e.click("board.resume")
	e.follow(firstVersion("play", "1. b3 *"))
	equal(t, "the offer", e.label("mend"), "Back to your game")
	e.click("mend")
	e.wantMoves("d4")
}
