package engine

import (
	"slices"

	"github.com/tabiya/tabiya/wasm/internal/task"
)

type request struct {
	query Query
	done  func(Answer, error)
}

// Ask sees a query through, whatever becomes of the game. Done is an action.
func (c *Client) Ask(query Query, done func(Answer, error)) {
	c.Retry()
	c.requests = append(c.requests, &request{query, done})
}

// Settle keeps what has been asked under way, unless the engine has failed.
func (c *Client) Settle(tasks *task.Set) {
	if c.failure != nil {
		for _, r := range c.requests {
			r.done(Answer{}, c.failure)
		}
		c.requests = nil
	}
	for _, r := range c.requests {
		tasks.Keep(r, func() func() {
			return c.Search(r.query, func(answer Answer) {
				c.requests = slices.DeleteFunc(c.requests, func(other *request) bool { return other == r })
				r.done(answer, nil)
			})
		})
	}
}
