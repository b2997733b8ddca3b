package live

import (
	"cmp"
	"time"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/live/protocol"
	"github.com/tabiya/tabiya/wasm/internal/match"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/session"
	"github.com/tabiya/tabiya/wasm/internal/voice"
)

// shown is the party as the board last showed it.
type shown struct {
	version, round, acts, plies int
	seated, aborted             bool
	outcome                     chess.Outcome
	// asked is what the friend wants an answer to, and declined how often they have said no.
	asked    protocol.Kind
	declined int
}

func (t *Table) toShow() shown {
	g := t.Game
	return shown{t.Version, t.Round, t.Acts(), g.End.Ply(), t.Seated(), g.Aborted, g.Outcome, t.Asked(), g.Declined[t.Side()]}
}

// show follows every change to the party. It brings the match into line, and tells the person what is new.
func (t *Table) show(env *activity.Env) {
	before, now := t.shown, env.Time.Now()
	if t.Round != before.round {
		t.showGame(env, t.Previous)
		t.leave(env)
		t.begin(env)
		env.Voice.Sound(voice.SoundCall)
		return
	}
	if t.Version != before.version {
		t.showRole(env)
		t.showGame(env, t.Game)
		t.shown, t.session.Unsaved = t.toShow(), true
		t.announce(env, before)
	}
	if t.shown.acts != before.acts {
		t.activeAt = now
	}
	g := t.Game
	match.Of(t.session).SetClock([2]time.Duration{g.Banked(chess.White), g.Banked(chess.Black)}, t.Changed(), g.Ticking())
}

// showRole makes a watcher of a guest whose seat has gone to another, and names the players.
func (t *Table) showRole(env *activity.Env) {
	s, m := t.session, match.Of(t.session)
	if !t.Playing() && !m.Watching() {
		m.Reseat(t.terms(), env.Time.Now(), env.Time.Today())
		env.Archive.Refile(session.Filing{Origin: s.Origin})
		env.Face(t.Side())
		env.Voice.Post(voice.Notice{Topic: voice.Content, Text: msg.New("live.seat-taken")})
	}
	for side := chess.White; side <= chess.Black && !m.Over(); side++ {
		tag, name := session.NameTag(side), cmp.Or(t.Name(side), session.Anonymous)
		if s.Game().Tags.Get(tag) != name {
			s.Game().Tags.Set(tag, name)
			s.Changed()
		}
	}
}

// showGame gives the match the moves and the result of g.
func (t *Table) showGame(env *activity.Env, g *protocol.Game) {
	s, m, now := t.session, match.Of(t.session), env.Time.Now()
	if g.Aborted && t.shown.aborted || g.Outcome.Over() && g.Outcome == t.shown.outcome && g.End.Ply() == t.shown.plies {
		return // it is the person's to annotate by now
	}
	if g.Over() {
		env.Voice.Withdraw(voice.Position) // help is no longer refused
	}
	kept := s.Kept
	line := make([]*chess.Node, g.End.Ply())
	for node := g.End; node.Parent() != nil; node = node.Parent() {
		line[node.Ply()-1] = node
	}
	if g.Aborted {
		line = nil // which takes it out of the library
	}
	node := s.Game().Root()
	for node.Ply() < len(line) && node.Next() != nil && node.Next().Move() == line[node.Ply()].Move() {
		node = node.Next()
	}
	if node != s.End() || m.Over() {
		m.Rewind(node)
		if !g.Over() && t.Playing() {
			env.Voice.Inform(msg.New("play.taken-back", "side", m.Turn()))
		}
	}
	for _, next := range line[node.Ply():] {
		_ = m.Apply(match.Event{Kind: match.Moves, Side: m.Turn(), Move: next.Move()}, now) // the protocol has checked it
		t.copyClocks(line)
		if next.Ply() >= len(line)-1 { // a watcher who comes late does not want to hear them all
			env.Voice.Moved(s.End())
		}
	}
	t.copyClocks(line)
	if g.Outcome.Over() {
		t.showEnd(env, g)
	}
	if !t.Playing() {
		s.Kept = kept && s.ID != "" // a game that was only watched has no place in the library
	}
}

// copyClocks covers the last two moves, since lag may be charged to one that has been shown.
func (t *Table) copyClocks(line []*chess.Node) {
	end := t.session.End()
	for node := end; node.Ply() > max(end.Ply()-2, 0); node = node.Parent() {
		agreed, timed := line[node.Ply()-1].Clock()
		if left, _ := node.Clock(); timed && left != agreed {
			node.SetClock(agreed)
			t.session.Changed()
		}
	}
}

func (t *Table) showEnd(env *activity.Env, g *protocol.Game) {
	if g.Abandoned {
		t.session.Game().Tags.Set("Termination", "abandoned")
	}
	match.Of(t.session).Declare(g.Outcome, env.Time.Now())
	if _, asking := env.Dialogs.Current().(*activity.Question); asking {
		env.Dialogs.Close()
	}
	if g.Outcome != t.shown.outcome {
		env.Voice.Ended(g.Outcome)
	}
}

func (t *Table) announce(env *activity.Env, before shown) {
	now := t.shown
	if _, open := env.Dialogs.Current().(*Handout); open && (now.seated != before.seated || now.aborted) {
		env.Dialogs.Close()
	}
	call := func(text msg.Message) {
		env.Voice.Sound(voice.SoundCall)
		env.Voice.Say(text)
	}
	switch {
	case now.aborted && !before.aborted:
		call(t.Status(env))
	case !t.Playing():
	case now.seated && !before.seated:
		env.Voice.Withdraw(voice.Latest)
		here := t.Present(t.Side().Other(), env.Time.Now())
		call(msg.Join(msg.New("live.joined", "name", t.Friend(), "here", here), env.Status()))
	case now.asked != before.asked && now.asked != 0:
		call(t.Request())
		if !env.Kind().Plays { // the buttons that answer it are out of sight
			env.Voice.Post(voice.Notice{Text: t.Request(), Remedy: msg.New("board.resume"), Mend: func() { env.Switch(activity.Play) }})
		}
	case now.declined > before.declined:
		env.Voice.Inform(msg.New("live.declined", "name", t.Friend()))
	}
}
