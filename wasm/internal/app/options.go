package app

import (
	"strings"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/clock"
)

// Options is what the element's attributes ask for.
type Options struct {
	// Standalone is set when the board is the whole page, not a guest in it.
	Standalone bool
	// Bare shows the board alone.
	Bare bool

	mode        Mode
	pairing     Pairing
	orientation chess.Color
	oriented    bool
	theme       string
	storageKey  string
	engine      string
	content     content
	start       *chess.Position // the fen attribute, if it is sound

	attributes map[string]string
}

// optionReader reads attributes, and collects what is wrong with the new ones.
type optionReader struct {
	attributes, before map[string]string
	problems           []string
}

func (r *optionReader) text(name string) string { return strings.TrimSpace(r.attributes[name]) }

func (r *optionReader) refuse(name, reason string) {
	if r.attributes[name] != r.before[name] {
		r.problems = append(r.problems, "Bad "+name+" “"+shorten(r.attributes[name])+"”: "+reason+".")
	}
}

// choice returns one of values, which is the first by default. A bad value
// leaves things as they were.
func (r *optionReader) choice(name, current string, values ...string) string {
	given := strings.ToLower(r.text(name))
	for _, value := range values {
		if given == value || given == "" {
			return value
		}
	}
	r.refuse(name, "use "+strings.TrimPrefix(strings.Join(values[:len(values)-1], ", "), ", ")+" or "+values[len(values)-1])
	return current
}

func pick(condition bool, yes, no string) string {
	if condition {
		return yes
	}
	return no
}

func shorten(text string) string {
	const longest = 100
	if len(text) <= longest {
		return text
	}
	return strings.ToValidUTF8(text[:longest], "") + "…"
}

func defaultOptions() Options {
	return Options{mode: Play, theme: "auto", pairing: Pairing{Computer: [2]bool{chess.Black: true}, Level: defaultLevel}}
}

// read returns the options that attributes and text give.
func (o Options) read(attributes map[string]string, text string) (Options, []string) {
	r := optionReader{attributes: attributes, before: o.attributes}
	p := &o.pairing
	o.attributes = attributes
	_, o.Standalone = attributes["standalone"]
	o.mode = Mode(r.choice("mode", string(o.mode), "play", "analysis", "viewer", "puzzle", "editor"))
	o.theme = r.choice("theme", o.theme, "auto", "light", "dark")
	o.Bare = r.choice("controls", pick(o.Bare, "none", "full"), "full", "none") == "none"
	o.storageKey, o.engine = r.text("storage-key"), r.text("engine")
	o.content = content{r.text("fen"), r.text("src"), strings.TrimSpace(text)}

	side := r.choice("orientation", pick(o.oriented, o.orientation.String(), ""), "", "white", "black")
	o.oriented, o.orientation = side != "", chess.White
	if side == "black" {
		o.orientation = chess.Black
	}

	p.Computer[chess.White] = r.choice("white", p.kind(chess.White), "human", "computer") == "computer"
	p.Computer[chess.Black] = r.choice("black", p.kind(chess.Black), "computer", "human") == "computer"
	p.Chess960 = r.choice("variant", pick(p.Chess960, "chess960", "standard"), "standard", "chess960") == "chess960"
	if level, ok := parseLevel(strings.ToLower(pick(r.text("level") == "", defaultLevel.String(), r.text("level")))); ok {
		p.Level = level
	} else {
		r.refuse("level", "use a rating from 400 to 2400, or max")
	}
	if control, err := clock.ParseControl(r.text("clock")); err == nil {
		p.Clock = control
	} else {
		r.refuse("clock", err.Error())
	}

	o.start = nil
	if o.content.fen != "" {
		if position, err := o.parseFEN(o.content.fen); err == nil {
			o.start = &position
		} else if o.mode != Edit {
			r.refuse("fen", err.Error())
		}
	}
	return o, r.problems
}

func (o *Options) parseSetup(fen string) (chess.Setup, error) {
	setup, err := chess.ParseSetup(fen)
	setup.Chess960 = setup.Chess960 || o.pairing.Chess960
	return setup, err
}

func (o *Options) parseFEN(fen string) (chess.Position, error) {
	setup, err := o.parseSetup(fen)
	if err != nil {
		return chess.Position{}, err
	}
	return setup.Position()
}
