package e2e

import (
	"net"
	"strings"
	"testing"
	"time"

	"github.com/tabiya/tabiya/wasm/e2e/internal/harness"
	"github.com/tabiya/tabiya/wasm/internal/mqtt"
)

const liveMoves = `board.pgn.split("\n\n")[1].replace(/{[^}]*}|\d+\.+/g, " ").trim().split(/\s+/).join(" ")`

// liveTab opens an address in a tab that may see brokers fail.
func liveTab(t *testing.T, profile *harness.Browser, address string) *harness.Tab {
	t.Helper()
	tab := profile.NewTab(t)
	tab.AllowErrors("WebSocket connection to 'ws://127.0.0.1:")
	tab.Open(address)
	return tab
}

// takeTurns has each move wait until the other board shows it.
func takeTurns(first, second *harness.Tab, moves string) {
	for move := range strings.FieldsSeq(moves) {
		first.Click(move[:2], move[2:])
		second.Wait(`events.findLast((e) => e.type === "tabiya-move")?.detail.uci === "` + move + `"`)
		second.Frame()
		first, second = second, first
	}
}

func TestLiveGameBetweenTwoProfiles(t *testing.T) {
	t.Parallel()
	one, two := harness.NewBroker(t), harness.NewBroker(t)
	host := liveTab(t, browser, browser.NewLiveSite(t, "", one, two).Bundle(""))
	choose(host, "Play a friend")
	host.WaitText("through " + strings.TrimPrefix(one.URL, "ws://"))
	host.Press("5+3")
	host.Fill("Your name, if you like", "<i>Bo</i>")
	host.Axe()
	host.Press("Make the invitation")
	host.Find(".qr")
	host.Axe()

	profile, link := browser.AnotherProfile(t), host.String(`$(".handout textarea").value`)
	again, guest := liveTab(t, profile, link), liveTab(t, profile, link)
	guest.WaitText("You have Black, with 5+3")
	guest.Press("Join the game")
	guest.WaitText("<i>Bo</i>")
	guest.Expect("location.hash", "")
	host.Expect("document.title", "Your move · Play – Tabiya")
	takeTurns(host, guest, "e2e4 e7e5")

	// The link was opened twice, and the other tab comes to the same seat.
	guest = again
	guest.Press("Join the game")
	guest.WaitText("Online")

	one.Kill()
	takeTurns(host, guest, "g1f3")
	two.Kill()
	guest.Click("b8", "c6")
	one.Start()
	host.Expect(liveMoves, "e4 e5 Nf3 Nc6 *")

	vandalise(t, one)
	guest.Reload()
	guest.WaitText("Online")
	takeTurns(host, guest, "f1b5 a7a6")

	// With no broker between them, the two offers are sure to cross.
	one.Kill()
	host.Press("Offer draw")
	guest.Press("Offer draw")
	two.Start()
	for _, tab := range []*harness.Tab{host, guest} {
		tab.Expect("board.outcome?.reason", "agreement")
		tab.Expect("(await board.games()).map((g) => [g.white, g.result, g.plies])", `[["<i>Bo</i>","1/2-1/2",6]]`)
	}
	host.Press("Rematch")
	guest.WaitText("offers a rematch")
	guest.Axe()
	guest.Press("Accept rematch")
	host.WaitText("You ½, Your friend ½")
	takeTurns(guest, host, "d2d4 d7d5")
}

// vandalise does what anyone can at a public broker: it replays each message, then overwrites it with rubbish.
func vandalise(t *testing.T, broker *harness.Broker) {
	t.Helper()
	connection, err := net.Dial("tcp", broker.Plain)
	if err != nil {
		t.Fatal(err)
	}
	defer connection.Close()
	_ = connection.SetDeadline(time.Now().Add(20 * time.Second)) // A read or a write then says so.
	send := func(header byte, body string) {
		if _, err := connection.Write([]byte(mqtt.Packet{Header: header, Body: body}.Encode())); err != nil {
			t.Fatal(err)
		}
	}
	send(mqtt.Connect, mqtt.Field("MQTT")+"\x04\x02\x00\x00"+mqtt.Field("vandal"))
	send(mqtt.Subscribe|2, "\x00\x01"+mqtt.Field("#")+"\x00")
	var reader mqtt.Reader
	for buffer, heard := make([]byte, 4096), map[string]bool{}; len(heard) < 2; {
		n, err := connection.Read(buffer)
		if err != nil {
			t.Fatal(err)
		}
		packets, _ := reader.Read(string(buffer[:n]))
		for _, p := range packets {
			topic, payload := mqtt.CutField(p.Body)
			if p.Type() != mqtt.Publish || heard[topic] {
				continue
			}
			heard[topic] = true
			if strings.Contains(payload, "<i>Bo") {
				t.Errorf("the broker can read %q", payload)
			}
			for _, forged := range []string{payload, "", "{}", payload[:len(payload)-1], strings.Repeat("\xff", 60000)} {
				send(mqtt.Publish|mqtt.RetainFlag, mqtt.Field(topic)+forged)
			}
		}
	}
	send(mqtt.Pingreq, "")
}

func TestLiveEmbedSeatsOneOfTwoAndKeepsTime(t *testing.T) {
	t.Parallel()
	broker, site := harness.NewBroker(t), browser.NewSite()
	page := site.Page(site.Script() + `<tabiya-board relay="` + broker.URL + `" clock="0.1+0"></tabiya-board><tabiya-board></tabiya-board>`)
	host := liveTab(t, browser, page)
	if why := host.Board(1).Rejection("board.invite()"); !strings.Contains(why, "no relay") {
		t.Errorf("a board with no relay says %q", why)
	}
	link := host.String("board.invite()")
	guests := []*harness.Tab{liveTab(t, browser, link), liveTab(t, browser, link)}
	broker.Kill()
	for _, tab := range guests {
		tab.Press("Join the game")
	}
	broker.Start()
	host.Do(`await board.move("e4")`)
	for _, tab := range guests {
		tab.Wait(`/Your move|You are watching/.test($(".state").innerText)`)
	}
	guest, watcher := guests[0], guests[1]
	if strings.Contains(guest.Text(), "watching") {
		guest, watcher = watcher, guest
	}
	watcher.WaitText("You are watching")

	// White moves as its six seconds run out. Whichever wins the race, all three must agree.
	host.Do(`board.addEventListener("tabiya-move", () => setTimeout(() => board.move("Nf3").catch(() => {}), 5985), { once: true })`)
	guest.Do(`await board.move("e5")`)
	host.Expect("board.outcome?.reason", "timeout")
	for _, tab := range []*harness.Tab{guest, watcher} {
		tab.Expect(`board.pgn.split("\n\n")[1]`, host.String(`board.pgn.split("\n\n")[1]`))
	}
}

func TestLiveGameWithNoBrokerGoesOnByLinks(t *testing.T) {
	t.Parallel()
	broker := harness.NewBroker(t)
	broker.Kill()
	host := liveTab(t, browser, browser.NewLiveSite(t, "", broker).Bundle(""))
	host.Do(`await board.invite(); await board.move("e4")`)
	host.WaitText("No relay answers")
	host.Press("Go on by links")
	host.WaitText("Send your move")
	host.Expect(liveMoves, "e4 *")
}
