package scenario

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/fake"
	"github.com/tabiya/tabiya/wasm/internal/live"
	"github.com/tabiya/tabiya/wasm/internal/mqtt"
)

func TestReloadResumesWithTheClocksRunning(t *testing.T) {
	g, host, guest := seated(t, "clock=5+0")
	g.play(host, guest, "e4 e5")
	g.wait(20 * time.Second)
	host, guest = g.reload(host), g.reload(guest)
	g.play(host, guest, "Nf3 Nc6")
	g.wantMoves("e4 e5 Nf3 Nc6")
	if left := guest.left(chess.White); left > 280*time.Second || left < 275*time.Second {
		t.Errorf("White has %v after thinking for 20 seconds", left)
	}
	host.wantSaved("e4 e5 Nf3 Nc6")
}

func TestSecondTabStandsByUntilItTakesOver(t *testing.T) {
	g, host, guest := seated(t, "clock=5+0")
	g.play(host, guest, "e4 e5")
	second := g.add(host.anotherTab())
	g.sync()
	equal(t, "the second tab's connections", len(second.tab.Dialled), 0)
	g.play(host, guest, "Nf3 Nc6")
	second.click("library.take-over")
	g.sync()
	g.play(second, guest, "Bb5 a6")
	g.play(host, guest, "Ba4")
	g.sync()
	g.wantMoves("e4 e5 Nf3 Nc6 Bb5 a6 Ba4")
	host.wantSaved("e4 e5 Nf3 Nc6 Bb5 a6 Ba4")
}

func TestRematchBeginsInTheTabThatIsInUse(t *testing.T) {
	g, first, guest := seated(t, "clock=5+0")
	g.play(first, guest, "e4 e5")
	second := g.add(first.anotherTab())
	g.sync()
	second.click("library.take-over")
	second.resign()
	g.sync()
	second.click("review.start")
	guest.click("play.rematch")
	g.sync()
	second.wantNotice("Ada offers a rematch")
	second.click("mend")
	second.click("live.accept-rematch")
	g.sync()
	g.play(guest, second, "d4")
	equal(t, "the status", second.status(), "Your move.")
	first.wantMoves("e4 e5")
	equal(t, "whether the first tab still has the table", live.Of(first.Env.Session()) != nil, false)
	first.wantSaved("e4 e5", "d4")
}

func TestAnyOneBrokerIsEnough(t *testing.T) {
	g, host, guest := seated(t, "clock=5+0")
	g.one.Stop()
	g.play(host, guest, "e4 e5")
	g.one.Stopped = false
	g.wait(5 * time.Second)
	g.two.Deaf = true
	g.play(host, guest, "Nf3 Nc6")
	g.wait(15 * time.Second)
	g.wantMoves("e4 e5 Nf3 Nc6")
	host.wantNoErrors()
}

func TestOutageCostsNeitherClock(t *testing.T) {
	g, host, guest := seated(t, "clock=1+0")
	g.play(host, guest, "e4 e5")
	g.one.Stop()
	g.two.Stop()
	host.play("Nf3")
	g.wait(10 * time.Second)
	guest.wantNotice("No relay answers")
	g.wait(30 * time.Second)
	g.two.Stopped = false
	g.wait(5 * time.Second)
	equal(t, "the notice", guest.notice(), "")
	g.play(guest, host, "Nc6")
	g.wantMoves("e4 e5 Nf3 Nc6")
	if white, black := host.left(chess.White), host.left(chess.Black); min(white, black) < 55*time.Second {
		t.Errorf("the clocks have %v and %v", white, black)
	}
}

func TestBrokerThatPassesNothingOnIsNoBroker(t *testing.T) {
	g := gather(t)
	g.one.Deaf, g.two.Deaf = true, true
	host := g.invite()
	g.wait(9 * time.Second)
	host.wantNotice("No relay answers")
}

func TestGarbageAndReplaysChangeNothing(t *testing.T) {
	g, host, guest := seated(t, "clock=5+0")
	g.play(host, guest, "e4 e5 Nf3")
	host.undo()
	g.sync()
	guest.click("live.allow")
	g.sync()
	g.drop(guest)
	g.wait(10 * time.Second)
	for _, old := range slices.Clone(g.one.Seen) {
		flipped := old.Payload[:40] + string([]byte{^old.Payload[40]}) + old.Payload[41:]
		for _, payload := range []string{old.Payload, "", "x", flipped, old.Payload[:20], strings.Repeat("x", 2*mqtt.MaxPacket)} {
			g.one.Publish(fake.Message{Topic: old.Topic, Payload: payload})
		}
	}
	g.sync()
	host.wantText("Offline")
	guest = g.reload(guest)
	g.play(host, guest, "d4 exd4")
	g.wantMoves("e4 e5 d4 exd4")
	host.wantNoErrors()
}

func TestWithNoBrokerTheSameGameGoesOnByLinks(t *testing.T) {
	g, host, guest := seated(t, "clock=5+0")
	g.play(host, guest, "e4 e5")
	g.one.Stop()
	g.two.Stop()
	host.play("Nf3")
	g.wait(10 * time.Second)
	host.click("mend")
	guest.follow(host.send(""))
	guest.play("Nc6")
	host.follow(guest.send(""))
	g.wait(10 * time.Minute)
	for _, e := range []*element{host, g.reload(guest)} {
		e.wantMoves("e4 e5 Nf3 Nc6")
		e.wantSaved("e4 e5 Nf3 Nc6")
		e.wantOutcome(chess.NoResult, 0)
		equal(t, "whether it is by links", e.terms().ByLinks(), true)
	}
}

func TestFinishedGameConnectsOnlyUntilTheFriendHasHeard(t *testing.T) {
	g, host, guest := seated(t)
	g.play(host, guest, "e4 e5")
	host.tab.Offline = true
	host.resign()
	for _, dials := range []bool{true, false} {
		host.tab.Sleep(24 * time.Hour)
		host = g.reload(host)
		g.sync()
		equal(t, "whether it connects", len(host.tab.Dialled) > 0, dials)
		g.wantOutcome(chess.BlackWins, chess.Resignation)
	}
}

func TestChangedNetworkResumesByItself(t *testing.T) {
	g, host, guest := seated(t, "clock=5+0")
	g.play(host, guest, "e4 e5")
	host.tab.Offline = true // no socket says so
	host.play("Nf3")
	g.wait(8 * time.Second)
	host.tab.Offline = false
	g.wait(9 * time.Second)
	g.wantMoves("e4 e5 Nf3")
}

func TestRematchCanBeAcceptedTheNextDay(t *testing.T) {
	g, host, guest := seated(t)
	g.play(host, guest, "e4 e5")
	host.resign()
	host.click("play.rematch")
	g.wait(3 * time.Second)
	g.drop(host)
	guest.tab.Sleep(24 * time.Hour)
	guest.click("live.accept-rematch")
	g.sync()
	guest.play("d4")
	g.sync()
	host.tab.Sleep(24 * time.Hour)
	g.reload(host)
	g.wantMoves("d4")
}

func TestSenderWhoTriesTheLinkLeavesTheFirstTabWaiting(t *testing.T) {
	g := gather(t)
	host := g.invite("clock=5+0")
	second := g.add(host.anotherTab())
	g.openLink(second)
	g.sync()
	second.wantNotice("your own invitation")
	g.drop(second)
	guest := g.join("Ada")
	g.sync()
	equal(t, "the guest's status", guest.status(), "Your friend is thinking…")
}

func TestInvitationIsShownOnlyInTheTabThatWaits(t *testing.T) {
	g := gather(t)
	host := g.invite()
	host.click("live.show-link")
	second := g.add(host.anotherTab())
	g.sync()
	second.click("live.show-link")
	g.sync()
	equal(t, "whether the first tab shows it", host.Env.Dialogs.Current() != nil, false)
	equal(t, "whether the second does", second.Env.Dialogs.Current() != nil, true)
}

func TestRematchOfAnEarlierRoundInvitesAnew(t *testing.T) {
	g, first, guest := seated(t)
	g.play(first, guest, "e4 e5")
	second := g.add(first.anotherTab())
	g.sync()
	second.click("library.take-over")
	second.resign()
	g.sync()
	guest.click("play.rematch")
	g.sync()
	second.click("live.accept-rematch")
	g.sync()
	first.click("play.rematch")
	first.wantText("Make the invitation")
	first.wantMoves("e4 e5")
}
