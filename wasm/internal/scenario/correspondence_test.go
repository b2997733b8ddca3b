package scenario

import (
	"strings"
	"testing"
	"time"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/archive"
	"github.com/tabiya/tabiya/wasm/internal/library"
	"github.com/tabiya/tabiya/wasm/internal/match"
	"github.com/tabiya/tabiya/wasm/internal/view"
)

// friends have begun a game by links with 1. e4.
func friends(t *testing.T) (white, black *element) {
	white, black = home(t, "black=human"), stranger(t, 2)
	white.play("e4")
	black.follow(white.fragment())
	return white, black
}

// send plays a move, unless that is empty, and presses the button that sends it.
func (e *element) send(move string) (fragment string) {
	e.t.Helper()
	e.play(move)
	e.click("link.send")
	settle(e)
	return e.copied
}

func TestFriendsKeepOneGameEach(t *testing.T) {
	for name, next := range map[string]func(*element) *element{
		"in one tab":      func(e *element) *element { return e },
		"after a reload":  (*element).reload,
		"in a new tab":    (*element).anotherTab,
		"from other work": func(e *element) *element { e.open("1. a3"); return e },
	} {
		t.Run(name, func(t *testing.T) {
			waiting, moving := friends(t)
			moving.wantNotice("You have Black")
			played := "e4"
			for move := range strings.FieldsSeq("e5 Bc4 Nc6 Qh5 Nf6 Qxf7#") {
				equal(t, "the status", moving.status(), "Your move.")
				equal(t, "the side at the bottom", moving.Env.Orientation(), match.Of(moving.Env.Session()).Turn())
				played += " " + move
				fragment := moving.send(move)
				moving, waiting = next(waiting), moving
				moving.follow(fragment)
				moving.follow(fragment)
				moving.wantSaved(played)
				equal(t, "whether a stale copy is on offer", moving.CanResume(), false)
			}
			moving.wantOutcome(chess.WhiteWins, chess.Checkmate)
			equal(t, "the games that ended", len(moving.ended), 1)
			equal(t, "whether the loser has anything to send", moving.offers("link.send"), false)
			waiting.wantSaved(played)
		})
	}
}

func TestTwoTabsOpenOneLinkAtOnce(t *testing.T) {
	white, first := home(t, "black=human"), stranger(t, 2)
	white.play("e4")
	fragment, second := white.fragment(), first.anotherTab()
	for _, e := range []*element{first, second} {
		e.Do(func() { e.Equipment.Follow(fragment, func() {}) })
	}
	settle(first, second)
	first.play("e5")
	settle(first, second)
	second.wantSaved("e4 e5")
}

func TestVersionOneLinksAreOneGame(t *testing.T) {
	first := home(t, "black=human")
	first.play("f3")
	waiting, moving := first, stranger(t, 2)
	moving.follow(firstVersion("play", first.pgn()))
	for _, move := range []string{"e5", "g4", "Qh4#"} {
		moving.play(move)
		moving, waiting = waiting, moving
		moving.follow(firstVersion(view.Pick(move == "Qh4#", "game", "play"), waiting.pgn()))
		moving.wantSaved(mainLine(waiting.game()))
	}
	first.wantOutcome(chess.BlackWins, chess.Checkmate)
	equal(t, "the first player's side", first.Env.Orientation(), chess.White)
}

func TestAGameThatBeganInVersionOneGoesOn(t *testing.T) {
	white, black := home(t, "black=human"), stranger(t, 2)
	white.play("e4")
	black.follow(firstVersion("play", white.pgn()))
	white.follow(black.send("e5"))
	black.follow(white.send("Nf3"))
	white.wantSaved("e4 e5 Nf3")
	black.wantSaved("e4 e5 Nf3")
}

func TestAFinishedGameIsNotTakenForOneThatBeganAlike(t *testing.T) {
	e := home(t)
	e.follow(firstVersion("play", "1. f3 *"))
	e.follow(firstVersion("game", "1. f3 e5 2. g4 Qh4#"))
	equal(t, "the mode", e.mode(), activity.Analysis)
	e.wantSaved("f3")
}

func TestOldLinksChangeNothing(t *testing.T) {
	white, black := friends(t)
	old := black.send("e5")
	white.follow(old)
	own := white.send("Nf3")
	white.follow(old)
	white.wantNotice("an old one")
	white.follow(own)
	white.wantNotice("the link that you sent")
	equal(t, "the status", white.status(), "Waiting for your friend's link.")
	white.wantSaved("e4 e5 Nf3")

	white.click("mend")
	white.play("Nc6")
	white.wantSaved("e4 e5 Nf3 Nc6")
}

func TestTwoFriendsAnswerOneLink(t *testing.T) {
	white, black := friends(t)
	other := stranger(t, 3)
	other.follow(white.fragment())
	white.follow(black.send("e5"))
	white.follow(other.send("c5"))
	white.wantNotice("other moves")
	white.wantMoves("e4 e5")
	white.click("mend")
	other.follow(white.send("c3"))
	white.follow(other.send("d5"))
	white.wantSaved("e4 e5", "e4 c5 c3 d5")
	other.wantSaved("e4 c5 c3 d5")
}

func TestMovesForTheWrongSideArePointedOut(t *testing.T) {
	white, black := friends(t)
	black.play("e5")
	black.menu("link.both-sides")
	black.play("Ke2 Nf6")
	white.follow(black.fragment())
	white.wantNotice("a move for your side")
}

func TestOnlyAnUnsentMoveCanBeTakenBack(t *testing.T) {
	_, black := friends(t)
	equal(t, "whether the friend's move can be", black.offers("play.take-back"), false)
	black.play("a5")
	black.enter("d4")
	contains(t, "a move for the friend", black.refusal(), "not your move")
	black = black.reload()
	black.click("play.take-back")
	black.send("e5")
	equal(t, "whether a sent move can be", black.reload().offers("play.take-back"), false)
}

func TestResigningAfterAMoveLosesTheGame(t *testing.T) {
	white, black := friends(t)
	black.play("e5")
	black.resign()
	equal(t, "the status", black.status(), "White wins by resignation. Send your friend the link.")
	white.follow(black.send(""))
	for _, e := range []*element{white, black} {
		e.wantOutcome(chess.WhiteWins, chess.Resignation)
		e.wantSaved("e4 e5")
	}
	equal(t, "whether the winner has anything to send", white.reload().offers("link.send"), false)
}

func TestAnOfferTravels(t *testing.T) {
	white, black := friends(t)
	black.click("play.offer-draw")
	black.wantOutcome(chess.NoResult, 0)
	white.follow(black.reload().send("e5"))
	white = white.reload()
	equal(t, "the status", white.status(), "Your friend offers a draw.")

	black = black.reload()
	black.follow(white.send("Nf3"))
	equal(t, "whether a move has left the offer standing", match.Of(black.Env.Session()).Offer() != nil, false)

	white.click("play.offer-draw")
	black.follow(white.send(""))
	black.click("play.accept-draw")
	white.follow(black.send(""))
	white.wantOutcome(chess.Draw, chess.Agreement)
	white.wantSaved("e4 e5 Nf3")
}

func TestAnEndingCountsWhenItCrossesAMove(t *testing.T) {
	white, black := friends(t)
	black.click("play.offer-draw")
	white.follow(black.send(""))
	white.click("play.accept-draw")
	crossing := black.send("e5")
	black.follow(white.send(""))
	white.follow(crossing)
	white.wantOutcome(chess.Draw, chess.Agreement)
	black.wantOutcome(chess.Draw, chess.Agreement)

	white, black = friends(t)
	white.resign()
	black.play("e5")
	black.follow(white.send(""))
	black.wantOutcome(chess.BlackWins, chess.Resignation)
}

func TestARematchIsAnotherGameByLinks(t *testing.T) {
	white, black := friends(t)
	white.resign()
	black.follow(white.send(""))
	white.click("play.rematch")
	equal(t, "the status", white.status(), "Send the invitation.")
	black.follow(white.send(""))
	white.follow(black.send("d4"))
	equal(t, "the side at the bottom", white.Env.Orientation(), chess.Black)
	white.wantSaved("e4", "d4")
	equal(t, "its row", white.past()[0].Title, "Your friend, you had Black")
	black.wantSaved("e4", "d4")
}

func TestPlayingByLinksSaysThatTheClockGoes(t *testing.T) {
	white, black := home(t, "black=human", "clock=1+0"), stranger(t, 2)
	white.play("e4 e5 Nf3")
	white.menu("share.title")
	white.clickItem("link.purpose", 1)
	contains(t, "the panel", white.draw().Content(), "has no clock")
	white.click("share.copy-link")
	black.follow(white.copied)
	white.wait(time.Hour)
	white.wantOutcome(chess.NoResult, 0)
	white.follow(black.send("Nc6"))
	white.wantSaved("e4 e5 Nf3 Nc6")
}

func TestASecondTabLearnsThatTheGameGoesByLinks(t *testing.T) {
	first := home(t, "black=human")
	first.play("e4")
	second := first.anotherTab()
	first.fragment()
	settle(first, second)
	second.click("library.take-over")
	equal(t, "the status", second.status(), "Waiting for your friend's link.")
}

func TestAnEmbeddedGameStaysPlayable(t *testing.T) {
	e, black := embed(t, "black=human"), stranger(t, 2)
	e.play("e4")
	black.follow(e.fragment())
	equal(t, "the status", e.status(), "Black to move.")
	e.open(black.send("e5"))
	settle(e)
	e.wantSaved("e4 e5")
}

func TestDeletedLinkGameComesBackAsOne(t *testing.T) {
	white, black := friends(t)
	answer := black.send("e5")
	white.myGames()
	white.step("games.backup")
	backup := white.downloaded[1]
	white.click("games.select-all")
	white.step("games.delete")
	white.follow(answer)
	white.myGames()
	white.key("Undo")
	settle(white)
	white.wantSaved("e4 e5")

	device := stranger(t, 3)
	device.follow(answer)
	archive.Of(&device.Env).Library.Restore(backup, func(restored library.Restored, _ error) {
		equal(t, "the games already there", restored.Known, 1)
	})
	settle(device)
	device.wantSaved("e4 e5")
}
