package sites

import (
	"cmp"
	"strconv"
	"strings"
	"time"

	"github.com/tabiya/tabiya/chess"
)

// Began is when a game's tags say that it began, in milliseconds since 1970, or zero if they give no year.
func Began(tags chess.Tags) int {
	return cmp.Or(moment(tags.Get("UTCDate"), tags.Get("UTCTime")), moment(tags.Get("Date"), tags.Get("Time")))
}

// ended is the same for its end, which Chess.com records.
func ended(tags chess.Tags) int {
	return cmp.Or(moment(tags.Get("EndDate"), tags.Get("EndTime")), Began(tags))
}

// moment reads a date such as "2026.12.25" and a time such as "18:30:00" as UTC. A part that is unknown is the earliest.
func moment(date, clock string) int {
	year, month, day := numbers(strings.NewReplacer("-", ".", "/", ".").Replace(date), ".")
	hour, minute, second := numbers(clock, ":")
	if year < 1000 || year > 9999 {
		return 0
	}
	return int(time.Date(year, time.Month(max(month, 1)), max(day, 1), hour, minute, second, 0, time.UTC).UnixMilli())
}

func numbers(text, separator string) (first, second, third int) {
	var read [3]int
	for i, field := range strings.SplitN(text, separator, len(read)) {
		read[i], _ = strconv.Atoi(field)
	}
	return read[0], read[1], read[2]
}
