package engine

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/tabiya/tabiya/ai/uci/info"
	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/msg"
)

const (
	// loadPatience allows for a slow download.
	loadPatience = 3 * time.Minute
	// A worker that is killed says nothing, so a silent one is asked whether
	// it is ready, and given as long again to answer.
	silencePatience = 4 * time.Second
)

// runner holds the conversation with one worker.
type runner struct {
	pool    *Pool
	address string
	worker  Worker
	options map[string]*option
	greeted bool // the engine has said "uciok"

	job      *job
	stopping bool

	spoke, pinged bool
	stopWatching  func()
	stopHurrying  func()
}

// option is one that the engine offers.
type option struct {
	value     string
	low, high int
}

func newRunner(pool *Pool, address string) *runner {
	r := &runner{pool: pool, address: address, options: map[string]*option{}, stopHurrying: func() {}}
	r.worker = pool.platform.Spawn(address, r.hear, func(why msg.Message) { pool.failed(r, why) })
	r.worker.Post("uci")
	r.stopWatching = pool.platform.After(loadPatience, func() { pool.failed(r, msg.New("engine.no-answer")) })
	return r
}

func (r *runner) start(j *job) {
	r.job, j.answer = j, Answer{}
	if !r.greeted {
		return
	}
	pos := j.Node.Position()
	r.set("UCI_Chess960", strconv.FormatBool(pos.Chess960()))
	r.set("MultiPV", strconv.Itoa(max(j.Lines, 1)))
	r.set("OwnBook", strconv.FormatBool(j.Seed != 0))
	r.set("Seed", strconv.Itoa(j.Seed))
	j.answer.Limits = r.setLevel(max(j.Level, j.People))
	r.setPersona(j.Persona)
	if j.Fresh && j.People == 0 {
		r.worker.Post("ucinewgame")
	}
	r.worker.Post(positionCommand(j.Node))
	r.worker.Post("go " + r.limit())
	if j.Clocks != nil {
		// Given movetime as well, many engines would ignore the clocks.
		r.stopHurrying = r.pool.platform.After(j.Clocks.Longest, func() { r.worker.Post("stop") })
	}
	r.spoke, r.pinged = false, false
	r.stopWatching = r.pool.platform.After(silencePatience, r.checkPulse)
}

// limit is what follows "go" for the job in hand.
func (r *runner) limit() string {
	switch {
	case r.job.Clocks != nil:
		return r.job.Clocks.limit()
	case r.job.People == 0:
		return r.job.Limit
	case r.options[ownOption] != nil:
		return "people"
	}
	return "depth 1" // any answer will do to end the job
}

// set changes an option, if the engine has it.
func (r *runner) set(name, value string) {
	if o := r.options[name]; o != nil && o.value != value {
		o.value = value
		r.worker.Post("setoption name " + name + " value " + value)
	}
}

// idle reports whether nobody is waiting for this worker's answer.
func (r *runner) idle() bool { return r.job == nil || r.job.cancelled }

func (r *runner) stop() {
	if r.greeted && !r.stopping {
		r.worker.Post("stop")
	}
	r.stopping = true
}

func (r *runner) close() {
	r.stopWatching()
	r.stopHurrying()
	r.worker.Terminate()
}

func (r *runner) checkPulse() {
	if r.pinged && !r.spoke {
		r.pool.failed(r, msg.New("engine.silent"))
		return
	}
	if r.pinged = !r.spoke; r.pinged {
		r.worker.Post("isready")
	}
	r.spoke = false
	r.stopWatching = r.pool.platform.After(silencePatience, r.checkPulse)
}

func (r *runner) hear(line string) {
	r.spoke = true
	fields := strings.Fields(line)
	switch {
	case len(fields) == 0 || r.job == nil:
	case !r.greeted:
		r.hearGreeting(fields)
	case fields[0] == "bestmove":
		r.hearBestMove(fields[1:])
	case !r.stopping:
		r.hearInfo(line)
	}
}

func (r *runner) hearInfo(line string) {
	said, _ := info.Parse(line)
	j, pos := r.job, r.job.Node.Position()
	if j.People != 0 {
		j.answer.absorbPeople(pos, said.Text)
		return
	}
	j.answer.absorbManner(said.Text)
	if j.answer.absorb(pos, &said) && j.Progress != nil {
		j.Progress(j.answer)
	}
}

func (r *runner) hearGreeting(fields []string) {
	if end := slices.Index(fields, "type"); fields[0] == "option" && end > 2 {
		o := &option{}
		o.low, _ = numberAfter(fields, "min")
		o.high, _ = numberAfter(fields, "max")
		r.options[strings.Join(fields[2:end], " ")] = o
	}
	if fields[0] != "uciok" {
		return
	}
	r.greeted = true
	r.stopWatching()
	if r.stopping {
		r.pool.finished(r)
	} else {
		r.start(r.job)
	}
}

func (r *runner) hearBestMove(fields []string) {
	r.stopWatching()
	r.stopHurrying()
	if pos := r.job.Node.Position(); !r.stopping && len(pos.Moves()) > 0 {
		best, err := pos.ParseUCI(strings.Join(fields[:min(len(fields), 1)], ""))
		if err != nil || best == chess.NullMove {
			r.pool.failed(r, msg.New("engine.no-move"))
			return
		}
		r.job.answer.Best = best
	}
	r.pool.finished(r)
}
