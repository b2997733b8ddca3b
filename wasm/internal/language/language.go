// Package language is the languages that the page speaks: choosing one, fetching
// its catalogue, and reading moves that are typed in its letters.
package language

import (
	"errors"
	"slices"
	"strings"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/msg"
)

// A Language has a folder of messages in package msg, named by its tag.
type Language struct {
	// Tag is its BCP 47 code, and Name what its speakers call it.
	Tag, Name string

	// locale chooses the browser's rules for dates, numbers and lists.
	locale   string
	alphabet chess.Alphabet
	letters  msg.Letters
}

// All has English first.
var All = []*Language{
	{"en", "English", "en-GB", chess.English, msg.Letters{}},
	{"es", "Español", "es", chess.Spanish, msg.Letters{"R", "D", "T", "A", "C"}},
	{"fr", "Français", "fr", chess.French, msg.Letters{"R", "D", "T", "F", "C"}},
	{"de", "Deutsch", "de", chess.German, msg.Letters{"K", "D", "T", "L", "S"}},
	{"ru", "Русский", "ru", chess.Russian, msg.Letters{"Кр", "Ф", "Л", "С", "К"}},
}

// English is always at hand.
var English = All[0]

// Match is the first that we speak among tags such as "de-CH", which are parted by spaces. The default is English.
func Match(tags string) *Language {
	for tag := range strings.FieldsSeq(tags) {
		primary, _, _ := strings.Cut(strings.ReplaceAll(tag, "_", "-"), "-")
		if i := slices.IndexFunc(All, func(l *Language) bool { return strings.EqualFold(l.Tag, primary) }); i >= 0 {
			return All[i]
		}
	}
	return English
}

// File is the name of its catalogue in the bundle.
func (l *Language) File() string { return "words/" + l.Tag + ".txt" }

// The ways to write moves.
const (
	LocalLetters   = "local"
	EnglishLetters = "english"
	Figurines      = "figurine"
)

// Notations has the default first.
var Notations = []string{LocalLetters, EnglishLetters, Figurines}

// Letters is what stands for the pieces in a notation.
func (l *Language) Letters(notation string) msg.Letters {
	switch notation {
	case LocalLetters:
		return l.letters
	case Figurines:
		return msg.Letters{"♔", "♕", "♖", "♗", "♘"}
	}
	return msg.Letters{}
}

// ParseMove reads a move that was typed by someone who sees that notation. English
// letters do too, unless they mean something else: a Spanish "Re1" is never a rook's move.
func (l *Language) ParseMove(position *chess.Position, notation, text string) (chess.Move, error) {
	move, err := position.ParseMove(text)
	if l == English || notation == EnglishLetters {
		return move, err
	}
	local, localErr := position.ParseMoveIn(l.alphabet, text)
	if errors.Is(localErr, chess.ErrMalformedMove) && !errors.Is(err, chess.ErrMalformedMove) {
		return move, err
	}
	return local, localErr
}
