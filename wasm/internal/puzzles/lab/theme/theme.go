// Package theme tells what a puzzle is about. The review's detectors name most
// tactics, and those here add the ones that only matter in a puzzle.
package theme

import (
	"strconv"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/puzzles"
	"github.com/tabiya/tabiya/wasm/internal/review/reason"
)

// Of returns a puzzle's themes, in the order of [puzzles.Themes]. It may have none.
func Of(p *puzzles.Puzzle) (themes []puzzles.Theme) {
	l := newLine(p)
	found := map[puzzles.Theme]bool{
		puzzles.HangingPiece: l.takesHangingPiece(),
		puzzles.Intermezzo:   l.startsWithIntermezzo(),
		puzzles.PawnEndgame:  l.isEndgameOf(chess.Pawn),
		puzzles.RookEndgame:  l.isEndgameOf(chess.Rook),
	}
	if l.mates() {
		found[puzzles.Theme("mateIn"+strconv.Itoa(len(p.Moves)/2))] = true
	}
	for _, motif := range reason.MotifsOf(p.Start(), p.Solution()) {
		theme, ok := puzzles.ThemeFor(motif)
		found[theme] = found[theme] || ok && !isLooselyDrilled(motif)
	}
	for theme, shows := range ofMoves {
		for i := 1; i < len(p.Moves); i += 2 {
			found[theme] = found[theme] || shows(l, i)
		}
	}
	for _, theme := range puzzles.Themes {
		if found[theme] {
			themes = append(themes, theme)
		}
	}
	return themes
}

// isLooselyDrilled reports whether the theme that drills a motif is only its nearest, and not its name.
func isLooselyDrilled(motif reason.Motif) bool {
	return motif == reason.Mate || motif == reason.Exchange || motif == reason.DoubleAttack
}

// ofMoves has the themes that any one of the solver's moves can show.
var ofMoves = map[puzzles.Theme]func(l *line, i int) bool{
	puzzles.DoubleCheck:      (*line).givesDoubleCheck,
	puzzles.DiscoveredAttack: (*line).discoversCheck,
	puzzles.Deflection:       (*line).deflectsForMate,
	puzzles.Attraction:       (*line).attracts,
	puzzles.Promotion:        (*line).promotes,
	puzzles.Sacrifice:        (*line).sacrifices,
	puzzles.QuietMove:        (*line).isQuiet,
}
