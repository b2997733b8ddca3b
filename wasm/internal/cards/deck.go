package cards

import (
	"slices"

	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/archive"
	"github.com/tabiya/tabiya/wasm/internal/fsrs"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/store"
	"github.com/tabiya/tabiya/wasm/internal/task"
)

// ErrGone says why a card cannot be fetched.
var ErrGone = msg.NewError("cards.gone")

// A Deck is a board's cards, from all its suppliers.
type Deck struct {
	env *activity.Env
	log *log
	// waiting is what was asked for before the log had been read.
	waiting []func()
	// settled is set once the board has started, and so its suppliers have.
	settled bool
}

// Of is a board's deck.
func Of(env *activity.Env) *Deck {
	return activity.ServiceOf(env, func(env *activity.Env) *Deck {
		return &Deck{env: env, log: followLog(archive.Of(env).Library)}
	})
}

// Settle implements activity.Service.
func (d *Deck) Settle(*task.Set) {
	d.settled = true
	if !d.log.ready {
		return
	}
	for _, do := range d.waiting {
		do()
	}
	d.waiting = nil
}

func (d *Deck) suppliers() (found []Supplier) {
	for _, service := range d.env.Services {
		if supplier, is := service.(Supplier); is {
			found = append(found, supplier)
		}
	}
	return found
}

// AnswersRead reports whether [Deck.State] can be trusted. It is for those who need not wait for every supplier.
func (d *Deck) AnswersRead() bool { return d.log.ready }

// Ready reports whether the answers and every supplier's cards have been read.
func (d *Deck) Ready() bool {
	return d.settled && d.log.ready && !slices.ContainsFunc(d.suppliers(), func(s Supplier) bool {
		_, ready := s.Cards()
		return !ready
	})
}

// stocks has the cards of the supplier with that name, or of all if it is empty.
func (d *Deck) stocks(only string) (stocks []stock) {
	for _, supplier := range d.suppliers() {
		if ids, _ := supplier.Cards(); d.log.ready && (only == "" || only == supplier.Name()) {
			stocks = append(stocks, stock{supplier.Name(), ids})
		}
	}
	return stocks
}

// Today is the local date.
func (d *Deck) Today() Day { return DayOf(d.env.Time.Today()) }

// Queue is what is left of today's cards, in order. A supplier's name, unless empty,
// leaves out the others. Extra is how many cards the person has asked for beyond the day's limits.
func (d *Deck) Queue(supplier string, extra int) []Key {
	return d.log.queue(d.stocks(supplier), d.Today(), extra)
}

// Due counts what is left of today's cards.
func (d *Deck) Due() int { return len(d.Queue("", 0)) }

// Done counts the cards that have been answered today.
func (d *Deck) Done() int {
	done, _ := d.log.done(d.Today())
	return done
}

// Beyond is the extra that has been used up today: with no more than that, a finished day's queue stays empty.
func (d *Deck) Beyond() int {
	done, introduced := d.log.done(d.Today())
	beyond := max(done-DailyLimit, 0)
	for _, count := range introduced {
		beyond = max(beyond, count-newLimit)
	}
	return beyond
}

// Next is in how many days there will be cards again, once today's are done. It is 0 if there are none at all.
func (d *Deck) Next(supplier string) (days int) {
	today := d.Today()
	for _, stock := range d.stocks(supplier) {
		for _, id := range stock.ids {
			state := d.State(Key{stock.supplier, id})
			wait := max(int(state.Due-today), 1)
			if !state.Dropped && (days == 0 || wait < days) {
				days = wait
			}
		}
	}
	return days
}

// State is a card's, whether or not it exists now.
func (d *Deck) State(key Key) State { return d.log.schedule[key] }

// Fetch gives a card, now or as a later action.
func (d *Deck) Fetch(key Key, done func(Card, error)) {
	for _, supplier := range d.suppliers() {
		if supplier.Name() == key.Supplier {
			supplier.Fetch(key.ID, done)
			return
		}
	}
	done(Card{}, ErrGone)
}

// Answer grades a card, whether or not it was due. Only its first answer of a day counts.
func (d *Deck) Answer(key Key, grade fsrs.Grade) {
	if d.State(key).takes(d.Today()) {
		d.record(key, answers[grade])
	}
}

// Drop takes a card out of the queue for good, and Restore undoes that.
func (d *Deck) Drop(key Key)    { d.record(key, dropped) }
func (d *Deck) Restore(key Key) { d.record(key, restored) }

// MakeDue puts a card at the head of the queue, since it was forgotten in a game.
// It does so once for each occasion, such as that game's ID, however often it is called.
func (d *Deck) MakeDue(key Key, occasion string) {
	id := "forgot-" + store.Checksum(occasion) + "-" + store.Checksum(key.Supplier+" "+key.ID)
	add := func() { d.log.add(id, d.event(key, forgot)) }
	if d.log.ready {
		add()
	} else {
		d.waiting = append(d.waiting, add)
	}
}

func (d *Deck) record(key Key, what act) {
	d.log.add(d.log.library.NewKey(kind).ID, d.event(key, what))
}

func (d *Deck) event(key Key, what act) event {
	return event{int(d.env.Time.Now().Milliseconds()), d.Today(), what, key}
}
