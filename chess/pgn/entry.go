package pgn

import (
	"slices"
	"strings"

	"github.com/tabiya/tabiya/chess"
)

// Entry is a game that has been found but whose moves have not been read. A
// position on its own is a game with a FEN tag and no moves.
type Entry struct {
	Number int // from 1
	Tags   chess.Tags

	text     string
	tagsEnd  int // the length of what comes before the moves, at the start of text
	line     int
	quoted   bool   // whether its lines start with ">", as in a mail
	notes    string // the operations of an EPD line
	ending   ending
	looseFEN bool // whether its position was found outside any tag
	opening  int  // as in Options, while it is being read
}

// IsPosition reports whether the entry is only a position, found outside any tag and with no moves.
func (e Entry) IsPosition() bool { return e.looseFEN && e.tagsEnd == len(e.text) }

// Options says how [Entry.Read] is to read a game.
type Options struct {
	// Salvage asks for a damaged game as far as it is legal, instead of an error.
	Salvage bool
	// Alphabet gives the piece letters. Without it they are English, or failing
	// that, those in which the game is legal.
	Alphabet chess.Alphabet
	// Opening, if positive, is for counting openings quickly. Reading stops after so many plies
	// of the main line, and passes over comments. The game keeps its tags and its result.
	Opening int
}

// Report is what a person should be told about how a game was read.
type Report struct {
	// Alphabets lists those that give this game, unless English does.
	Alphabets []chess.Alphabet
	// Omissions lists the damage that was salvaged from, in the order of the text.
	Omissions []Omission
}

// Omission is one place at which a game is damaged, and what that cost.
type Omission struct {
	Err       *GameError
	After     *chess.Node // the last node before the damage
	Variation bool        // whether the damage is off the main line
	Moves     int         // how many moves of that line were left out
}

// Game reads the entry's moves. Its error is always a [*GameError].
func (e Entry) Game() (*chess.Game, error) {
	game, _, err := e.Read(Options{})
	return game, err
}

// Read is like [Entry.Game], with options and a report. Even with Salvage, it is
// an error if the starting position is unknown, if a limit is passed, if the
// alphabet is in doubt, or if there is nothing to save.
func (e Entry) Read(o Options) (*chess.Game, Report, error) {
	start, culprit, err := startOf(e.Tags)
	if err != nil {
		return nil, Report{}, e.tagError(culprit, err)
	}
	e.opening = o.Opening
	p := e.parse(&start, o.Alphabet)
	if o.Alphabet == 0 && p.fatal == nil && (p.refused || p.letteredPawns > 0) {
		p = e.parseInBestAlphabet(&start)
	}
	empty := e.tagsEnd == 0 && p.nodes == 0
	switch {
	case p.fatal != nil:
		return nil, Report{}, p.fatal
	case p.report.Omissions != nil && (!o.Salvage || empty):
		return nil, Report{}, p.report.Omissions[0].Err
	}
	if slices.Contains(p.report.Alphabets, chess.English) {
		p.report.Alphabets = nil
	}
	e.ending.declare(p.game, p.cutShort)
	return p.game, p.report, nil
}

// tagError places an error at the tag with that name, or else at the start.
func (e Entry) tagError(name string, err error) *GameError {
	offset := 0
	for l := (lexer{text: e.text}); offset == 0 && l.next() != endToken; {
		if l.kind == tagToken && familiarName(l.tag.Name) == name {
			offset = l.start + 1
		}
	}
	return &GameError{e.Number, e.line + strings.Count(e.text[:offset], "\n"), shorten(e.Tags.Get(name)), err}
}
