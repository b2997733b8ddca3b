package clock

import (
	"strconv"
	"strings"
	"time"

	"github.com/tabiya/tabiya/wasm/internal/msg"
)

const (
	maxBase      = 180 * time.Minute
	maxIncrement = 180 * time.Second
)

// ErrMalformed refuses a text that is not two numbers with a plus sign between them.
var ErrMalformed = msg.NewError("clock.malformed")

// Control is a time control. The zero value means that there is no clock.
type Control struct {
	Base, Increment time.Duration
}

// ParseControl reads "minutes+increment", such as "5+3" or "0.5+0".
// An empty text and "none" mean no clock.
func ParseControl(text string) (Control, error) {
	text = strings.TrimSpace(text)
	if text == "" || text == "none" {
		return Control{}, nil
	}
	minutes, seconds, found := strings.Cut(text, "+")
	if !found {
		// A plus sign in an address arrives as a space.
		minutes, seconds, _ = strings.Cut(text, " ")
	}
	base, baseOK := parseDecimal(minutes, time.Minute)
	increment, incrementOK := parseDecimal(seconds, time.Second)
	switch {
	case !baseOK || !incrementOK:
		return Control{}, ErrMalformed
	case base <= 0 || base > maxBase:
		return Control{}, msg.NewError("clock.bad-minutes")
	case increment > maxIncrement:
		return Control{}, msg.NewError("clock.bad-increment")
	}
	return Control{base, increment}, nil
}

// Timed reports whether there is a clock at all.
func (c Control) Timed() bool { return c.Base > 0 }

// String gives the form that ParseControl reads.
func (c Control) String() string {
	if !c.Timed() {
		return ""
	}
	return formatDecimal(c.Base, time.Minute) + "+" + formatDecimal(c.Increment, time.Second)
}

// Tag gives the value of PGN's TimeControl tag.
func (c Control) Tag() string {
	if !c.Timed() {
		return "-"
	}
	return formatDecimal(c.Base, time.Second) + "+" + formatDecimal(c.Increment, time.Second)
}

// parseDecimal reads a number of units to three places. It and formatDecimal
// keep strconv's floating-point tables out of the page.
func parseDecimal(text string, unit time.Duration) (time.Duration, bool) {
	whole, fraction, _ := strings.Cut(strings.ReplaceAll(strings.TrimSpace(text), ",", "."), ".")
	if digits := whole + fraction; digits == "" || len(whole) > 5 || strings.Trim(digits, "0123456789") != "" {
		return 0, false
	}
	thousandths, err := strconv.Atoi(whole + (fraction + "000")[:3])
	return time.Duration(thousandths) * (unit / 1000), err == nil
}

func formatDecimal(d, unit time.Duration) string {
	thousandths := int(d / (unit / 1000))
	fraction := strconv.Itoa(1000 + thousandths%1000)[1:]
	return strconv.Itoa(thousandths/1000) + strings.TrimRight("."+fraction, ".0")
}
