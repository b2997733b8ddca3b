package ai

import "github.com/tabiya/tabiya/ai/internal/search"

// levels is what an Engine keeps for playing below full strength.
type levels struct{}

// searchAtLevel answers a request that has a Rating or wants the Book. The
// position has a legal move, and the result's first line starts with the choice.
func (e *Engine) searchAtLevel(r *Request, task search.Task) search.Result {
	if r.Rating != 0 {
		task.Depth = 1 + (r.Rating-MinRating)/300
	}
	return e.fullStrength().Search(task)
}
