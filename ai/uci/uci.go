// Package uci serves the engine over the Universal Chess Interface, the
// line-based protocol that chess programs speak.
//
// Commands are carried out in order. During a search, "stop", "quit", "ponderhit"
// and "isready" are heeded at once and the rest wait their turn. Unknown words before
// a command are ignored, and a bad one is answered by "info string" with the cause.
package uci

import (
	"slices"
	"strings"

	"github.com/tabiya/tabiya/ai"
	"github.com/tabiya/tabiya/chess"
)

// A Conn carries lines of text between the engine and the program that drives it.
type Conn interface {
	// Receive returns the lines that have come since the last call, and whether
	// more may follow. With wait set, it blocks until it has a line or knows
	// that none will come. Without, it is called often while the engine thinks,
	// and should be quick.
	Receive(wait bool) (lines []string, open bool)

	// Send delivers one line, which has no newline.
	Send(line string)
}

// A session is one conversation. It needs no goroutines and no locks, because
// a running search attends to the connection itself.
type session struct {
	conn      Conn
	commands  map[string]command
	inbox     [][]string // commands not yet carried out, split into words
	closed    bool
	pondering bool // from "go ponder" until "ponderhit"

	engine     ai.Engine
	settings   settings
	repertoire [][]chess.Move
	game       game
}

type command func(s *session, args []string)

func ignore(*session, []string) {}

func commands() map[string]command {
	return map[string]command{
		"uci":        (*session).identify,
		"isready":    func(s *session, _ []string) { s.conn.Send("readyok") },
		"setoption":  (*session).setOption,
		"ucinewgame": func(s *session, _ []string) { s.engine.NewGame() },
		"position":   (*session).setPosition,
		"go":         (*session).think,
		"d":          (*session).display,
		"bench":      (*session).bench,
		"stop":       ignore, // any search before it has ended by now
		"ponderhit":  ignore,
		"debug":      ignore,
		"register":   ignore,
		"quit":       func(s *session, _ []string) { s.inbox, s.closed = nil, true },
	}
}

// Serve answers commands until "quit", or until the connection closes and
// those already sent are done.
func Serve(conn Conn) {
	s := &session{conn: conn, commands: commands(), settings: defaultSettings(), game: game{start: chess.Start()}}
	s.engine.Hash, s.engine.Threads = s.settings[hash], s.settings[threads]
	for len(s.inbox) > 0 || !s.closed {
		if len(s.inbox) == 0 {
			s.receive(true)
			continue
		}
		words := s.inbox[0]
		s.inbox = s.inbox[1:]
		s.commands[words[0]](s, words[1:])
	}
}

func (s *session) receive(wait bool) {
	if s.closed {
		return
	}
	lines, open := s.conn.Receive(wait)
	s.closed = !open
	for _, line := range lines {
		words := strings.Fields(line)
		if start := slices.IndexFunc(words, func(word string) bool { return s.commands[word] != nil }); start >= 0 {
			s.inbox = append(s.inbox, words[start:])
		}
	}
}

// attend deals with what cannot wait for the work in hand, and reports whether
// that work should stop. Pondering and endless work also stop when nothing
// else could end them: when the input has closed, or another search is waiting.
func (s *session) attend(endless bool) (stop bool) {
	s.receive(false)
	for i := 0; i < len(s.inbox); i++ {
		switch s.inbox[i][0] {
		case "stop", "quit":
			return true // and it stays, to stop any other search sent before it
		case "go", "bench":
			if endless || s.pondering {
				return true
			}
		case "ponderhit":
			s.pondering = false // it stays, in case it is meant for a search that is waiting
		case "isready":
			s.conn.Send("readyok")
			s.inbox = slices.Delete(s.inbox, i, i+1)
			i--
		}
	}
	return (endless || s.pondering) && s.closed
}

func (s *session) identify([]string) {
	s.conn.Send("id name Tabiya")
	s.conn.Send("id author the Tabiya authors")
	for _, o := range options {
		s.conn.Send(o.declaration())
	}
	s.conn.Send("option name " + repertoireOption + " type string default <empty>")
	s.conn.Send("uciok")
}

func (s *session) complain(err error) { s.conn.Send("info string " + err.Error()) }
