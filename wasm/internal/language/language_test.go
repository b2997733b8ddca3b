package language_test

import (
	"testing"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/language"
	"github.com/tabiya/tabiya/wasm/internal/msg"
)

func TestMatch(t *testing.T) {
	for tags, want := range map[string]string{
		"": "en", "de": "de", "FR-ca": "fr", "es_MX": "es", "pt-BR ru en": "ru", "en-US de": "en", "ja": "en", "deu": "en",
	} {
		if got := language.Match(tags).Tag; got != want {
			t.Errorf("%q gets %s, want %s", tags, got, want)
		}
	}
}

func TestEveryLanguageHasACatalogue(t *testing.T) {
	for _, l := range language.All {
		if !msg.Source(l.Tag).Usable() {
			t.Errorf("%s has none", l.Name)
		}
	}
}

// Every piece can move here, a pawn can promote, and both the king and a rook can reach f1.
const crowded = "4k3/1P6/8/8/2B5/2N5/3Q4/4K2R w K - 0 1"

func TestMovesCanBeTypedAsTheyAreShown(t *testing.T) {
	position, err := chess.ParseFEN(crowded)
	if err != nil {
		t.Fatal(err)
	}
	for _, l := range language.All {
		for _, notation := range language.Notations {
			words := msg.English.With(l.Letters(notation))
			for _, move := range position.Moves() {
				shown := words.Spell(position.SAN(move))
				if got, err := l.ParseMove(&position, notation, shown); got != move {
					t.Errorf("%s, %s: %s is read as %v (%v), want %v", l.Name, notation, shown, got, err, move)
				}
			}
		}
	}
}

func TestLettersThatMeanTwoThings(t *testing.T) {
	position, err := chess.ParseFEN(crowded)
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct{ tag, notation, typed, want string }{
		{"es", language.LocalLetters, "Rf1", "Kf1"},
		{"es", language.LocalLetters, "Rh5", ""},
		{"es", language.EnglishLetters, "Rf1", "Rf1"},
		{"es", language.LocalLetters, "Nd5", "Nd5"},
		{"fr", language.Figurines, "Cd5", "Nd5"},
		{"de", language.LocalLetters, "b8D", "b8=Q+"},
		{"de", language.LocalLetters, "c3d5", "Nd5"},
		{"ru", language.LocalLetters, "Кd5", "Nd5"},
		{"ru", language.LocalLetters, "Крf1", "Kf1"},
	} {
		got := ""
		if move, err := language.Match(c.tag).ParseMove(&position, c.notation, c.typed); err == nil {
			got = position.SAN(move)
		}
		if got != c.want {
			t.Errorf("%s, %s: %s is read as %q, want %q", c.tag, c.notation, c.typed, got, c.want)
		}
	}
}
