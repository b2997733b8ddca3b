// Package options reads the element's attributes and text.
package options

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/cause"
	"github.com/tabiya/tabiya/wasm/internal/match"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/store"
)

// Options is what the host page asks for.
type Options struct {
	Mode  string
	Terms match.Terms
	// Standalone is set when the board is the whole page, not a guest in it.
	Standalone bool
	// Bare shows the board alone.
	Bare bool
	// Orientation is "white", "black" or empty.
	Orientation               string
	Theme, StorageKey, Engine string
	Content                   Content
	// Languages is the tags of those that the host page or the browser asks for, best first and parted by spaces.
	Languages string
	// Pieces is the name of a set, the address of a folder, or empty.
	Pieces string
	// Game is the one of a file to open, and Ply the place in it, or NoPly.
	Game, Ply int
	// Shapes are drawn on every position.
	Shapes []chess.Shape
	// Renewals differs each time that a script sets the fen, to the same value or not.
	Renewals string
	// Relay is the addresses of MQTT brokers, parted by spaces, or NoRelay, or empty.
	Relay string
	// Start is the fen attribute, if it is sound.
	Start *chess.Position

	// Origin tells the games of one embedded board from those that were saved
	// under the same key when it showed something else.
	Origin string
	// Markup is Origin with the players and their terms as well: a snapshot that
	// was taken under others would override what the page now asks for.
	Markup string

	attributes map[string]string
}

// NoPly leaves a game at the place where it opens. It is past the end of any.
const NoPly = math.MaxInt32

// NoRelay turns live games off.
const NoRelay = "none"

// Modes is what the mode attribute may say.
type Modes struct {
	// All has the default first.
	All []string
	// Lenient are those that take an illegal fen.
	Lenient []string
}

// Default is the options of an element with no attributes.
func Default(modes Modes) Options {
	terms := match.Terms{Seats: [2]match.Seat{match.Person, match.Computer}, Level: match.DefaultLevel}
	return Options{Mode: modes.All[0], Theme: "auto", Terms: terms, Ply: NoPly}
}

// Read returns the options that attributes and text give, and a sentence for each
// bad value that is new. A bad value leaves things as they were in o.
func (o Options) Read(attributes map[string]string, text string, modes Modes) (Options, []msg.Message) {
	r := reader{attributes: attributes, before: o.attributes}
	o.attributes = attributes
	_, o.Standalone = attributes["standalone"]
	o.Mode = r.choice("mode", o.Mode, modes.All...)
	o.Theme = r.choice("theme", o.Theme, "auto", "light", "dark")
	o.Bare = r.either("controls", o.Bare, "full", "none")
	o.Orientation = r.choice("orientation", o.Orientation, "", "white", "black")
	o.StorageKey, o.Engine = r.text("storage-key"), r.text("engine")
	o.Pieces, o.Languages = r.pieces(), r.text("lang")
	o.Content = Content{r.text("fen"), r.text("src"), strings.TrimSpace(text)}
	o.Game, o.Ply = r.count("game", o.Game, 0), r.count("ply", o.Ply, NoPly)
	o.Shapes, o.Renewals = r.shapes(o.Shapes), r.text("renewals")
	o.Terms, o.Relay = r.terms(o.Terms), r.relay()

	o.Start = nil
	if o.Content.FEN != "" {
		if position, err := o.ParseFEN(o.Content.FEN); err == nil {
			o.Start = &position
		} else if !slices.Contains(modes.Lenient, o.Mode) {
			r.refuse("fen", cause.Of(err))
		}
	}
	o.sign()
	return o, r.problems
}

// sign works out the two checksums, which are stored and so must never change.
func (o *Options) sign() {
	variant := "standard"
	if o.Terms.Chess960 {
		variant = "chess960"
	}
	o.Origin = store.Checksum(o.Mode + "\n" + o.Content.FEN + "\n" + o.Content.Src + "\n" + o.Content.Text)
	if o.Game != 0 {
		o.Origin = store.Checksum(o.Origin + "\n" + strconv.Itoa(o.Game))
	}
	o.Markup = store.Checksum(strings.Join([]string{
		o.Origin, string(o.Terms.Seats[chess.White]), string(o.Terms.Seats[chess.Black]),
		o.Terms.Level.String() + o.Terms.Character, o.Terms.Clock.String(), variant, o.Orientation,
	}, "\n"))
}

// Facing is the side to put at the bottom for someone who moves side's pieces.
func (o *Options) Facing(side chess.Color) chess.Color {
	switch o.Orientation {
	case "white":
		return chess.White
	case "black":
		return chess.Black
	}
	return side
}

// ParseSetup reads a FEN however it was copied, legal or not, in the board's variant.
func (o *Options) ParseSetup(fen string) (chess.Setup, error) {
	setup, err := chess.ParseSetup(fen)
	if err != nil {
		setup, err = chess.ParseSetup(cmp.Or(findFEN(fen), fen))
	}
	setup.Chess960 = setup.Chess960 || o.Terms.Chess960
	return setup, err
}

// ParseFEN reads a legal position in the board's variant.
func (o *Options) ParseFEN(fen string) (chess.Position, error) {
	setup, err := o.ParseSetup(fen)
	if err != nil {
		return chess.Position{}, err
	}
	return setup.Position()
}
