package linking

import (
	"github.com/tabiya/tabiya/chess/pgn"
	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/activity/drill/puzzle"
	"github.com/tabiya/tabiya/wasm/internal/correspondence"
	"github.com/tabiya/tabiya/wasm/internal/link"
	"github.com/tabiya/tabiya/wasm/internal/match"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/newgame"
	"github.com/tabiya/tabiya/wasm/internal/reviewing"
	"github.com/tabiya/tabiya/wasm/internal/session"
	"github.com/tabiya/tabiya/wasm/internal/speech"
	"github.com/tabiya/tabiya/wasm/internal/store"
	"github.com/tabiya/tabiya/wasm/internal/study"
	"github.com/tabiya/tabiya/wasm/internal/voice"
)

// Solving is the drill in which a link's puzzle is tried. The solution then opens for analysis.
var Solving = activity.Kind{Mode: "solve", Open: puzzle.Kind.Open, Poses: true, Within: activity.Analysis, Address: "analysis"}

// Follow opens what a link holds, or says why not, and then calls done. It does
// neither unless fragment is meant as a link. The game in progress is set aside, not dropped.
func Follow(env *activity.Env, fragment string, done func()) (isLink bool) {
	if !link.Is(fragment) {
		return false
	}
	l, err := link.Parse(fragment)
	a := arrival{env: env, Link: l, done: done}
	switch {
	case err != nil:
		a.finish(err)
	case l.VersionOne:
		a.openVersionOne()
	case l.Purpose.Deflated():
		env.Compression.Inflate(l.Data, link.MaxContents, a.open)
	default:
		a.open(l.Data, nil)
	}
	return true
}

// An arrival is a link that is being opened.
type arrival struct {
	link.Link
	env  *activity.Env
	done func()
}

func (a arrival) finish(err error) {
	if a.env.Dialogs.Current() != nil {
		a.env.Refuse(err)
	} else {
		a.env.Voice.Fail(err)
	}
	a.done()
}

func (a arrival) openVersionOne() {
	game, err := pgn.Parse(a.Data)
	switch {
	case err != nil:
		a.finish(err)
	case a.Purpose == link.Play || game.Outcome().Over(): // a game's last move came as a link to look at
		end := game.End().Position()
		correspondence.Receive(a.env, correspondence.Letter{Game: game, To: end.Turn()}, a.done)
	default:
		a.env.Open(session.New(game), activity.Analysis)
		a.env.FacePerson()
		a.finish(nil)
	}
}

func (a arrival) open(text string, err error) {
	switch {
	case err != nil:
		a.finish(link.ErrDamaged)
	case a.Purpose == link.Study:
		a.openStudy(store.Parse(text))
	default:
		a.openGame(store.Parse(text))
	}
}

func (a arrival) openStudy(contents *store.Document) {
	err := study.Receive(a.env, contents, func(opened bool) {
		if opened {
			a.env.Session().Follow(a.Route)
			a.env.Face(a.Side)
		}
		a.done()
	})
	if err != nil {
		a.finish(link.ErrDamaged)
	}
}

func (a arrival) openGame(contents *store.Document) {
	game, err := link.Unpack(contents.Body)
	switch {
	case err != nil:
		a.finish(link.ErrDamaged)
	case a.Purpose == link.Play:
		correspondence.Receive(a.env, correspondence.Read(game, a.Side, contents), a.done)
	case a.Purpose == link.Match:
		a.finish(a.takeUp(session.New(game), contents))
	case a.Purpose == link.Solve:
		a.env.Open(session.New(game), Solving.Mode)
		a.env.Session().Cursor = game.Root()
		a.env.Voice.Say(a.env.Status())
		a.finish(nil)
	default:
		a.look(session.New(game), contents)
		a.finish(nil)
	}
}

// look shows what the sender saw.
func (a arrival) look(s *session.Session, contents *store.Document) {
	s.Follow(a.Route)
	reviewing.Receive(s, contents)
	a.env.Open(s, activity.Analysis)
	a.env.Face(a.Side)
	a.env.Voice.Say(msg.New("open.opened"), speech.Move(s.Cursor))
}

// takeUp goes on with a link's match. A clock that has started waits for the person.
func (a arrival) takeUp(s *session.Session, contents *store.Document) error {
	env := a.env
	terms, found := match.ReadTerms(contents)
	if !found || !terms.Here() {
		return link.ErrDamaged
	}
	if s.End().Ply() == 0 {
		newgame.Seat(env, s, terms)
	} else {
		record := &store.Document{}
		copyMatch(record, contents)
		record.SetInt("seed", env.Time.Random())
		record.SetBool("paused", terms.Clock.Timed())
		match.Read(s, record)
	}
	env.Open(s, activity.Play)
	env.Face(a.Side)
	env.Voice.Post(voice.Notice{Text: msg.New("link.match-opened", "waiting", match.Of(s).Paused()), Remedy: msg.New("board.resume"), Mend: env.WayBack()})
	return nil
}
