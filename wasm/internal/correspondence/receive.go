package correspondence

import (
	"cmp"
	"strconv"
	"strings"
	"time"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/match"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/session"
	"github.com/tabiya/tabiya/wasm/internal/voice"
)

// Receive opens the person's own copy of the letter's game, with whatever is new
// in the letter, and calls done. It never takes a move back, nor changes a result.
func Receive(env *activity.Env, letter Letter, done func()) {
	env.Save() // the open game may be the one, and is read from the library like any other
	find(env, letter, func(own *session.Session) {
		defer done()
		switch {
		case own == nil:
			begin(env, letter)
		case !agree(own.Game(), letter.Game):
			refuse(env, own, letter, "link.other-moves")
		case outdated(own, letter):
			refuse(env, own, letter, "link.outdated")
		case isEcho(own, letter):
			open(env, own)
			env.Voice.Post(voice.Notice{Text: msg.New("link.own"), Remedy: msg.New("link.take-side", "side", letter.To), Mend: takeSide(env, letter.To)})
		default:
			update(env, own, letter)
		}
	})
}

// outdated reports whether the game has gone on since the letter was written.
func outdated(own *session.Session, letter Letter) bool {
	lead, theirs := ahead(own, letter), letter.Game.Outcome()
	if own.Outcome().Over() {
		return lead != 0 || theirs != own.Outcome()
	}
	// A resignation still counts if it has crossed with one move, as does the answer to an offer that stands.
	crossed := theirs.Reason == chess.Resignation || theirs.Reason == chess.Agreement && match.Of(own).Offer() != nil
	return lead < -1 || lead == -1 && !crossed
}

// isEcho reports whether the letter is the last that the person wrote.
func isEcho(own *session.Session, letter Letter) bool {
	friend, invited := match.Of(own).FriendSide()
	return invited && friend == letter.To && ahead(own, letter) == 0 && !letter.Game.Outcome().Over()
}

// takeSide is for someone who plays both sides in one browser, or who has opened the wrong link first.
func takeSide(env *activity.Env, side chess.Color) func() {
	s := env.Session()
	return func() {
		if env.Session() == s {
			Invite(env, side.Other())
		}
	}
}

// open runs the game in this tab: a link usually opens in a new one, while the last is still there.
func open(env *activity.Env, s *session.Session) {
	env.Open(s, activity.Play)
	env.Archive.TakeOver()
	side, _ := s.Person()
	env.Face(side)
}

func look(env *activity.Env, letter Letter) {
	env.Open(session.New(letter.Game), activity.Analysis)
	env.FacePerson()
}

// refuse shows the person's own game, and says why the letter changes nothing. It may be
// from a second friend who was sent the same link, so it can become a game of its own.
func refuse(env *activity.Env, own *session.Session, letter Letter, why string) {
	open(env, own)
	letter.Seed = 0
	env.Voice.Post(voice.Notice{Text: msg.New(why), Remedy: msg.New("link.open-apart"), Mend: func() { begin(env, letter) }})
}

// begin starts the person's copy. A finished game that has no seed is anyone's to look at.
func begin(env *activity.Env, letter Letter) {
	s := session.New(letter.Game)
	if letter.Seed == 0 && s.Outcome().Over() {
		look(env, letter)
		return
	}
	start := letter.Game.Root().Position()
	terms := match.Terms{Level: match.DefaultLevel, Chess960: start.Chess960()}.Inviting(letter.To.Other())
	m := match.New(s, terms, cmp.Or(letter.Seed, env.Time.Random()), env.Time.Today())
	// Two tabs that open one link at the same moment then write one record.
	s.ID = "link-" + strconv.Itoa(m.Seed)
	hear(m, letter, env.Time.Now())
	s.Kept = true
	open(env, s)
	if !m.Over() {
		env.Voice.Post(voice.Notice{Text: welcome(letter), Remedy: msg.New("board.resume"), Mend: env.WayBack()})
	}
	env.Voice.Say(env.Status())
}

// welcome names the person's side, and what a link of version 1 has left behind.
func welcome(letter Letter) msg.Message {
	tags := letter.Game.Tags
	timed := strings.Trim(tags.Get("TimeControl"), "-?") != ""
	computer := strings.HasPrefix(tags.Get("White"), "Computer ") || strings.HasPrefix(tags.Get("Black"), "Computer ")
	return msg.New("link.your-side", "side", letter.To, "timed", timed, "computer", computer)
}

// update gives s what is new in the letter, which may be nothing.
func update(env *activity.Env, s *session.Session, letter Letter) {
	m, now := match.Of(s), env.Time.Now()
	wasOver, known := m.Over(), m.ByLinks()
	m.Seed, s.Unsaved = cmp.Or(letter.Seed, m.Seed), true
	// In version 1, whoever opens a link has the next move.
	if !known || letter.Seed == 0 && !letter.Game.Outcome().Over() {
		seat(env, m, letter.To.Other())
	}
	person, _ := m.Person()
	moves, own := letter.Game.MainLine()[min(s.End().Ply(), letter.Game.End().Ply()):], 0
	for _, node := range moves {
		if m.Turn() == person {
			own++
		}
		if m.Apply(match.Event{Kind: match.Moves, Side: m.Turn(), Move: node.Move()}, now) != nil {
			break // the game is over, or this is a null move
		}
	}
	if len(moves) > 0 || letter.Offer || !known || letter.Game.Outcome().Over() && !wasOver {
		hear(m, letter, now)
	}
	open(env, s)
	announce(env, len(moves) > 0, m.Over() && !wasOver)
	if own > 0 {
		env.Voice.Inform(msg.New("link.own-moves", "moves", own))
	}
}

// hear gives the match the letter's offer and its result.
func hear(m *match.Match, letter Letter, now time.Duration) {
	if letter.Offer {
		_ = m.Apply(match.Event{Kind: match.OffersDraw, Side: letter.To.Other()}, now) // too late, if the game is over
	}
	m.Hear(letter.Game.Outcome(), now)
}

func announce(env *activity.Env, moved, ended bool) {
	if moved {
		env.Voice.Moved(env.Session().End())
	}
	if ended {
		env.Voice.Ended(env.Session().Outcome())
	} else {
		env.Voice.Say(env.Status())
	}
}
