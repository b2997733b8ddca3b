package variation

import (
	"strings"
	"time"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/session"
	"github.com/tabiya/tabiya/wasm/internal/store"
	"github.com/tabiya/tabiya/wasm/internal/voice"
)

// An original is what belonged to a main line that the game has left.
type original struct {
	session.Fixture
	// line is a checksum of its moves.
	line  string
	tags  chess.Tags
	parts []session.Part
	// filing has an ID if a record stayed behind, while the work went on as a copy.
	filing session.Filing
}

// outcomeTags say how a game ended.
var outcomeTags = [...]string{"Result", "Termination", "TerminationDetails"}

const fieldPrefix = "original-"

func lineOf(game *chess.Game) string {
	var moves strings.Builder
	for _, node := range game.MainLine() {
		moves.WriteString(node.Move().String())
	}
	return store.Checksum(moves.String())
}

// depart comes before a change to the main line. The record of a game that was
// played, decided or reviewed stays as it is.
func depart(env *activity.Env) {
	s := env.Session()
	game, declared := s.Game(), s.End().Outcome() != s.Outcome()
	left := &original{}
	if s.Attended() || s.Kept && declared {
		env.SetAside()
		if s.Played() && s.End().Ply() == 0 {
			left.tags, game.Tags = game.Tags, nil // they name players who never played
		}
		left.parts, left.filing = s.Fork()
	}
	for _, name := range outcomeTags {
		if value := game.Tags.Get(name); value != "" && s.Outcome().Over() {
			left.tags.Set(name, value)
		}
	}
	if left.tags != nil || left.parts != nil {
		left.line = lineOf(game)
		s.Attach(left)
	}
	if left.filing.ID != "" {
		env.Voice.Inform(msg.New("edit.copied"))
	}
	game.SetOutcome(chess.Outcome{})
	s.Changed()
}

// rejoin follows a change. If that has brought back an earlier main line, all that belonged to it returns.
func rejoin(env *activity.Env) {
	s := env.Session()
	for _, part := range s.Parts() {
		if left, is := part.(*original); is && left.line == lineOf(s.Game()) {
			left.bringBack(env)
			return
		}
	}
}

func (o *original) bringBack(env *activity.Env) {
	s := env.Session()
	s.Detach(o)
	for _, tag := range o.tags {
		s.Game().Tags.Set(tag.Name, tag.Value)
	}
	for _, part := range o.parts {
		s.Attach(part)
	}
	s.Replace(s.Game(), s.Route())
	if o.filing.ID != "" {
		env.Archive.Refile(o.filing)
		env.Voice.Withdraw(voice.Latest)
	}
}

// Write implements session.Part. The first result that was set aside outlasts a reload.
func (o *original) Write(record *store.Document, _ time.Duration) {
	if record.Get(fieldPrefix+"line") != "" || o.tags.Get("Result") == "" {
		return
	}
	record.Set(fieldPrefix+"line", o.line)
	for _, name := range outcomeTags {
		record.Set(fieldPrefix+name, strings.ReplaceAll(o.tags.Get(name), "\n", " "))
	}
}

// Read is the session.Reader for a result that was set aside.
func Read(s *session.Session, record *store.Document) {
	left := &original{line: record.Get(fieldPrefix + "line")}
	for _, name := range outcomeTags {
		if value := record.Get(fieldPrefix + name); value != "" {
			left.tags.Set(name, value)
		}
	}
	if left.line != "" {
		s.Attach(left)
	}
}
