package uci

import (
	"context"
	"errors"
	"strconv"
	"strings"
	"time"

	"github.com/tabiya/tabiya/ai"
	"github.com/tabiya/tabiya/chess"
)

// think carries out "go". Whatever happens, a search ends with one "bestmove".
func (s *session) think(args []string) {
	if len(args) > 0 && args[0] == "perft" {
		s.perft(args[1:])
		return
	}
	pos, ok := s.position()
	if !ok {
		s.conn.Send("bestmove 0000")
		return
	}
	g := parseGo(&pos, args)
	for _, problem := range g.problems {
		s.complain(problem)
	}
	g.Start, g.Moves = s.game.start, s.game.moves
	g.Lines, g.Seed, g.Book = s.settings[multiPV], uint64(s.settings[seed]), s.settings.on(ownBook) && !g.infinite
	if s.settings.on(limitStrength) {
		g.Rating = s.settings[elo]
	}
	g.Style, g.Repertoire, g.Manners = ai.Style(s.settings[style]), s.repertoire, g.Rating != 0 && s.settings.on(manners)
	g.Overhead = max(time.Duration(s.settings[moveOverhead])*time.Millisecond, 1) // zero would mean the default
	g.Progress = func(r ai.Result) { s.report(&pos, r) }

	answer := s.play
	if g.people {
		answer = s.predict
	}
	line, err := answer(&pos, g)
	switch {
	case errors.Is(err, ai.ErrNoMoves) && pos.InCheck():
		s.conn.Send("info depth 0 score mate 0")
	case errors.Is(err, ai.ErrNoMoves):
		s.conn.Send("info depth 0 score cp 0")
	case err != nil:
		s.complain(err)
	default:
		s.sendBestMove(&pos, line)
		return
	}
	s.conn.Send("bestmove 0000")
}

// sendBestMove gives the first move of a line, and the second to an interface that ponders.
func (s *session) sendBestMove(pos *chess.Position, line []chess.Move) {
	text := "bestmove " + pos.UCI(line[0])
	if s.settings.on(ponder) && len(line) > 1 {
		next := pos.After(line[0])
		text += " ponder " + next.UCI(line[1])
	}
	s.conn.Send(text)
}

// play searches, reports what it found, and returns the best line.
func (s *session) play(pos *chess.Position, g *goCommand) ([]chess.Move, error) {
	s.inbox.pondering, g.Pondering = g.ponder, func() bool { return s.inbox.pondering }
	defer func() { s.inbox.pondering = false }()
	result, err := s.search(g.Request, g.endless())
	if err != nil {
		return nil, err
	}
	s.report(pos, result)
	if g.Manners {
		s.reportManner(result.Manner)
	}
	s.inbox.holdBack(g.infinite)
	return result.Lines[0].Moves, nil
}

// search runs a search that attends to the connection as it goes.
func (s *session) search(r ai.Request, endless bool) (ai.Result, error) {
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	r.Yield = func() {
		if s.inbox.attend(endless) {
			cancel()
		}
	}
	return s.engine.Search(ctx, r)
}

func (s *session) report(pos *chess.Position, r ai.Result) {
	for i, line := range r.Lines {
		score := "cp " + strconv.Itoa(line.Centipawns)
		if line.Mate != 0 {
			score = "mate " + strconv.Itoa(line.Mate)
		}
		words := []string{
			"info depth", strconv.Itoa(r.Depth), "multipv", strconv.Itoa(i + 1), "score", score,
			"nodes", decimal(r.Nodes), "nps", decimal(perSecond(r.Nodes, r.Elapsed)), "time", decimal(r.Elapsed.Milliseconds()), "pv",
		}
		ahead := *pos
		for _, m := range line.Moves {
			words = append(words, ahead.UCI(m))
			ahead.Make(m)
		}
		s.conn.Send(strings.Join(words, " "))
	}
}

func decimal(n int64) string { return strconv.FormatInt(n, 10) }

func perSecond(count int64, elapsed time.Duration) int64 {
	return int64(float64(count) / max(elapsed, time.Millisecond).Seconds())
}
