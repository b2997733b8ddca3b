package repertoire

import (
	"cmp"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/chess/pgn"
	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/cards"
	"github.com/tabiya/tabiya/wasm/internal/digest"
	"github.com/tabiya/tabiya/wasm/internal/library"
	"github.com/tabiya/tabiya/wasm/internal/match"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/reviewing"
	"github.com/tabiya/tabiya/wasm/internal/task"
)

// batchGames is how many reviewed games are read in one turn of the page.
const batchGames = 20

// A Follower holds each reviewed game against the repertoire, and has a forgotten move come due.
type Follower struct {
	env   *activity.Env
	books *Books

	// The open game's departure, if met, and what it was found from.
	open      openReview
	departure Departure
	met       bool

	// reviewed has the games whose reviews it knows of, as of that version of their digests.
	reviewed map[string]bool
	version  int
	waiting  []*digest.Digest
	loading  bool
}

type openReview struct {
	job  *reviewing.Job
	game *chess.Game
	id   string
	side chess.Color
	book *Book
}

// FollowerOf is a board's.
func FollowerOf(env *activity.Env) *Follower {
	return activity.ServiceOf(env, func(env *activity.Env) *Follower { return &Follower{env: env, books: Of(env)} })
}

// Settle implements activity.Service.
func (f *Follower) Settle(tasks *task.Set) {
	f.noticeReviews()
	if !f.books.Ready || !cards.Of(f.env).AnswersRead() {
		return
	}
	f.followBoard()
	if len(f.waiting) > 0 && !f.loading {
		tasks.Keep(f.waiting[0], f.loadBatch)
	}
}

// followBoard goes by the side that the person played or, failing that, says that they did.
func (f *Follower) followBoard() {
	s, now := f.env.Session(), openReview{}
	if job := reviewing.Of(s); job != nil && job.Done() {
		side, known := s.Person()
		if !known {
			side, known = job.Tour.Side()
		}
		if known {
			now = openReview{job, s.Game(), s.ID, side, f.books.For(side)}
		}
	}
	if now == f.open {
		return
	}
	edited := now.job == f.open.job && now.id == f.open.id && now.side == f.open.side
	f.open, f.departure, f.met = now, Departure{}, false
	if now.job != nil {
		f.departure, f.met = now.book.Departure(now.game)
	}
	if edited || now.id == "" { // a move that is added after the review was not forgotten in the game
		return
	}
	given := 0
	if m := match.Of(s); m != nil {
		given = m.OpeningPlies
	}
	f.makeDue(f.departure, now.id, s.Game().Tags.Get("Date"), given)
}

// makeDue spares a card that has been answered since the game, which may be years old.
// Given is how many plies were played for the players.
func (f *Follower) makeDue(d Departure, game, date string, given int) {
	if !d.Forgotten || d.Node.Ply() <= given {
		return
	}
	deck, card := cards.Of(f.env), d.Place.Card()
	if deck.State(card).Last <= cmp.Or(cards.DayOf(date), deck.Today()) {
		deck.MakeDue(card, game)
	}
}

// noticeReviews queues the games that have got a review since the library was first read, in any tab.
func (f *Follower) noticeReviews() {
	games := digest.Of(f.env)
	if !games.Listed || f.reviewed != nil && games.Version == f.version {
		return
	}
	first := f.reviewed == nil
	if first {
		f.reviewed = map[string]bool{}
	}
	f.version = games.Version
	for _, game := range games.Digests {
		if !game.Reviewed() || f.reviewed[game.Game] {
			continue
		}
		f.reviewed[game.Game] = true
		if !first && (!f.books.Ready || len(f.books.For(game.Side).Answered) > 0) {
			f.waiting = append(f.waiting, game)
		}
	}
}

func (f *Follower) loadBatch() (cancel func()) {
	batch := f.waiting[:min(len(f.waiting), batchGames)]
	var keys []library.Key
	for _, game := range batch {
		keys = append(keys, library.Key{Kind: library.Game, ID: game.Game})
	}
	f.loading = true
	f.books.library.LoadMany(keys, func(records []library.Record, _ error) { // opening the review makes up for a failure
		f.loading, f.waiting = false, f.waiting[len(batch):]
		for i, record := range records {
			// A review from before the last edit, as a backup may bring, was not of this repertoire.
			if record.Document == nil || record.Document.Int("saved") < f.books.edited[batch[i].Side] {
				continue
			}
			if game, err := pgn.Parse(record.Document.Body); err == nil {
				departure, _ := f.books.For(batch[i].Side).Departure(game)
				f.makeDue(departure, record.ID, batch[i].Date, record.Document.Int("opening-plies"))
			}
		}
	})
	return func() {}
}

// ReviewNote implements reviewview.Noter.
func (f *Follower) ReviewNote() (text msg.Message, at *chess.Node, actions []activity.Command) {
	if !f.met {
		return text, nil, nil
	}
	d, side := f.departure, f.open.side
	switch {
	case d.Node == nil:
	case d.Forgotten && cards.Of(f.env).State(d.Place.Card()).Forgotten:
		actions = append(actions, activity.Command{ID: "repertoire.due-now", Do: func() { LeadToCards(f.env) }})
	case d.Forgotten:
		actions = append(actions, activity.Command{ID: "repertoire.show", Do: func() { f.env.Lead(activity.Explorer, Wish(side, d.Node.Parent())) }})
	default:
		actions = append(actions, activity.Command{ID: "repertoire.extend", Do: func() { f.env.Lead(activity.Explorer, Wish(side, d.Node)) }})
	}
	return d.Words(), d.Node, actions
}
