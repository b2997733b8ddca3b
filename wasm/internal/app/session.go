package app

import (
	"time"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/chess/pgn"
	"github.com/tabiya/tabiya/wasm/internal/app/movetext"
	"github.com/tabiya/tabiya/wasm/internal/app/speech"
	"github.com/tabiya/tabiya/wasm/internal/review"
)

// session is an open game and all that is saved with it.
type session struct {
	game   *chess.Game
	cursor *chess.Node
	match  *match // nil unless the game is or was played here
	review *review.Review
	// reviewing is set while the review should go on.
	reviewing bool
	// reviewedTo is the end of the game when the review was last known to fit it.
	reviewedTo  *chess.Node
	reviewSaved time.Duration

	// kept puts the game among the past games. One that was only looked at is not.
	kept bool
	// id is its key there, and seen what this tab last knew to be under that key.
	id, seen string
	unsaved  bool

	// What follows is derived from game by changed.
	end     *chess.Node
	outcome chess.Outcome
	text    string
	sheet   *movetext.Sheet
}

func newSession(game *chess.Game) *session {
	s := &session{game: game}
	s.changed()
	s.cursor = s.end
	return s
}

// changed must follow every change to the game.
func (s *session) changed() {
	s.end, s.outcome = s.game.End(), s.game.Outcome()
	s.text, s.sheet, s.unsaved = "", nil, true
}

// edited is changed, for a change that a person would want to find again.
func (s *session) edited() {
	s.changed()
	s.kept = true
}

func (s *session) pgn() string {
	if s.text == "" {
		s.text = pgn.Format(s.game)
	}
	return s.text
}

// inProgress reports whether this is a game that someone may come back to.
func (s *session) inProgress() bool {
	return s.match != nil && !s.outcome.Over() && s.end.Ply() > 0
}

// open makes s the game on the board. The one before is saved, and parked if
// it was in progress.
func (a *App) open(s *session, mode Mode) {
	a.leave()
	if a.session.inProgress() {
		a.parked = a.session
	}
	if a.parked == s || a.parked != nil && s.id != "" && a.parked.id == s.id {
		a.parked = nil
	}
	a.session, a.Dialog, a.Editor = s, NoDialog, nil
	if !a.stalled {
		a.Notice = Notice{}
	}
	a.SetMode(mode)
}

// leave stops the open game's clock and review, and saves it.
func (a *App) leave() {
	if m := a.session.match; m != nil && m.clock.Timed() {
		m.clock.Stop(a.now())
		a.session.unsaved = true
	}
	a.CancelReview()
	a.save()
}

// SetMode puts the open game to another use.
func (a *App) SetMode(mode Mode) {
	shown := a.Node().Position()
	a.Mode, a.Editor, a.Drill, a.Drawing = mode, nil, nil, false
	a.Entry, a.session.unsaved = Entry{}, true
	a.Input.Reset()
	switch mode {
	case Play:
		a.session.cursor = a.session.end
		a.CancelReview()
		if a.session.match == nil {
			a.seat(a.session, a.Options.pairing)
		}
	case Puzzle:
		a.startPuzzle()
	case Edit:
		a.startEditor(shown.Setup())
	default:
	}
}

// CanResume reports whether a game in progress is waiting off the board.
func (a *App) CanResume() bool {
	return a.parked != nil && !a.Playing() || a.Mode != Play && a.session.inProgress()
}

// Resume goes back to the game in progress.
func (a *App) Resume() {
	if a.Mode != Play && a.session.inProgress() {
		a.SetMode(Play)
	} else if a.parked != nil {
		a.open(a.parked, Play)
		a.faceThePerson()
	}
}

// Node is the position on the board, with the moves that led to it.
func (a *App) Node() *chess.Node {
	if a.Drill != nil {
		return a.Drill.node
	}
	return a.session.cursor
}

// Game is the open game; in a puzzle, the moves made so far.
func (a *App) Game() *chess.Game {
	if a.Drill != nil {
		return a.Drill.game
	}
	return a.session.game
}

// Sheet is the open game laid out for the move list. It is a new value after
// every change.
func (a *App) Sheet() *movetext.Sheet {
	if a.session.sheet == nil {
		a.session.sheet = movetext.Lay(a.session.game.Root())
	}
	return a.session.sheet
}

// Outcome is how the game ended, if it has.
func (a *App) Outcome() chess.Outcome {
	switch {
	case a.Editor != nil:
		return chess.Outcome{}
	case a.Drill != nil:
		return a.Drill.node.Outcome()
	}
	return a.session.outcome
}

// Opening names the opening of the position on the board.
func (a *App) Opening() string {
	if a.page.openings == nil || a.Mode != Play && a.Mode != Analysis {
		return ""
	}
	_, name := a.page.openings.Name(a.Node())
	return name
}

// announceMove tells everyone of the move that led to node.
func (a *App) announceMove(node *chess.Node) {
	before, after := node.Parent().Position(), node.Position()
	switch {
	case after.InCheck():
		a.sound(SoundCheck)
	case before.IsCapture(node.Move()):
		a.sound(SoundCapture)
	default:
		a.sound(SoundMove)
	}
	if a.Notice.passing {
		a.Notice = Notice{}
	}
	a.Say(speech.Move(node))
	a.listener.Moved(played(node))
}

func (a *App) announceEnd(outcome chess.Outcome) {
	a.sound(SoundEnd)
	a.Say(speech.Outcome(outcome))
	a.listener.Ended(outcome)
}

func played(node *chess.Node) Played {
	before, after := node.Parent().Position(), node.Position()
	return Played{SAN: node.SAN(), UCI: before.UCI(node.Move()), FEN: after.FEN()}
}
