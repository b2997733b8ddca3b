package app

import (
	"strconv"
	"time"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/app/engine"
	"github.com/tabiya/tabiya/wasm/internal/review"
)

const reviewSaveInterval = time.Second

// Review is the open game's review, whole or in part, or nil.
func (a *App) Review() *review.Review { return a.session.review }

// Reviewing reports whether the review is being worked on.
func (a *App) Reviewing() bool { return a.session.reviewing }

// StartReview opens the game for analysis and reviews it, or says why not.
func (a *App) StartReview() {
	err := a.beginReview()
	if err != nil {
		a.fail(err.Error())
	} else if a.Mode != Analysis {
		a.SetMode(Analysis)
	}
	a.CloseDialog()
}

// RequestReview reviews the game for the host page, and leaves the mode alone.
func (a *App) RequestReview(done func(error)) {
	if err := a.beginReview(); err != nil {
		done(err)
		return
	}
	earlier := a.onReview
	a.onReview = func(err error) {
		if earlier != nil {
			earlier(err)
		}
		done(err)
	}
}

func (a *App) beginReview() error {
	s := a.session
	if a.Editor != nil {
		return failure("the editor holds a position, not a game to review")
	}
	if s.review == nil || !s.review.Matches(s.game) {
		fresh, err := review.New(s.game)
		if err != nil {
			return err
		}
		s.review = fresh
	}
	if a.stalled {
		a.Dismiss()
	}
	s.reviewing, s.kept = true, true
	return nil
}

// CancelReview stops the review, and keeps what it has found.
func (a *App) CancelReview() { a.finishReview(failure("the review was cancelled")) }

func (a *App) finishReview(err error) {
	if !a.session.reviewing {
		return
	}
	done := a.onReview
	a.session.reviewing, a.session.unsaved, a.onReview = false, true, nil
	if done != nil {
		done(err)
	}
}

// settleReview asks the engine the review's next question.
func (a *App) settleReview() {
	s := a.session
	if s.review != nil && s.end != s.reviewedTo {
		s.reviewedTo = s.end
		if !s.review.Matches(s.game) {
			a.finishReview(failure("the game changed during its review"))
			s.review = nil
		}
	}
	if !s.reviewing {
		a.reviewing.stop()
		return
	}
	request, more := s.review.Next()
	if !more {
		a.reviewing.stop()
		a.finishReview(nil)
		a.Say("The review is ready.")
		return
	}
	a.reviewing.keep(s.review, func() func() {
		query := engine.Query{Node: request.Node, Limit: "nodes " + strconv.Itoa(request.Nodes)}
		return a.search(query, func(found engine.Answer) {
			s.review.Answer(request, reviewLine(found))
			a.reviewing.stop()
			// Saving at every answer would cost a long game more than its searches.
			if now := a.now(); now-s.reviewSaved > reviewSaveInterval {
				s.reviewSaved, s.unsaved = now, true
			}
		})
	})
}

func reviewLine(found engine.Answer) review.Line {
	line := review.Line(found.Main())
	if len(line.Moves) == 0 && found.Best != chess.NoMove {
		line.Moves = []chess.Move{found.Best}
	}
	return line
}

// Verdict is what the review says of the move on the board, or nil.
func (a *App) Verdict() *review.Move {
	if a.Mode != Analysis && a.Mode != Viewer {
		return nil
	}
	return a.VerdictOn(a.session.cursor)
}

// VerdictOn is what the review says of the move that led to node, or nil.
func (a *App) VerdictOn(node *chess.Node) *review.Move {
	if a.session.review == nil {
		return nil
	}
	moves, index := a.session.review.Moves(), node.Ply()-1
	if index < 0 || index >= len(moves) || moves[index].Node != node || !moves[index].Known {
		return nil
	}
	return &moves[index]
}

// ShowBetter puts the better line into the tree, and shows its first move.
func (a *App) ShowBetter() {
	if verdict := a.Verdict(); verdict != nil {
		a.showLine(verdict.Node.Parent(), verdict.BestLine)
	}
}

// ShowRefutation does the same for the line that punishes the move.
func (a *App) ShowRefutation() {
	if verdict := a.Verdict(); verdict != nil && verdict.Node != a.session.end {
		a.showLine(verdict.Node, verdict.Refutation)
	}
}

// showLine stops short of the game's end, where it would change the main line.
func (a *App) showLine(from *chess.Node, moves []chess.Move) {
	const longest = 8
	var first *chess.Node
	for _, move := range moves[:min(len(moves), longest)] {
		if from == a.session.end || a.graft(from, []chess.Move{move}) != nil {
			break
		}
		if from = a.session.cursor; first == nil {
			first = from
		}
	}
	a.session.cursor = a.session.game.Root()
	a.GoTo(first)
}

// NextJudged shows side's next move with that judgement, going round at the end.
func (a *App) NextJudged(side chess.Color, judgement review.Judgement) {
	if a.session.review == nil {
		return
	}
	moves := a.session.review.Moves()
	for i := range moves {
		move := moves[(a.session.cursor.Ply()+i)%len(moves)]
		if move.Judgement == judgement && mover(move.Node) == side {
			a.GoTo(move.Node)
			return
		}
	}
}

func mover(node *chess.Node) chess.Color {
	position := node.Position()
	return position.Turn().Other()
}

func (s *session) encodedReview() string {
	if s.review == nil {
		return ""
	}
	return s.review.Encode()
}

// decodeReview attaches a saved review. One that does not fit the game is
// left out: it can be made again.
func (s *session) decodeReview(text string) {
	s.review = nil
	if text != "" {
		s.review, _ = review.Decode(s.game, text)
	}
}
