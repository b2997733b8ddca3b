package app

import (
	"time"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/engine"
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
		a.setMode(Analysis)
	}
	a.CloseDialog()
}

// RequestReview reviews the game for the host page, and leaves the mode alone.
func (a *App) RequestReview(done func(error)) {
	if err := a.beginReview(); err != nil {
		done(err)
		return
	}
	earlier := a.session.reviewed
	a.session.reviewed = func(err error) {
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
	a.unstall()
	s.reviewing, s.kept = true, s.kept || !a.Fixed()
	return nil
}

// CancelReview stops the review, and keeps what it has found.
func (a *App) CancelReview() { a.finishReview(failure("the review was cancelled")) }

func (a *App) finishReview(err error) {
	s := a.session
	if !s.reviewing {
		return
	}
	done := s.reviewed
	s.reviewing, s.unsaved, s.reviewed = false, true, nil
	a.tasks.review.stop()
	if done != nil {
		done(err)
	}
}

// settleReview asks the engine the review's next question.
func (a *App) settleReview() {
	s := a.session
	if s.review != nil && !s.review.Matches(s.game) {
		a.finishReview(failure("the game changed during its review"))
		s.review = nil
	}
	if !s.reviewing {
		return
	}
	request, more := s.review.Next()
	if !more {
		a.finishReview(nil)
		a.Say("The review is ready.")
		return
	}
	a.tasks.review.keep(s.review, func() func() {
		query := engine.Query{Node: request.Node, Limit: request.Limit()}
		return a.search(query, func(found engine.Answer) {
			s.review.Answer(request, reviewLine(found))
			a.tasks.review.stop()
			// Saving at every answer would cost a long game more than its searches.
			a.saveEvery(reviewSaveInterval)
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
