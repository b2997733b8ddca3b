// Package remote drives UCI engines from outside: native programs over pipes,
// and Web Workers in a real browser.
package remote

import (
	"errors"
	"fmt"
	"strings"
	"time"
)

// patience is how long an engine may take over anything but a search.
const patience = 60 * time.Second

var (
	errExited = errors.New("the engine has exited")
	errSilent = errors.New("the engine did not answer in time")
)

// A connection carries lines of text to an engine and back.
type connection struct {
	send  func(text string) error
	lines <-chan string   // may be closed after the last
	gone  <-chan struct{} // or else this is
	close func()
}

// An Engine is a running UCI engine. It is for one goroutine at a time.
type Engine struct {
	Name    string        // as the engine gives it
	Startup time.Duration // from being started to its first "readyok"
	conn    connection
}

// greet performs the UCI handshake and sets options, each given as Name=Value.
func greet(conn connection, started time.Time, options []string) (*Engine, error) {
	e := &Engine{conn: conn}
	if err := e.configure(options); err != nil {
		e.Close()
		return nil, err
	}
	e.Startup = time.Since(started)
	return e, nil
}

func (e *Engine) configure(options []string) error {
	lines, err := e.Ask("uci", "uciok")
	if err != nil {
		return err
	}
	known := map[string]bool{}
	for _, line := range lines {
		if name, ok := strings.CutPrefix(line, "id name "); ok {
			e.Name = name
		}
		if option, ok := strings.CutPrefix(line, "option name "); ok {
			name, _, _ := strings.Cut(option, " type ")
			known[strings.ToLower(name)] = true
		}
	}
	for _, option := range options {
		name, value, _ := strings.Cut(option, "=")
		if !known[strings.ToLower(name)] {
			return fmt.Errorf("%s has no option %q", e.Name, name)
		}
		if err := e.Send("setoption name " + name + " value " + value); err != nil {
			return err
		}
	}
	_, err = e.Ask("isready", "readyok")
	return err
}

// Send writes one command, or several with newlines between them.
func (e *Engine) Send(commands string) error {
	if err := e.conn.send(commands); err != nil {
		return fmt.Errorf("%w: %w", errExited, err)
	}
	return nil
}

// Ask sends commands and returns every line up to and including the first that
// starts with prefix.
func (e *Engine) Ask(commands, prefix string) ([]string, error) {
	if err := e.Send(commands); err != nil {
		return nil, err
	}
	return e.await(prefix, patience)
}

// await returns every line up to and including the first that starts with prefix.
func (e *Engine) await(prefix string, timeout time.Duration) ([]string, error) {
	timer := time.NewTimer(timeout)
	defer timer.Stop()
	var lines []string
	for {
		select {
		case line, open := <-e.conn.lines:
			if !open {
				return lines, errExited
			}
			if lines = append(lines, line); strings.HasPrefix(line, prefix) {
				return lines, nil
			}
		case <-e.conn.gone:
			return lines, errExited
		case <-timer.C:
			return lines, fmt.Errorf("waiting for %q: %w", prefix, errSilent)
		}
	}
}

// NewGame makes the engine forget earlier searches.
func (e *Engine) NewGame() error {
	_, err := e.Ask("ucinewgame\nisready", "readyok")
	return err
}

// Close ends the engine.
func (e *Engine) Close() { e.conn.close() }
