package sites

import (
	"bytes"
	"strconv"

	"github.com/tabiya/tabiya/chess/pgn"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/network"
)

// Batch is how many games are asked for at first, and each time that older ones are wanted.
const Batch = 100

// A Span is the time in which all of a player's games have been brought, in
// milliseconds since 1970 by the site's clock. The zero value is none.
type Span struct {
	// From is zero if there are no older games.
	From, To int
}

// A Request asks for one game, or else for those of a player that lie outside a span.
type Request struct {
	Player
	Game GameAddress
	Had  Span
	// Older asks for a batch before the span, rather than for all after it.
	Older bool
}

// Batched reports whether at most a Batch will come.
func (r Request) Batched() bool { return r.Game.ID == "" && (r.Older || r.Had == Span{}) }

// A Download carries out a request. It has one connection at a time, as both sites ask.
type Download struct {
	Request
	// Received counts the games, and Parts the pieces of text that they came in.
	Received, Parts int

	network network.Network
	take    func(pgn.Entry)
	done    func(Span, error)
	abort   func()
	// answered is set once the host has been reached.
	answered bool
	// oldest and newest are the times of the games so far.
	oldest, newest int
	held           []dated
}

// Start gives each game to take, newest first. Unless it fails or is stopped, done gets the span that has now been brought.
func (d *Download) Start(n network.Network, take func(pgn.Entry), done func(Span, error)) (stop func()) {
	d.network, d.take, d.done = n, take, done
	switch {
	case d.Game.ID != "":
		d.lichessGame()
	case d.Site == ChessCom:
		d.chessComMonths()
	default:
		d.lichessGames()
	}
	return func() { d.abort() }
}

func (d *Download) receive(game pgn.Entry, when int) {
	if d.Received == 0 {
		d.oldest = when
	}
	d.Received, d.oldest, d.newest = d.Received+1, min(d.oldest, when), max(d.newest, when)
	d.take(game)
}

// finish widens the span. The next request for new games is to start at next.
func (d *Download) finish(next int, err error) {
	span := d.Had
	if d.Batched() {
		span.From = 0
		if d.Received >= Batch {
			span.From = d.oldest
		}
	}
	if !d.Older && d.Received > 0 {
		span.To = max(span.To, next)
	}
	d.done(span, err)
}

// get reads a path on the site's host.
func (d *Download) get(path string, part func([]byte), done func(error)) {
	d.abort = d.network.Stream("https://"+d.Site.Host()+path, func(data []byte) {
		d.answered = true
		d.Parts++
		part(data)
	}, func(reply network.Reply) { done(d.failure(reply)) })
}

// getGames reads a path that holds PGN.
func (d *Download) getGames(path string, each func(pgn.Entry), done func(error)) {
	var text splitter
	add := func(data []byte) {
		for _, game := range text.add(data) {
			each(game)
		}
	}
	d.get(path, add, func(err error) {
		add([]byte("\n"))
		switch rest := text.unfinished(); {
		case err != nil || len(rest) == 0:
		case bytes.HasPrefix(rest, []byte("[")):
			err = d.Cut()
		default:
			err = d.strange() // such as the sign-in page of a hotel's network
		}
		done(err)
	})
}

func (d *Download) failure(reply network.Reply) error {
	const ok, notFound, gone, tooMany = 200, 404, 410, 429
	host, missing := d.Site.Host(), reply.Status == notFound || reply.Status == gone
	switch {
	case reply.Cut || reply.Status == 0 && d.answered:
		return d.Cut()
	case reply.Status == ok:
		return nil
	case reply.Offline:
		return msg.NewError("bring.offline", "host", host)
	case reply.Status == 0:
		return msg.NewError("bring.blocked", "host", host)
	case reply.Status == tooMany:
		return &RateLimitError{d.Site}
	case missing && d.Game.ID != "":
		return msg.NewError("bring.unknown-game")
	case missing && !d.answered:
		return msg.NewError("bring.unknown-name", "site", d.Site.Name(), "name", d.Name)
	}
	return msg.NewError("bring.refused", "host", host, "status", strconv.Itoa(reply.Status))
}

// Cut is the error for a connection that has broken off.
func (d *Download) Cut() error { return msg.NewError("bring.cut", "host", d.Site.Host()) }

func (d *Download) strange() error { return msg.NewError("bring.strange", "host", d.Site.Host()) }

// A RateLimitError says that a site must be left alone for a minute.
type RateLimitError struct{ Site Site }

func (e *RateLimitError) Error() string { return e.Unwrap().Error() }
func (e *RateLimitError) Unwrap() error {
	return msg.NewError("bring.rate-limit", "site", e.Site.Name())
}
