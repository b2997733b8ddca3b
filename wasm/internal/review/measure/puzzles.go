package main

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/review"
	"github.com/tabiya/tabiya/wasm/internal/review/reason"
)

// A score counts how one motif fares against the Lichess theme that means the same.
type score struct {
	motif                 reason.Motif
	theme                 string // empty if Lichess has none
	named, agreed, themed int
	withinSolution        share // has the theme, of those that the solution shows
}

func newScores() []score {
	return []score{
		{motif: reason.Mate, theme: "mate"},
		{motif: reason.BackRankMate, theme: "backRankMate"},
		{motif: reason.SmotheredMate, theme: "smotheredMate"},
		{motif: reason.HangingPiece, theme: "hangingPiece"},
		{motif: reason.Fork, theme: "fork"},
		{motif: reason.Pin, theme: "pin"},
		{motif: reason.Skewer, theme: "skewer"},
		{motif: reason.DiscoveredAttack, theme: "discoveredAttack"},
		{motif: reason.DoubleCheck, theme: "doubleCheck"},
		{motif: reason.TrappedPiece, theme: "trappedPiece"},
		{motif: reason.RemovedDefender, theme: "capturingDefender"},
		{motif: reason.Deflection, theme: "deflection"},
		{motif: reason.Promotion, theme: "promotion"},
		{motif: reason.Promotion, theme: "advancedPawn"}, // a puzzle often stops before the pawn gets there
		{motif: reason.DoubleAttack},
		{motif: reason.KingSafety},
		{motif: reason.RelativePin},
		{motif: reason.Overload},
		{motif: reason.MateThreat},
		{motif: reason.PawnRun},
		{motif: reason.Exchange},
		{motif: reason.Material},
		{motif: reason.Stalemate},
		{motif: reason.Draw},
		{motif: reason.Plain},
	}
}

// A puzzle starts with a real player's blunder; its themes describe the punishment.
type puzzle struct {
	id, fen       string
	moves, themes []string
}

// isTagged reports whether the puzzle has been through Lichess's tagger, which
// always gives a length. A few in the file have only the phase of the game.
func (p puzzle) isTagged() bool {
	return slices.ContainsFunc(p.themes, func(theme string) bool {
		return theme == "oneMove" || theme == "short" || theme == "long" || theme == "veryLong"
	})
}

func readPuzzles(o options) ([]puzzle, error) {
	data, err := os.ReadFile(filepath.Join(o.data, "tactics", "lichess-puzzles.csv"))
	if err != nil {
		return nil, err
	}
	rows, err := csv.NewReader(bytes.NewReader(data)).ReadAll()
	if err != nil {
		return nil, err
	}
	var all []puzzle
	for i, row := range rows {
		if len(row) < 8 || i > 0 && len(strings.Fields(row[2])) < 2 {
			return nil, fmt.Errorf("line %d is not a puzzle", i+1)
		}
		p := puzzle{id: row[0], fen: row[1], moves: strings.Fields(row[2]), themes: strings.Fields(row[7])}
		// Mates are over a third of the file and never in doubt, so one in eight will do.
		spare := slices.Contains(p.themes, "mate") && i%16 > 1
		if i > 0 && o.includes(i-1) && p.isTagged() && !spare {
			all = append(all, p)
		}
	}
	if o.limit == 0 || o.limit >= len(all) {
		return all, nil
	}
	sample := make([]puzzle, o.limit) // spread out, because the file is sorted by rating
	for i := range sample {
		sample[i] = all[i*len(all)/o.limit]
	}
	return sample, nil
}

// blunder reviews the puzzle's first move as a game of its own, without the solution.
func (p puzzle) blunder(rv *reviewer) (review.Move, error) {
	pos, err := chess.ParseFEN(p.fen)
	if err != nil {
		return review.Move{}, err
	}
	m, err := pos.ParseUCI(p.moves[0])
	if err != nil {
		return review.Move{}, err
	}
	g := chess.NewGame(pos)
	if _, err := g.Root().Play(m); err != nil {
		return review.Move{}, err
	}
	r, err := rv.review(g)
	if err != nil {
		return review.Move{}, err
	}
	return r.Moves()[0], nil
}

func measurePuzzles(o options, rv *reviewer) error {
	puzzles, err := readPuzzles(o)
	if err != nil {
		return err
	}
	scores, explained := newScores(), 0
	for _, p := range puzzles {
		m, err := p.blunder(rv)
		if err != nil {
			return fmt.Errorf("puzzle %s: %w", p.id, err)
		}
		// The themes say nothing of what the player missed, only of what was allowed.
		if m.Judgement == review.None || m.Reason.Missed {
			continue
		}
		explained++
		for i := range scores {
			scores[i].add(p, m)
		}
		if o.verbose {
			fmt.Println(describe(m), "|", p.moves[1:], p.themes)
		}
	}
	fmt.Printf("%d puzzles, %d marked with a reason about the reply\n\n", len(puzzles), explained)
	fmt.Println("| Motif | Theme | Named | Has the theme | Share of the theme found | Has it, where the solution shows the motif |")
	fmt.Println("|---|---|--:|--:|--:|--:|")
	for _, s := range scores {
		theme, precision, within := "none", "-", "-"
		if s.theme != "" {
			theme, precision, within = s.theme, percent(s.agreed, s.named), s.withinSolution.String()
		}
		if s.named > 0 {
			fmt.Printf("| %s | %s | %d | %s | %s | %s |\n",
				s.motif, theme, s.named, precision, percent(s.agreed, s.themed), within)
		}
	}
	return nil
}

func (s *score) add(p puzzle, m review.Move) {
	themed := slices.Contains(p.themes, s.theme)
	s.themed += count(themed)
	if m.Reason.Motif == s.motif || s.motif == reason.Mate && (m.Reason.Motif == reason.BackRankMate || m.Reason.Motif == reason.SmotheredMate) {
		s.named++
		s.agreed += count(themed)
		if p.shows(m.Reason) {
			s.withinSolution.add(themed)
		}
	}
}

// shows reports whether the solution has the finding's key move, and goes on past
// it unless the finding ends there. The themes know of nothing beyond the solution.
func (p puzzle) shows(f reason.Finding) bool {
	pos := f.Start
	for i, m := range f.Line[:f.Key+1] {
		if i >= len(p.moves) || pos.UCI(m) != p.moves[i] {
			return false
		}
		pos.Make(m)
	}
	return len(p.moves) > f.Key+1 || len(f.Line) == f.Key+1
}
