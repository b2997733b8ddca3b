package engine

import (
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/voice"
)

const topic voice.Topic = "engine"

// A Client is one board's use of the pool. It tells the person when a worker fails.
type Client struct {
	pool    *Pool
	address *string
	voice   *voice.Voice
	do      func(action func())
	failure error
	// requests are the host page's, and yet to be answered.
	requests []*request
}

// NewClient searches with the worker at *address, and answers through do.
func (p *Pool) NewClient(address *string, v *voice.Voice, do func(action func())) *Client {
	return &Client{pool: p, address: address, voice: v, do: do}
}

// Search runs a query, and done as an action.
func (c *Client) Search(query Query, done func(Answer)) (cancel func()) {
	query.Address = *c.address
	query.Done = func(answer Answer) { c.do(func() { done(answer) }) }
	query.Trouble = func(why msg.Message, final bool) { c.do(func() { c.trouble(why, final) }) }
	return c.pool.Search(c, query)
}

func (c *Client) trouble(why msg.Message, final bool) {
	switch {
	case c.failure != nil:
	case final:
		failure := &msg.Error{Message: msg.New("engine.failed", "cause", why)}
		c.failure = failure
		c.voice.Post(voice.Notice{
			Topic: topic, Text: failure.Message, Error: true, Remedy: msg.New("engine.retry"), Mend: c.Retry, Dismissed: c.Retry,
		})
	default:
		c.voice.Post(voice.Notice{Topic: topic, Text: msg.New("engine.restarting")})
	}
}

// Cores is how many searches the device can run at once.
func (c *Client) Cores() int { return c.pool.platform.Cores() }

// Failure says why the engine keeps failing, until Retry.
func (c *Client) Failure() error { return c.failure }

// Retry lets the engine be tried again.
func (c *Client) Retry() {
	if c.failure != nil {
		c.failure = nil
		c.voice.Withdraw(topic)
	}
}

// Close gives up the board's share of the workers. Its searches must have been cancelled.
func (c *Client) Close() { c.pool.Leave(c) }
