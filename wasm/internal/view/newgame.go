//go:build js && wasm

package view

import (
	"slices"
	"strconv"
	"strings"
	"syscall/js"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/app"
	"github.com/tabiya/tabiya/wasm/internal/clock"
	"github.com/tabiya/tabiya/wasm/internal/speech"
)

// The panel's choices, in the order they are offered.
const (
	againstComputer = iota
	twoPlayers
	watching
)

const randomColor = 2 // after the two colours

var clockLabels = []string{"None", "1+0", "3+2", "5+3", "10+0", "15+10", "30+0", "Custom"}

// newGameForm is the state of the new-game panel.
type newGameForm struct {
	app.Pairing
	opponent, color, clock int
	minutes, increment     string
}

func newGameFormFor(p app.Pairing) newGameForm {
	f := newGameForm{Pairing: p, minutes: "20", increment: "5"}
	person, alone := p.Person()
	switch {
	case p.Watching():
		f.opponent = watching
	case !alone:
		f.opponent = twoPlayers
	case p.RandomColor:
		f.color = randomColor
	default:
		f.color = int(person)
	}
	if p.Clock.Timed() {
		f.minutes, f.increment, _ = strings.Cut(p.Clock.String(), "+")
		if f.clock = slices.Index(clockLabels, p.Clock.String()); f.clock < 0 {
			f.clock = len(clockLabels) - 1
		}
	}
	return f
}

func (f *newGameForm) custom() bool { return f.clock == len(clockLabels)-1 }

func (f *newGameForm) pairing() (p app.Pairing, err error) {
	p = f.Pairing
	p.Computer = [2]bool{f.opponent == watching, f.opponent == watching}
	if f.opponent == againstComputer {
		p.Computer[chess.Color(f.color%2).Other()] = true
	}
	p.RandomColor = f.opponent == againstComputer && f.color == randomColor
	p.Clock, err = clock.ParseControl(pick(f.custom(), f.minutes+"+"+pick(f.increment == "", "0", f.increment), strings.ToLower(clockLabels[f.clock])))
	return p, err
}

func (r *Root) offerNewGame() {
	r.forms.from = nil
	r.app.Show(app.NewGameDialog)
}

func (r *Root) offerGameFromHere() {
	if position, err := r.app.Position(); err == nil {
		r.forms.from = &position
		r.app.Show(app.NewGameDialog)
	}
}

func (r *Root) newGame() *node {
	f := &r.forms.game
	_, err := f.pairing()
	problem := ""
	if err != nil {
		problem = speech.Sentence("the clock is not valid: " + err.Error())
	}
	return div("form",
		r.choice("Opponent", []string{"Computer", "Two players", "Watch"}, f.opponent, func(i int) { f.opponent = i }),
		r.levelSlider(f).when(f.opponent != twoPlayers),
		r.choice("Your colour", []string{"White", "Black", "Random"}, f.color, func(i int) { f.color = i }).when(f.opponent == againstComputer),
		r.checkbox("Turn the board after each move", f.TurnBoard, true, func(on bool) { f.TurnBoard = on }).when(f.opponent == twoPlayers),
		r.choice("Clock", clockLabels, f.clock, func(i int) { f.clock = i }).also("clocks"),
		div("buttons", r.numberField("Minutes", &f.minutes), r.numberField("Increment in seconds", &f.increment)).when(f.custom()),
		alert(problem),
		r.choice("Variant", []string{"Standard", "Chess960"}, oneIf(f.Chess960), func(i int) { f.Chess960 = i == 1 }).when(r.forms.from == nil),
		div("buttons", r.button("primary", "", "Start game", func() {
			if pairing, err := f.pairing(); err == nil {
				r.app.Choose(pairing, r.forms.from)
			}
		}).enabled(err == nil).first()),
	)
}

func (r *Root) numberField(label string, value *string) *node {
	field := r.field("input", label, *value, func(text string) { *value = text })
	return el("label", "labelled", text("span", "", label), field.attr("inputmode", "decimal"))
}

// levelSlider counts in hundreds, since vecty's first render clamps a range to 100.
func (r *Root) levelSlider(f *newGameForm) *node {
	words := f.Level.String() + ", " + describeLevel(f.Level)
	slider := el("input", "").attr("type", "range").named("Level").attr("aria-valuetext", words).
		number("min", int(app.MinLevel/100)).number("max", int(app.FullStrength/100)).value(strconv.Itoa(int(f.Level / 100)))
	return el("label", "labelled", text("span", "", "Level "+words), r.on(slider, "level", func(control, _ js.Value) {
		f.Level = app.Level(100 * control.Get("valueAsNumber").Int())
	}))
}

func describeLevel(level app.Level) string {
	words := [...]string{"just learnt the moves", "beginner", "casual player", "club player", "expert", "master", "full strength"}
	tops := [...]app.Level{500, 900, 1400, 1900, 2200, app.MaxLevel}
	band, _ := slices.BinarySearch(tops[:], level)
	return words[band]
}
