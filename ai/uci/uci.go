// Package uci serves the engine over the Universal Chess Interface, the
// line-based protocol that chess programs speak.
//
// Commands are carried out in order. During a search, "stop", "quit", "ponderhit"
// and "isready" are heeded at once and the rest wait their turn. Unknown words before
// a command are ignored, and a bad one is answered by "info string" with the cause.
package uci

import (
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
	conn  Conn
	inbox inbox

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
		"quit":       func(s *session, _ []string) { s.inbox.close() },
	}
}

// Serve answers commands until "quit", or until the connection closes and
// those already sent are done.
func Serve(conn Conn) {
	s := &session{conn: conn, settings: defaultSettings(), game: game{start: chess.Start()}}
	s.engine.Hash, s.engine.Threads = s.settings[hash], s.settings[threads]
	known := commands()
	s.inbox = inbox{conn: conn, isCommand: func(word string) bool { return known[word] != nil }}
	for words := s.inbox.next(); words != nil; words = s.inbox.next() {
		known[words[0]](s, words[1:])
	}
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
