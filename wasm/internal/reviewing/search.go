package reviewing

import (
	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/archive"
	"github.com/tabiya/tabiya/wasm/internal/engine"
	"github.com/tabiya/tabiya/wasm/internal/review"
	"github.com/tabiya/tabiya/wasm/internal/session"
	"github.com/tabiya/tabiya/wasm/internal/task"
)

// The most workers that a review runs: on the game's own page, and as a guest in another.
const homeWorkers, guestWorkers = 6, 2

// workers leaves a core to the page, where there are enough.
func workers(env *activity.Env) int {
	cores := env.Engine.Cores()
	if env.Options.Standalone && cores > guestWorkers {
		return min(cores-1, homeWorkers)
	}
	return min(cores, guestWorkers)
}

// estimates gives the side that the person played here their rating, once they have one.
func estimates(env *activity.Env, s *session.Session) (ratings [2]int) {
	const step = 50
	side, played := s.Person()
	ledger := archive.Of(env).Rating
	if played && len(ledger.Steps()) > 0 {
		ratings[side] = (ledger.Now().Points() + step/2) / step * step
	}
	return ratings
}

type question struct {
	job     *Job
	request review.Request
}

// search keeps so many workers busy with the review's requests.
func (j *Job) search(env *activity.Env, tasks *task.Set, workers int) {
	pending := j.Pending()
	for _, request := range pending[:min(len(pending), workers)] {
		query := engine.Query{Node: request.Node, Limit: request.Limit(), People: request.Rating, Fresh: true, Workers: workers, Yields: j.unattended}
		tasks.Keep(question{j, request}, func() func() {
			return env.Engine.Search(query, func(found engine.Answer) {
				j.hear(request, found)
				j.session.SaveEvery(saveInterval, env.Time.Now())
			})
		})
	}
}

func (j *Job) hear(request review.Request, found engine.Answer) {
	if request.Rating == 0 {
		j.Answer(request, Line(found))
		return
	}
	choices := make([]review.Choice, len(found.People))
	for i, choice := range found.People {
		choices[i] = review.Choice(choice)
	}
	j.AnswerPeople(request, choices)
}

// Line is an engine's answer as a review takes it.
func Line(found engine.Answer) review.Line {
	line := review.Line(found.Main())
	if len(line.Moves) == 0 && found.Best != chess.NoMove {
		line.Moves = []chess.Move{found.Best}
	}
	return line
}
