package progress

import (
	"strconv"
	"strings"
	"time"

	"github.com/tabiya/tabiya/wasm/internal/insight"
	"github.com/tabiya/tabiya/wasm/internal/library"
	"github.com/tabiya/tabiya/wasm/internal/review/reason"
	"github.com/tabiya/tabiya/wasm/internal/task"
)

// practiceKind has a record for each theme that the player has begun to practise.
// Two devices may each have one, and then the earlier counts.
const practiceKind library.Kind = "practice"

// practice knows when work on each theme began, which is what later games are compared from.
type practice struct {
	// began is nil until it has been read.
	began map[reason.Theme]insight.Point
}

type following struct {
	practice *practice
	library  *library.Library
}

func (p *practice) settle(tasks *task.Set, lib *library.Library) {
	tasks.Keep(following{p, lib}, func() func() { return lib.Follow(practiceKind, p.read) })
}

// read ignores a failure, which the listing of the games reports.
func (p *practice) read(entries []library.Entry, _ error) {
	p.began = map[reason.Theme]insight.Point{}
	for _, entry := range entries {
		fields := strings.Fields(entry.Summary)
		if len(fields) < 3 {
			continue
		}
		milliseconds, err := strconv.Atoi(fields[0])
		theme, began := reason.Theme(fields[2]), insight.Point{When: time.Duration(milliseconds) * time.Millisecond, Date: fields[1]}
		if earlier, found := p.began[theme]; err == nil && (!found || began.When < earlier.When) {
			p.began[theme] = began
		}
	}
}

func (p *practice) begin(lib *library.Library, theme reason.Theme, now insight.Point) {
	if _, begun := p.began[theme]; begun {
		return
	}
	file := lib.File(lib.NewKey(practiceKind), nil)
	file.Document.Set("summary", strconv.Itoa(int(now.When.Milliseconds()))+" "+now.Date+" "+string(theme))
	file.Save()
}
