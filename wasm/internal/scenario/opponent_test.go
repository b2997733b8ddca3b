package scenario

import (
	"strings"
	"testing"
	"time"

	"github.com/tabiya/tabiya/ai/uci"
	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/character"
	"github.com/tabiya/tabiya/wasm/internal/newgame"
	"github.com/tabiya/tabiya/wasm/internal/settings"
)

func mannered(t *testing.T, manner string, markup ...string) *element {
	return embed(t, markup...).mannered(manner)
}

// mannered gives the fake engine our own engine's options, and a manner.
func (e *element) mannered(manner string) *element {
	e.tab.Engine.Manner = manner
	e.tab.Engine.Options = []string{
		"option name UCI_LimitStrength type check default false", "option name UCI_Elo type spin default 1200 min 400 max 2400",
		"option name Manners type check default false", "option name Style type combo default none", "option name Repertoire type string default <empty>",
	}
	return e
}

func (e *element) heard() string { return strings.Join(e.tab.Engine.Heard, "\n") + "\n" }

func TestTheComputerIsChargedWhatItThinksAndNoMore(t *testing.T) {
	for name, delay := range map[string]func(e *element){
		"a quick device": func(*element) {},
		"a slow device":  func(e *element) { e.tab.Sleep(time.Minute) },
		"a restart": func(e *element) {
			e.tab.Workers()[0].Crash()
			e.tab.Engine.Silent = true
			e.wait(2 * time.Minute)
			e.tab.Engine.Silent = false
		},
	} {
		t.Run(name, func(t *testing.T) {
			e := mannered(t, "think 7000", "clock=3+2")
			e.play("e4")
			e.enter("Nf3")
			delay(e)
			e.waitUntil("it has moved", func() bool { return !e.thinking() })
			equal(t, "its time", e.left(chess.Black), 175*time.Second)
			contains(t, "what the engine heard", e.heard(), " btime 180000 winc 2000 binc 2000\n")
		})
	}
}

func TestTheComputerWaitsUnlessToldNotTo(t *testing.T) {
	e := mannered(t, "think 7000")
	e.enter("e4")
	e.wait(6 * time.Second)
	equal(t, "moves", len(e.moved), 1)
	e.menu("settings.title")
	e.tick("settings.move-at-once")
	equal(t, "moves", len(e.moved), 2)
}

func TestTheComputerCanLoseOnTime(t *testing.T) {
	e := mannered(t, "think 61000", "clock=1+0")
	e.enter("e4")
	e.wait(62 * time.Second)
	e.enter("Nf3")
	e.wait(61 * time.Second)
	e.wantOutcome(chess.WhiteWins, chess.Timeout)
}

func TestTheComputerResignsAndCanBeMadeToPlayOn(t *testing.T) {
	e := mannered(t, "think 500 resign")
	e.script("f6 f6 g5") // the first goes with the resignation
	e.play("e4")
	e.wantOutcome(chess.WhiteWins, chess.Resignation)
	e.click("play.play-on")
	e.wait(time.Second)
	e = e.remount()
	e.play("d4 Qh5")
	e.wantOutcome(chess.WhiteWins, chess.Checkmate)

	e.newGame()
	e.adjust(func(s *settings.Settings) { s.PlayToMate = true })
	e.play("e4")
	e.resign()
	e.wantOutcome(chess.BlackWins, chess.Resignation)
	equal(t, "whether the person's resignation can be turned down", e.offers("play.play-on"), false)
}

func TestTheComputerOffersAndAnswersDraws(t *testing.T) {
	e := mannered(t, "think 500 offerdraw", "opponent=ember")
	e.play("e4")
	e.wantNotice("Ember offers a draw.")
	e.play("Nf3")
	equal(t, "whether it offers again at once", e.offers("play.accept-draw"), false)
	e.click("play.offer-draw")
	e.wantNotice("Ember declines")
	e.tab.Engine.Manner = "think 500 acceptdraw"
	e.play("d3")
	e.click("play.offer-draw")
	e.wantOutcome(chess.Draw, chess.Agreement)

	e.tab.Engine.Manner = "think 500 offerdraw"
	e.newGame()
	e.play("e4")
	e.click("play.accept-draw")
	e.wantOutcome(chess.Draw, chess.Agreement)
}

func TestTheOpponentAttribute(t *testing.T) {
	e := mannered(t, "think 500", "opponent=Duchess", "level=2000")
	e.play("e4")
	for _, option := range []string{"UCI_Elo value 800", "Style value raider", "Repertoire value e4 d5 exd5 Qxd5, d4 e5"} {
		contains(t, "what the engine heard", e.heard(), option)
	}
	contains(t, "the PGN", e.pgn(), `[Black "Duchess (computer 800)"]`)
	e.set("opponent=nobody")
	e.wantNotice("pip")
	equal(t, "the name", e.remount().name(chess.Black), "Duchess 800")
	e = embed(t, "opponent=tusk")
	e.set("opponent=")
	equal(t, "the name", e.name(chess.Black), "Computer 1200")
}

func TestOurEngineKnowsEveryCharacter(t *testing.T) {
	for _, who := range character.All {
		var out strings.Builder
		commands := "setoption name Style value " + who.Style + "\nsetoption name Repertoire value " + who.Repertoire(chess.White) + "," + who.Repertoire(chess.Black) + "\n"
		if err := uci.Run(strings.NewReader(commands), &out); err != nil || out.Len() > 0 {
			t.Errorf("%s: %s, error %v", who.ID, out.String(), err)
		}
		if !strings.HasSuffix(word(who.About()), ".") {
			t.Errorf("%s is described as %q", who.ID, word(who.About()))
		}
	}
}

func TestOtherEnginesAreLimitedOrSaidNotToBe(t *testing.T) {
	const skill = "option name Skill Level type spin default 20 min 0 max 20"
	for _, test := range []struct{ option, level, set, notice string }{
		{skill, "400", "Skill Level value 0\n", ""},
		{skill, "1500", "Skill Level value 10\n", ""},
		{skill, "max", "Skill Level value 20\n", ""},
		{"option name UCI_Elo type spin default 1320 min 1320 max 3190", "400", "UCI_Elo value 1320\n", "no level below 1320"},
		{"option name Style type string default solid", "400", "", "plays at full strength"},
	} {
		e := embed(t, "engine=other.js", "level="+test.level)
		e.tab.Engine.Options = []string{test.option}
		e.play("e4")
		contains(t, "what the engine heard", e.heard(), test.set+"position")
		equal(t, "whether it was sent our style", strings.Contains(e.heard(), "Style"), false)
		e.wantNotice(test.notice)
	}
}

func TestChoosingACharacterAndAnOpening(t *testing.T) {
	e := home(t)
	e.click("new-game.title")
	e.clickItem("new-game.character", 6)
	e.clickItem("new-game.clock", 2)
	e.clickItem("new-game.variant", newgame.FromOpening)
	e.fill("new-game.opening", "4")
	e.click("new-game.start")
	e.wantMoves("e4 c6 d4 d5")
	e.wait(time.Minute)
	equal(t, "White's time", e.left(chess.White), 3*time.Minute)
	e = e.reload()
	equal(t, "the opponent", e.name(chess.Black), "Bramble 1400")
	e.play("e5")
	e.resign()
	e.click("play.rematch")
	e.wantMoves("e4 c6 d4 d5")

	e.click("new-game.title")
	e.fill("new-game.level", "15")
	e.clickItem("new-game.variant", newgame.FromFEN)
	for _, fen := range []string{"", "8/8 w", "7k/5Q2/8/8/8/8/8/K7 b - - 0 1"} {
		e.fill("new-game.fen", fen)
		equal(t, "whether a game can start from "+fen, e.offers("new-game.start"), false)
	}
	e.fill("new-game.fen", " 7k/8/8/8/8/8/8/KQ6 w - - 0 1 ")
	e.click("new-game.start")
	equal(t, "the game", e.name(chess.Black)+" "+e.fen(), "Computer 1500 7k/8/8/8/8/8/8/KQ6 w - - 0 1")
}
