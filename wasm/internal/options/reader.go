package options

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/chess/pgn"
	"github.com/tabiya/tabiya/wasm/internal/cause"
	"github.com/tabiya/tabiya/wasm/internal/character"
	"github.com/tabiya/tabiya/wasm/internal/clock"
	"github.com/tabiya/tabiya/wasm/internal/match"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/settings"
	"github.com/tabiya/tabiya/wasm/internal/speech"
)

// reader reads attributes, and collects what is wrong with the new ones.
type reader struct {
	attributes, before map[string]string
	problems           []msg.Message
}

func (r *reader) text(name string) string { return strings.TrimSpace(r.attributes[name]) }

func (r *reader) refuse(name string, why msg.Message) {
	if r.attributes[name] != r.before[name] {
		r.problems = append(r.problems, msg.New("option.bad", "name", name, "value", speech.Shorten(r.attributes[name]), "cause", why))
	}
}

// choice returns one of values, which is the first by default.
func (r *reader) choice(name, current string, values ...string) string {
	given := strings.ToLower(r.text(name))
	var listed msg.Series
	for _, value := range values {
		if given == value || given == "" {
			return value
		}
		if value != "" {
			listed = append(listed, msg.Text(value))
		}
	}
	last := len(listed) - 1
	r.refuse(name, msg.New("option.use", "others", listed[:last], "last", listed[last]))
	return current
}

// either is a choice of two, and reports whether it is the second.
func (r *reader) either(name string, current bool, first, second string) bool {
	chosen := r.choice(name, "", first, second)
	return chosen == second || chosen == "" && current
}

// pieces takes the name of a set in any case, and anything else as the address of a folder.
func (r *reader) pieces() string {
	given := r.text("pieces")
	if name := strings.ToLower(given); slices.Contains(settings.PieceSets, name) {
		return name
	}
	return given
}

func (r *reader) count(name string, current, absent int) int {
	n, err := strconv.Atoi(r.text(name))
	switch {
	case r.text(name) == "":
		return absent
	case err != nil || n < 0:
		r.refuse(name, msg.New("option.count"))
		return current
	}
	return n
}

// shapes are read as the PGN command whose form they have.
func (r *reader) shapes(current []chess.Shape) []chess.Shape {
	list := strings.Join(strings.Fields(strings.ReplaceAll(r.text("shapes"), ",", " ")), ",")
	if list == "" {
		return nil
	}
	game, err := pgn.Parse("1. e4 {[%cal " + list + "]}")
	if err != nil || game.End().Shapes == nil {
		r.refuse("shapes", msg.New("option.shapes"))
		return current
	}
	return game.End().Shapes
}

// relay makes a bad value NoRelay: an owner who mistypes their own broker has not asked for the public ones.
func (r *reader) relay() string {
	given := r.text("relay")
	for address := range strings.FieldsSeq(given) {
		scheme, host, _ := strings.Cut(strings.ToLower(address), "://")
		if scheme != "ws" && scheme != "wss" || host == "" {
			if strings.ToLower(given) != NoRelay {
				r.refuse("relay", msg.New("option.relay"))
			}
			return NoRelay
		}
	}
	return given
}

func (r *reader) terms(t match.Terms) match.Terms {
	const person, computer = string(match.Person), string(match.Computer)
	t.Seats[chess.White] = match.Seat(r.choice("white", string(t.Seats[chess.White]), person, computer))
	t.Seats[chess.Black] = match.Seat(r.choice("black", string(t.Seats[chess.Black]), computer, person))
	t.Chess960 = r.either("variant", t.Chess960, "standard", "chess960")
	if level, ok := match.ParseLevel(strings.ToLower(cmp.Or(r.text("level"), match.DefaultLevel.String()))); ok {
		t.Level = level
	} else {
		r.refuse("level", msg.New("option.level"))
	}
	t = r.opponent(t)
	if control, err := clock.ParseControl(r.text("clock")); err == nil {
		t.Clock = control
	} else {
		r.refuse("clock", cause.Of(err))
	}
	return t
}

// opponent gives t the character that is asked for, whose level overrides any other.
func (r *reader) opponent(t match.Terms) match.Terms {
	ids := []string{""}
	for _, who := range character.All {
		ids = append(ids, who.ID)
	}
	t.Character = r.choice("opponent", t.Character, ids...)
	if who := character.Find(t.Character); who != nil {
		return t.Against(who)
	}
	return t
}
