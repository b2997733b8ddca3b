package engine

import (
	"cmp"
	"slices"
	"strconv"
	"time"
)

// A Persona is how a level is to play. Only an engine with our Manners option is told.
type Persona struct {
	Style, Repertoire string
}

// A Manner is what a person would do besides moving.
type Manner struct {
	// Given is false, like all the rest, if the engine said nothing of it.
	Given                            bool
	Think                            time.Duration
	Resigns, OffersDraw, AcceptsDraw bool
}

// setPersona sets the options for a persona, or none.
func (r *runner) setPersona(p *Persona) {
	if r.options[ownOption] == nil {
		return
	}
	r.set("Manners", strconv.FormatBool(p != nil))
	if p == nil {
		p = &Persona{}
	}
	r.set("Style", cmp.Or(p.Style, "none"))
	r.set("Repertoire", cmp.Or(p.Repertoire, "<empty>"))
}

// absorbManner reads the words "manner …" of an info string, and ignores any others.
func (a *Answer) absorbManner(fields []string) {
	const longest = 10 * 60 * 1000
	if think, given := numberAfter(fields, "think"); given && fields[0] == "manner" {
		a.Manner = Manner{
			true, time.Duration(min(max(think, 0), longest)) * time.Millisecond,
			slices.Contains(fields, "resign"), slices.Contains(fields, "offerdraw"), slices.Contains(fields, "acceptdraw"),
		}
	}
}

// Limits say how far an engine could hold back, when it was given a level.
type Limits struct {
	Weakest   int  // the lowest rating that it offers
	Unlimited bool // it has no way to
}

// The levels that are spread over the range of an engine's Skill Level.
const lowestLevel, fullSkillLevel = 400, 2600

// setLevel limits the engine to a rating, or to none, as well as it allows.
func (r *runner) setLevel(level int) (limits Limits) {
	elo, skill := r.options["UCI_Elo"], r.options["Skill Level"]
	r.set("UCI_LimitStrength", strconv.FormatBool(level != 0))
	switch {
	case elo != nil && level != 0:
		r.set("UCI_Elo", strconv.Itoa(min(max(level, elo.low), elo.high)))
		limits.Weakest = elo.low
	case elo == nil && skill != nil:
		part := cmp.Or(level, fullSkillLevel) - lowestLevel
		r.set("Skill Level", strconv.Itoa(skill.low+(skill.high-skill.low)*part/(fullSkillLevel-lowestLevel)))
	default:
		limits.Unlimited = level != 0
	}
	return limits
}
