// Package bringing runs one import at a time, from a site or from a file, and remembers the
// person's accounts. An import goes on in any place, but not after a reload, when nobody has asked for it.
package bringing

import (
	"errors"
	"slices"
	"time"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/archive"
	"github.com/tabiya/tabiya/wasm/internal/catalog"
	"github.com/tabiya/tabiya/wasm/internal/intake"
	"github.com/tabiya/tabiya/wasm/internal/library"
	"github.com/tabiya/tabiya/wasm/internal/sites"
	"github.com/tabiya/tabiya/wasm/internal/task"
	"github.com/tabiya/tabiya/wasm/internal/voice"
)

// cooling is how long Lichess asks to be left alone after it has refused a request as one too many.
const cooling = time.Minute

const topic voice.Topic = "bringing"

// A Service is one board's.
type Service struct {
	Accounts []Account
	// Run is the last one, or nil.
	Run *Run

	env     *activity.Env
	library *library.Library
	// coolUntil is when each site may be asked again.
	coolUntil map[sites.Site]time.Duration
}

// Of is a board's service.
func Of(env *activity.Env) *Service {
	return activity.ServiceOf(env, func(env *activity.Env) *Service {
		s := &Service{env: env, library: archive.Of(env).Library, coolUntil: map[sites.Site]time.Duration{}}
		// A library that fails says so when games are brought.
		s.library.Follow(accountKind, func(entries []library.Entry, _ error) { s.Accounts = readAccounts(entries) })
		return s
	})
}

// Busy reports whether a run is under way. No other starts meanwhile.
func (s *Service) Busy() bool { return s.Run != nil && !s.Run.Ended }

// Account is what has been brought of a player's games, which may be nothing.
func (s *Service) Account(p sites.Player) Account {
	if i := slices.IndexFunc(s.Accounts, func(a Account) bool { return keyOf(a.Player) == keyOf(p) }); i >= 0 {
		return s.Accounts[i]
	}
	return Account{Player: p}
}

// Forget deletes an account, and none of its games.
func (s *Service) Forget(p sites.Player) {
	s.library.Delete([]library.Key{keyOf(p)}, func(_ []library.Record, err error) { s.env.Voice.Fail(err) })
}

// FetchGames brings a player's latest games, or only the new ones, or else older ones.
func (s *Service) FetchGames(p sites.Player, older bool) {
	s.fetch(sites.Request{Player: p, Had: s.Account(p).Had, Older: older}, p.Name)
}

// FetchGame brings one game. It is the person's if one of their accounts played in it.
func (s *Service) FetchGame(address sites.GameAddress) {
	// The accounts are listed first, since this may be the first thing asked of the service.
	s.library.List(accountKind, func(entries []library.Entry, _ error) {
		var names []string
		for _, account := range readAccounts(entries) {
			if account.Site == sites.Lichess {
				names = append(names, account.Name)
			}
		}
		s.fetch(sites.Request{Player: sites.Player{Site: sites.Lichess}, Game: address}, names...)
	})
}

func (s *Service) fetch(request sites.Request, names ...string) {
	if s.Busy() {
		return
	}
	s.start(&Run{Download: &sites.Download{Request: request}, downloading: true, had: request.Had}, intake.Options{Names: names, FinishedOnly: true})
	if s.env.Time.Now() < s.coolUntil[request.Site] {
		s.Run.downloading, s.Run.Ended, s.Run.failure = false, true, &sites.RateLimitError{Site: request.Site}
		s.env.Voice.Say(s.Run.Outcome())
	}
}

// ImportFile brings a file's games. The person is the player with one of those names.
func (s *Service) ImportFile(file *catalog.Catalog, names ...string) {
	if s.Busy() {
		return
	}
	s.start(&Run{Expected: len(file.Items)}, intake.Options{Names: names})
	for _, item := range file.Items {
		s.Run.Offer(item.Entry)
	}
}

func (s *Service) start(run *Run, options intake.Options) {
	run.Intake = intake.New(s.env, options)
	s.Run = run
	s.env.Voice.Withdraw(topic)
}

// Settle implements activity.Service.
func (s *Service) Settle(tasks *task.Set) {
	if !s.Busy() {
		return
	}
	s.Run.settle(s.env, tasks)
	if !s.Run.downloading && s.Run.Idle() {
		s.finish(s.Run)
	}
}

func (s *Service) finish(run *Run) {
	run.Ended = true
	if limit, limited := errors.AsType[*sites.RateLimitError](run.failure); limited {
		s.coolUntil[limit.Site] = s.env.Time.Now() + cooling
	}
	d, watched := run.Download, s.env.Kind().Mode == activity.Bring
	if d != nil && d.Game.ID == "" && run.Err == nil && (d.Received > 0 || d.Older) {
		// If this is not stored, the next download only sees again some games that are here.
		s.library.Update(keyOf(d.Player), Account{d.Player, run.had}.write, func(error) {})
	}
	switch {
	case !watched:
		s.env.Voice.Post(voice.Notice{Topic: topic, Text: run.Outcome(), Error: run.Failed()})
	case d != nil && d.Game.ID != "" && run.Last.ID != "":
		s.open(run.Last, d.Game)
	case !run.Failed(): // the page announces a problem itself
		s.env.Voice.Say(run.Outcome())
	}
}

// open shows a game as its address does.
func (s *Service) open(key library.Key, address sites.GameAddress) {
	env := s.env
	archive.Of(env).Open(key, func() {
		if _, own := env.Session().Person(); address.Black && !own {
			env.Face(chess.Black)
		}
		if address.Ply > 0 {
			env.GoTo(env.Session().At(address.Ply))
		}
	})
}
