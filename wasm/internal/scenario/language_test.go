package scenario

import (
	"regexp"
	"strings"
	"sync"
	"testing"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/language"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/view"
)

var translations = sync.OnceValue(func() (all []*msg.Catalog) {
	for _, l := range language.All[1:] {
		all = append(all, msg.Source(l.Tag).With(l.Letters(language.Figurines)))
	}
	return all
})

var (
	// englishMove matches one that has kept its letter, unless it is in quotation marks, as what was typed is.
	englishMove = regexp.MustCompile(`(?:^|[\s.…])[KQRBN][a-h1-8]?x?[a-h][1-8]`)
	// staysEnglish matches PGN, and the example of that notation in Settings.
	staysEnglish = regexp.MustCompile(`\[Event |:\sNf3$`)
)

// checkWords draws the board in another language, with figurines.
func (e *element) checkWords(words *msg.Catalog) {
	e.t.Helper()
	english := e.Env.Words
	e.Env.Words = words
	tree := e.frame.Describe(view.Touch{}, false)
	tree.Compare(nil)
	e.Env.Words = english
	for _, node := range tree.All() {
		text := node.Get("aria-label")
		if len(node.All()) == 1 {
			text += " " + node.Content()
		}
		if strings.Contains(text, msg.Missing) || englishMove.MatchString(text) && !staysEnglish.MatchString(text) {
			e.t.Fatalf("in %s, the board says %q", words.Language, text)
		}
	}
}

func (e *element) offerLanguages() {
	for _, l := range language.All[1:] {
		e.tab.Files[l.File()] = msg.Source(l.Tag).Extract(func(string) bool { return true })
	}
}

func TestAChosenLanguageOutranksThePagesAndIsRemembered(t *testing.T) {
	e := home(t, "black=human")
	e.offerLanguages()
	e.set("lang=fr")
	e.wait(aWhile)
	equal(t, "the language", e.Env.Words.Language, "fr")

	e.menu("settings.title")
	e.fill("settings.language", "es")
	e = e.reload()
	e.wait(aWhile)
	equal(t, "the language after a reload", e.Env.Words.Language, "es")

	e.play("e4 e5 Re2")
	contains(t, "the moves", e.draw().Content(), "Re2")
	contains(t, "the PGN", e.pgn(), "2. Ke2")
}

func TestACompletionIsNotReadInLocalLetters(t *testing.T) {
	e := embed(t, "black=human", "fen=4k3/8/8/8/8/8/8/4K2R w - - 0 1")
	e.offerLanguages()
	e.set("lang=es")
	e.wait(aWhile)
	e.fill("board.move", "Tf")
	equal(t, "the completion", e.label("complete"), "Tf1")
	e.click("complete")
	contains(t, "the PGN", e.pgn(), "1. Rf1")
}

func TestAPageInPlaceOfACatalogueLeavesEnglish(t *testing.T) {
	e := embed(t)
	e.tab.Files[language.Match("de").File()] = "<!doctype html><p class=missing>Not here"
	e.set("lang=de")
	e.wait(aWhile)
	equal(t, "the language", e.Env.Words.Language, "en")
	e.wantNotice("Deutsch could not be downloaded")
}

func TestAGameFacesItsPlayerAgainAfterAnotherPlace(t *testing.T) {
	e := home(t, "black=human")
	e.play("e4")
	e.Do(func() {
		e.Visit("puzzles")
		e.Env.Face(chess.Black)
	})
	e = e.reload()
	e.Do(func() { e.Visit("play") })
	equal(t, "the side at the bottom", e.Env.Orientation(), chess.White)
}
