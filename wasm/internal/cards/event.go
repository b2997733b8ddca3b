package cards

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/tabiya/tabiya/wasm/internal/fsrs"
)

// A Day is a local date, as days since 1970.
type Day int

// DayOf reads a date in PGN's form. It is 0 unless all of the date is known.
func DayOf(date string) Day {
	var parts [3]int
	for i := range parts {
		var digits string
		digits, date, _ = strings.Cut(date, ".")
		parts[i], _ = strconv.Atoi(digits)
		if parts[i] <= 0 {
			return 0
		}
	}
	const secondsInADay = 24 * 60 * 60
	return Day(time.Date(parts[0], time.Month(parts[1]), parts[2], 0, 0, 0, 0, time.UTC).Unix() / secondsInADay)
}

// An act is what happened to a card.
type act string

const (
	forgot   act = "forgot"
	dropped  act = "dropped"
	restored act = "restored"
)

// answers has the act for each grade.
var answers = []act{fsrs.Again: "again", fsrs.Hard: "hard", fsrs.Good: "good", fsrs.Easy: "easy"}

// grade is 0 for an act that is no answer.
func (a act) grade() fsrs.Grade { return fsrs.Grade(max(slices.Index(answers, a), 0)) }

// An event is one line of the log.
type event struct {
	at  int // milliseconds since 1970
	day Day
	act act
	Key
}

func (e event) String() string {
	return strings.Join([]string{strconv.Itoa(e.at), strconv.Itoa(int(e.day)), string(e.act), e.Supplier, e.ID}, " ")
}

func parseEvent(text string) (e event, ok bool) {
	fields := strings.SplitN(text, " ", 5)
	if len(fields) < 5 {
		return e, false
	}
	at, atErr := strconv.Atoi(fields[0])
	day, dayErr := strconv.Atoi(fields[1])
	return event{at, Day(day), act(fields[2]), Key{fields[3], fields[4]}}, atErr == nil && dayErr == nil
}
