// Package msg is everything that a person reads or hears, as data. A [Message]
// is an id with arguments, and a [Catalog] words it when it is shown.
//
// A catalogue is a folder of .properties files in ICU MessageFormat, both of
// which translation tools know. Each language has one here, named by its tag.
package msg

// A Message is something to say, in no language yet. The zero value says nothing.
type Message struct {
	ID string
	// Args holds names and values in turn.
	Args []any
}

// New returns the message with that id. Each argument is a name and then its
// value: a string, an int, a bool, anything with a String method, a Message,
// [SAN], a [List], a [Decimal] or a [Date]. Strings are never read as patterns.
func New(id string, args ...any) Message { return Message{id, args} }

// Empty reports whether m says nothing.
func (m Message) Empty() bool { return m.ID == "" && len(m.Args) == 0 }

// Text is words that are the same in every language, such as a player's name.
func Text(text string) Message {
	if text == "" {
		return Message{}
	}
	return Message{Args: []any{text}}
}

// Join is whole sentences, one after another.
func Join(sentences ...Message) Message {
	var joined Message
	for _, sentence := range sentences {
		if !sentence.Empty() {
			joined.Args = append(joined.Args, sentence)
		}
	}
	return joined
}

const sentenceID = "sentence"

// Sentence lets a clause, such as an error's, stand alone.
func Sentence(clause Message) Message { return New(sentenceID, "clause", clause) }

// SAN is one move or several, numbered or not, which a catalogue spells with its own letters.
type SAN string

// Moves is [SAN] that stands alone.
func Moves(san string) Message {
	if san == "" {
		return Message{}
	}
	return Message{Args: []any{SAN(san)}}
}

// A List is worded as "a, b and c".
type List []Message

// A Series is worded as "a, b, c".
type Series []Message

// A Decimal is a number with so many places after the point: {125, 2} is 1.25.
type Decimal struct{ Units, Places int }

// A Date may lack its day, or its day and month, which are then zero.
type Date struct{ Year, Month, Day int }

// An Error is a failure that can be told in any language. Its message is a
// clause, as the text of any Go error is.
type Error struct{ Message }

// NewError returns an [Error] with that id and those arguments.
func NewError(id string, args ...any) error { return &Error{New(id, args...)} }

// Error is the clause in English.
func (e *Error) Error() string { return English.Word(e.Message) }
