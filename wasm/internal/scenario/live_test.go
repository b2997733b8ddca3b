package scenario

import (
	"strings"
	"testing"
	"time"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/fake"
	"github.com/tabiya/tabiya/wasm/internal/live"
	"github.com/tabiya/tabiya/wasm/internal/review"
	"github.com/tabiya/tabiya/wasm/internal/reviewing"
)

func TestLiveGameFromDialogToLibrary(t *testing.T) {
	g := gather(t)
	host := g.visit()
	host.menu("live.title")
	host.wantText("through one.test and two.test")
	host.clickItem("new-game.colour", int(chess.Black))
	host.clickItem("new-game.clock", 3)
	host.fill("live.name", `<b>"Bo"</b>`)
	g.sync()
	equal(t, "connections before inviting", len(host.tab.Dialled), 0)
	host.click("live.invite")
	host.click("live.invite")
	g.sync()
	g.link = host.Env.Dialogs.Current().(*live.Handout).Address

	guest := g.visit()
	g.openLink(guest)
	guest.wantText("You have White, with 5+3 on the clock")
	g.sync()
	equal(t, "connections before joining", len(guest.tab.Dialled), 0)
	guest.click("live.join")
	g.sync()
	equal(t, "the host's dialog", host.dialog(), "")
	equal(t, "the host's name", guest.name(chess.Black), `<b>"Bo"</b>`)
	equal(t, "the guest's name", host.name(chess.White), "Your friend")
	equal(t, "the titles", guest.tab.TitleMark+"|"+host.tab.TitleMark, "Your move|")

	g.play(guest, host, "f3 e5 g4 Qh4")
	g.wantOutcome(chess.BlackWins, chess.Checkmate)
	for _, e := range []*element{host, guest} {
		e.wantSaved("f3 e5 g4 Qh4#")
		e.wantNoErrors()
		equal(t, "the events", [2]int{len(e.moved), len(e.ended)}, [2]int{4, 1})
		equal(t, "the title", e.tab.TitleMark, "")
	}
	guest.review()
	for _, m := range g.one.Seen {
		if text := m.Topic + m.Payload; strings.Contains(text, "Bo") && strings.Contains(text, "name") || strings.Contains(text, "beat") {
			t.Fatalf("the broker can read %q", text)
		}
	}
}

func TestRelayDecidesWhetherLiveGamesAreOffered(t *testing.T) {
	for _, test := range []struct {
		markup       []string
		hosts, fault string
	}{
		{[]string{"standalone=on"}, "broker.emqx.io:8084", ""},
		{[]string{"standalone=on", "relay=None"}, "", ""},
		{[]string{"standalone=on", "relay=https://one.test"}, "", "use ws: or wss:"},
		{nil, "", ""},
		{[]string{"relay=ws://me:secret@one.test:9001/mqtt"}, "through one.test:9001. That host", ""},
	} {
		e := embed(t, test.markup...)
		e.wantNotice(test.fault)
		e.click("menu.title")
		equal(t, "whether the menu offers it", e.offers("live.title"), test.hosts != "")
		if test.hosts != "" {
			e.click("live.title")
			e.wantText(test.hosts)
		} else {
			wantError(t, live.ServiceOf(&e.Env).Hindrance(), "no relay")
		}
		equal(t, "connections", len(e.tab.Dialled), 0)
	}
}

func TestInvitationThatCannotBeTakenUp(t *testing.T) {
	g := gather(t)
	g.invite()
	off, insecure, cut := g.visit("relay=none"), g.visit(), g.visit()
	insecure.tab.Insecure = true
	g.openLink(off)
	g.openLink(insecure)
	g.link = g.link[:len(g.link)-12]
	g.openLink(cut)
	off.wantNotice("names no relay")
	insecure.wantNotice("https")
	cut.wantNotice("cut off")
}

func TestNoHelpWhileALiveGameLasts(t *testing.T) {
	g, host, guest := seated(t)
	g.play(host, guest, "e4 e5")
	for _, place := range []string{"analysis.place", "editor.place"} {
		host.menu(place)
		host.wantNotice("no analysis or review")
	}
	host.set("mode=analysis")
	equal(t, "the mode", host.mode(), activity.Play)
	equal(t, "help on offer", host.offers("play.hint") || host.offers("play.pause"), false)
	var refusal error
	host.Do(func() { reviewing.Request(&host.Env, func(_ *review.Review, err error) { refusal = err }) })
	wantError(t, refusal, "no analysis")
	_, err := guest.move("Nf3")
	wantError(t, err, "not your move")
}

func TestRefusalOfHelpGoesWithTheGame(t *testing.T) {
	g, host, guest := seated(t)
	g.play(host, guest, "e4 e5")
	for _, e := range []*element{host, guest} {
		e.menu("analysis.place")
		e.wantText("no analysis")
	}
	host.resign()
	guest.set("fen=8/2P5/8/8/7k/8/8/K7 w - - 0 1")
	for _, e := range []*element{host, guest} {
		equal(t, "whether help is still refused", strings.Contains(e.draw().Content(), "no analysis"), false)
	}
}

func TestLivePremovesAndTakeBacks(t *testing.T) {
	g, host, guest := seated(t, "clock=5+0")
	guest.press("e7 e5 b8 c6")
	g.play(host, host, "e4")
	g.sync()
	g.play(host, host, "Nf3")
	g.sync()
	g.wantMoves("e4 e5 Nf3 Nc6")

	host.click("play.take-back")
	g.sync()
	guest.click("live.refuse")
	guest.click("play.offer-draw") // where the second half of a double click lands
	g.sync()
	host.wantNotice("Ada declines")
	equal(t, "the status", host.status(), "Your move.")
	guest.press("g8 f6")
	host.undo()
	g.sync()
	guest.click("live.allow")
	g.sync()
	g.play(host, host, "d4")
	g.sync()
	g.wantMoves("e4 e5 d4")
}

func TestCrossingOffersAgree(t *testing.T) {
	g, host, guest := seated(t, "clock=5+0")
	g.play(host, guest, "e4 e5")
	host.click("play.offer-draw")
	guest.click("play.offer-draw")
	g.sync()
	g.wantOutcome(chess.Draw, chess.Agreement)
}

func TestAbortLeavesNoGame(t *testing.T) {
	g, host, guest := seated(t, "clock=5+0")
	g.play(host, guest, "e4")
	guest.click("live.abort")
	g.sync()
	for _, e := range []*element{host, g.reload(guest)} {
		equal(t, "the status", e.status(), "The game was aborted.")
		e.wantSaved()
		_, err := e.move("d4")
		wantError(t, err, "over")
	}
}

func TestRematchSwapsColoursAndKeepsScore(t *testing.T) {
	g, host, guest := seated(t, "clock=3+2", "variant=chess960")
	watcher := g.join("")
	start := host.fen()
	g.play(host, guest, "a4 h5")
	guest.resign()
	g.sync()
	guest.click("play.rematch")
	guest.click("review.start")
	g.sync()
	host.click("live.accept-rematch")
	g.sync()
	equal(t, "the start", guest.fen(), start)
	equal(t, "the side at the bottom", host.Env.Orientation(), chess.Black)
	g.play(guest, host, "b4 g5")
	g.wantMoves("b4 g5")
	host.wantText("You 1, Ada 0")
	watcher.wantText("Black 1, Ada 0")
	watcher.wantSaved()

	// The link leads a player back to the game in hand, and a late watcher to it too.
	g.drop(guest)
	guest = g.add(guest.anotherTab())
	guest.newGame()
	g.openLink(guest)
	g.join("")
	g.sync()
	g.play(guest, host, "c4")
	g.wantMoves("b4 g5 c4")
	guest.wantSaved("a4 h5", "b4 g5 c4")
	host.wantSaved("a4 h5", "b4 g5 c4")
}

func TestOfTwoWhoJoinAtOnceOneWatches(t *testing.T) {
	g := gather(t)
	host := g.invite()
	host.play("e4")
	first, second := g.join("Ada"), g.join("Cy")
	g.sync()
	equal(t, "the guest", host.name(chess.Black), "Ada")
	second.wantNotice("you are watching")
	_, err := second.move("d5")
	wantError(t, err, "not your move")
	g.play(first, host, "e5")
	g.wantMoves("e4 e5")
	second.wantSaved()
}

func TestEachIsChargedItsOwnThinking(t *testing.T) {
	g, host, guest := seated(t, "clock=5+2")
	g.play(host, guest, "e4 e5")
	host.tab.Latency, guest.tab.Latency = 700*time.Millisecond, 700*time.Millisecond
	g.wait(10 * time.Second)
	host.play("Nf3")
	g.wait(3700 * time.Millisecond)
	guest.play("Nc6")
	g.wait(time.Second)
	host.resign()
	g.wait(time.Second)
	g.wantOutcome(chess.BlackWins, chess.Resignation)
	equal(t, "White's time", host.left(chess.White).Round(time.Second/2), 292*time.Second)
	equal(t, "Black's time", host.left(chess.Black).Round(time.Second/2), 299*time.Second)
}

func TestSomeoneGoneForAMinuteCanBeClaimedAgainst(t *testing.T) {
	g, host, guest := seated(t, "clock=10+0")
	g.play(host, guest, "e4 e5 Nf3")
	host.wantText("Online")
	g.drop(guest)
	g.wait(55 * time.Second)
	host.wantText("Offline")
	equal(t, "the status", host.status(), "Ada is away.")
	equal(t, "whether a claim is offered", host.offers("live.claim-win"), false)
	g.wait(9 * time.Second)
	host.click("live.claim-win")
	g.wake(guest, 64*time.Second)
	g.wait(10 * time.Second)
	g.wantOutcome(chess.WhiteWins, chess.Recorded)
	equal(t, "the status", guest.status(), "White wins: Black left the game.")
}

func TestGameLastsDaysWithNobodyOnlineTogether(t *testing.T) {
	g := gather(t)
	white := g.invite()
	g.drop(white)
	black := g.join("Ada")
	g.sync()
	g.drop(black)
	players := []*element{white, black}
	for i, move := range strings.Fields("f3 e5 g4 Qh4") {
		e := players[i%2]
		e.tab.Sleep(48 * time.Hour)
		e.tab.Tab = fake.NewStorage() // the tab was closed
		e = g.reload(e)
		e.play(move)
		g.sync()
		g.drop(e)
		players[i%2] = e
	}
	white = g.reload(players[0])
	white.wantOutcome(chess.BlackWins, chess.Checkmate)
	white.wantSaved("f3 e5 g4 Qh4#")
}
