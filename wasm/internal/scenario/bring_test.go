package scenario

import (
	"io"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/activity/bring"
	"github.com/tabiya/tabiya/wasm/internal/archive"
	"github.com/tabiya/tabiya/wasm/internal/bringing"
	"github.com/tabiya/tabiya/wasm/internal/fake"
	"github.com/tabiya/tabiya/wasm/internal/library"
	"github.com/tabiya/tabiya/wasm/internal/sites/fakesites"
	"github.com/tabiya/tabiya/wasm/internal/ui"
)

// The places of the sites in the form.
const onLichess, onChessCom = 0, 1

// bringer is on the page, and Ann has played so many games.
func bringer(t *testing.T, games int) (*element, *fakesites.Sites) {
	e, hosts := home(t), &fakesites.Sites{}
	hosts.Add("Ann", games)
	e.tab.Hosts = hosts
	e.goBringing()
	return e, hosts
}

func (e *element) goBringing() {
	e.t.Helper()
	e.myGames()
	e.click("bring.title")
	settle(e)
}

func (e *element) askFor(site int, text string) {
	e.t.Helper()
	e.clickItem("bring.site", site)
	e.fill("bring.name", text)
	e.click("bring.submit")
	settle(e)
}

// brought waits for the import, and returns what the page then says.
func (e *element) brought() string {
	e.t.Helper()
	settle(e)
	e.waitUntil("the import has ended", func() bool { return !bringing.Of(&e.Env).Busy() })
	settle(e)
	return e.draw().Content()
}

func (e *element) bring(site int, text string) string {
	e.t.Helper()
	e.askFor(site, text)
	return e.brought()
}

func (e *element) chooseToBring(text string) {
	e.t.Helper()
	e.fire("open.choose", 0, ui.Event{File: func(done func([]byte, error)) { done([]byte(text), nil) }})
}

func (e *element) backUp() (backup string) {
	archive.Of(&e.Env).Library.Backup(func(text string, _ error) { backup = text })
	settle(e)
	return backup
}

func (e *element) restoreBackup(backup string) {
	archive.Of(&e.Env).Library.Restore(backup, func(library.Restored, error) {})
	settle(e)
}

func TestBringingTheLatestGamesThenNewAndOlderOnes(t *testing.T) {
	for _, site := range []int{onLichess, onChessCom} {
		e, hosts := bringer(t, 130)
		hosts.Games[128].Variant = "Crazyhouse"
		e.clickItem("bring.site", site)
		contains(t, "the page", e.draw().Content(), []string{"asks lichess.org", "asks api.chess.com"}[site])
		equal(t, "the requests before anyone asks", len(hosts.Requests()), 0)

		contains(t, "the page", e.bring(site, "ann"), "99 games were added to My games. 1 game was skipped: it is in a variant")
		rows := e.past()
		equal(t, "the newest", rows[0].Title+" "+rows[0].Result, "rival129, you had Black Lost")
		equal(t, "the oldest", rows[98].Title+" "+rows[98].Result, "rival30, you had White Won")

		e = e.reload()
		contains(t, "the page", e.bring(site, "ANN"), "There are no new games.")
		hosts.Add("Ann", 3)
		e.click("bring.newer")
		contains(t, "the page", e.brought(), "3 games were added")
		equal(t, "whether old games came again", bringing.Of(&e.Env).Run.Download.Received <= 4, true)
		e.click("bring.older")
		contains(t, "the page", e.brought(), "30 games were added")
		equal(t, "whether there are older ones", e.draw().Find("bring.older", 0).Get("aria-disabled"), "true")
		equal(t, "the games", len(e.past()), 132)

		e.reopen(1)
		equal(t, "the side at the bottom", e.Env.Orientation(), chess.Black)
		contains(t, "the game", e.pgn(), "[%clk 0:04:41]")
		equal(t, "the player", e.name(chess.Black), "Ann (1480)")
		e.wantNoErrors()
	}
}

func TestAGameThatWasStillBeingPlayedComesLater(t *testing.T) {
	e, hosts := bringer(t, 3)
	finished := hosts.Games[0].Moves
	hosts.Games[0].Moves = "1. e4 *"
	contains(t, "the page", e.bring(onLichess, "Ann"), "2 games were added to My games. 1 game is still being played")
	hosts.Games[0].Moves = finished
	contains(t, "the page", e.bring(onLichess, "Ann"), "1 game was added")
}

func TestWhatGoesWrongWithASiteIsNamed(t *testing.T) {
	for _, site := range []int{onLichess, onChessCom} {
		e, hosts := bringer(t, 10)
		contains(t, "the page", e.bring(site, "nobody"), "has no player called nobody")
		contains(t, "the page", e.bring(site, "a/b"), "neither a username nor")
		equal(t, "the accounts", len(bringing.Of(&e.Env).Accounts), 0)

		hosts.Status = http.StatusTooManyRequests
		contains(t, "the page", e.bring(site, "Ann"), "too many requests")
		asked := len(hosts.Requests())
		contains(t, "the page", e.bring(site, "Ann"), "too many requests")
		equal(t, "the requests within the minute", len(hosts.Requests()), asked)
		e.wait(time.Minute)
		hosts.Status = http.StatusBadGateway
		contains(t, "the page", e.bring(site, "Ann"), "answered with error 502")

		e.tab.Hosts = nil
		contains(t, "the page", e.bring(site, "Ann"), "was blocked")
		e.tab.Offline = true
		contains(t, "the page", e.bring(site, "Ann"), "is offline")
		e.tab.Offline, e.tab.Hosts = false, http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, "<p>Sign in") })
		contains(t, "the page", e.bring(site, "Ann"), "is not chess")

		e.tab.Hosts, hosts.Status, hosts.CutAfter = hosts, 0, 4
		contains(t, "the page", e.bring(site, "Ann"), "was cut. Try again to get the rest. 4 games were added")
		e.tab.Latency = time.Hour
		contains(t, "the page", e.bring(site, "Ann"), "was cut")
		e.tab.Latency, hosts.CutAfter = time.Millisecond, 0
		contains(t, "the page", e.bring(site, "Ann"), "6 games were added")
	}
}

func TestStoppingKeepsWhatArrivedAndLeavesNoGap(t *testing.T) {
	for _, site := range []int{onLichess, onChessCom} {
		e, _ := bringer(t, 40)
		e.askFor(site, "Ann")
		e.wait(500 * time.Millisecond)
		e.click("bring.stop")
		contains(t, "the page", e.brought(), "Stopped.")
		e.wait(time.Minute)
		if kept := len(e.past()); kept == 0 || kept >= 40 {
			t.Errorf("%d games were kept", kept)
		}
		e.click("bring.newer")
		e.visit("play")
		e.brought()
		e.wantNotice("were added to My games")
		equal(t, "the games", len(e.past()), 40)
	}
}

func TestGamesThatWereAllDeletedComeAgain(t *testing.T) {
	e, _ := bringer(t, 3)
	e.bring(onLichess, "Ann")
	e.click("games.place")
	settle(e)
	e.click("games.select-all")
	e.click("games.delete")
	settle(e)
	e.click("bring.title")
	contains(t, "the page", e.bring(onLichess, "Ann"), "3 games were added")
}

func TestAPastedAddressAsksFirst(t *testing.T) {
	e, hosts := bringer(t, 2)
	e.visit("play")
	e.play("e4")
	e.open("https://lichess.org/gAme0001/black#2")
	contains(t, "the dialog", e.draw().Content(), "Tabiya asks lichess.org for this game")
	equal(t, "the requests", len(hosts.Requests()), 0)
	e.click("bring.get-game")
	e.brought()
	equal(t, "the mode", e.mode(), activity.Analysis)
	equal(t, "the side at the bottom", e.Env.Orientation(), chess.Black)
	equal(t, "the ply", e.node().Ply(), 2)
	equal(t, "whether the game in play waits", e.CanResume(), true)

	// It becomes the person's while it is open behind the page, and stays so when it gets a variation.
	e.goBringing()
	contains(t, "the page", e.bring(onLichess, "Ann"), "1 game was added to My games. 1 game was already here.")
	e.visit("analysis")
	e.play("Nf3")
	equal(t, "the row", e.past()[1].Title, "rival1, you had Black")

	e.goBringing()
	contains(t, "the page", e.bring(onChessCom, "lichess.org/gAme0009"), "Lichess has no game at that address.")

	guest := embed(t)
	guest.open("https://lichess.org/gAme0001")
	equal(t, "whether an embedded board offers it", guest.Env.Dialogs.Current(), nil)
}

func TestAFileSaysWhichPlayerYouAre(t *testing.T) {
	e, hosts := bringer(t, 3)
	e.open(hosts.Games[0].Lichess())
	e.goTo(0)
	e.play("d4")
	e.goBringing()
	e.bring(onLichess, "lichess.org/gAme0001")
	e.goBringing()

	const overTheBoard = `[White "Cy"] [Black "ANN"] [Date "1969.05.??"] [Result "0-1"] 1. f3 e5 2. g4 Qh4# 0-1` + "\n\n"
	e.chooseToBring(hosts.Games[0].Lichess() + hosts.Games[1].Lichess() + overTheBoard + overTheBoard +
		`[White "Cy"] [Black "Di"] 1. e4 Ke3 *` + "\n\n" + `[White "Cy"] [Black "Di"] [Result "1-0"] 1-0`)
	equal(t, "the first player", e.label("player"), "Ann4 games")
	e.click("player")
	contains(t, "the page", e.brought(),
		"1 game was added to My games. 3 games were already here. 1 game was skipped: it has no moves. 1 game was skipped: its moves could not be read.")
	contains(t, "the page", e.bring(onLichess, "Ann"), "1 game was added to My games. 2 games were already here.")
	var titles []string
	for _, row := range e.past() {
		titles = append(titles, row.Title)
	}
	equal(t, "the rows", strings.Join(titles, "; "), "rival2, you had White; rival1, you had Black; rival0, you had White; Cy, you had Black")
	contains(t, "the games", library.PGN(e.records()), "(1. d4)")

	e.chooseToBring("1. d4 d5 *")
	contains(t, "the page, for a file with no names", e.brought(), "1 game was added")
	e.chooseToBring("not chess")
	contains(t, "the page", e.draw().Content(), "That could not be opened")
}

func TestTheListOfAFileLeadsToBringingIt(t *testing.T) {
	e, hosts := bringer(t, 2)
	e.visit("play")
	e.open(hosts.Games[0].Lichess() + hosts.Games[1].Lichess())
	e.click("bring.add-file")
	_, asked := e.Env.Dialogs.Current().(*bring.Who)
	equal(t, "whether it asks who", asked, true)
	e.click("bring.nobody")
	contains(t, "the page", e.brought(), "2 games were added")
	equal(t, "the result", e.past()[0].Result, "White won")
}

func TestTwoTabsBringEachGameOnce(t *testing.T) {
	one, _ := bringer(t, 30)
	two := one.anotherTab()
	two.goBringing()
	one.askFor(onLichess, "Ann")
	two.askFor(onLichess, "Ann")
	for range 100 {
		one.wait(50 * time.Millisecond)
		two.wait(50 * time.Millisecond)
	}
	equal(t, "the games", len(one.past()), 30)
	equal(t, "those added", bringing.Of(&one.Env).Run.Added+bringing.Of(&two.Env).Run.Added, 30)
	equal(t, "the accounts", len(bringing.Of(&two.Env).Accounts), 1)
}

func TestABackupUnitesNotesWithAReview(t *testing.T) {
	noted, hosts := bringer(t, 1)
	noted.bring(onLichess, "Ann")
	noted.click("games.place")
	settle(noted)
	noted.click("open-saved")
	settle(noted)
	noted.goTo(0)
	noted.play("d4")

	reviewed := noted.mount(newTab(fake.NewBrowser(2)), "")
	reviewed.tab.Hosts = hosts
	reviewed.goBringing()
	reviewed.bring(onLichess, "Ann")
	reviewed.click("bring.review-all")
	reviewed.awaitReviews()

	backups := []string{reviewed.backUp(), noted.backUp()}
	for i, e := range []*element{noted, reviewed} {
		e.restoreBackup(backups[i])
		once := e.backUp()
		e.restoreBackup(backups[i])
		equal(t, "the library after a second restore", e.backUp(), once)
		equal(t, "the games", len(e.records()), 1)
		equal(t, "the reviews", e.finishedReviews(), 1)
		contains(t, "the game", library.PGN(e.records()), "(1. d4)")
		equal(t, "the accounts", len(bringing.Of(&e.Env).Accounts), 1)
	}
}
