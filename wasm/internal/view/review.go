//go:build js && wasm

package view

import (
	"strconv"
	"strings"
	"syscall/js"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/app"
	"github.com/tabiya/tabiya/wasm/internal/movetext"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/review"
	"github.com/tabiya/tabiya/wasm/internal/review/wording"
	"github.com/tabiya/tabiya/wasm/internal/speech"
)

type reviewKey struct {
	review   *review.Review
	progress float64
}

func (r *Root) showsReview() bool {
	a := r.app
	return a.Review() != nil && (a.Mode == app.Analysis || a.Mode == app.Viewer) && !a.Options.Bare
}

func (r *Root) review() *node {
	if !r.showsReview() {
		return nil
	}
	found := r.app.Review()
	key := reviewKey{found, found.Progress()}
	return div("review",
		r.graph(key),
		div("").holding(key, func() *node { return r.summary(found) }),
		r.reviewActions(found),
		r.verdict(),
	)
}

func (r *Root) reviewActions(found *review.Review) *node {
	a := r.app
	switch {
	case a.Reviewing():
		return div("actions", progress("Review", int(100*found.Progress())), r.button("link", "", "Cancel review", a.CancelReview))
	case a.Mode == app.Viewer:
		return nil
	case !found.Done():
		return div("actions", r.button("link", "play", "Finish the review", a.StartReview))
	}
	mistakes := len(a.Mistakes()) > 0
	return div("actions",
		r.button("link", "retry", "Retry my mistakes", a.RetryMistakes).when(mistakes),
		text("span", "quiet", speech.Side(a.RetrySide())+" has no mistakes to retry.").when(!mistakes),
		r.iconButton("download", "Download annotated PGN", r.downloadAnnotated),
	)
}

func (r *Root) downloadAnnotated() { r.platform.Download(r.app.FileName(), r.app.AnnotatedPGN()) }

// verdict says what was wrong with the move on the board.
func (r *Root) verdict() *node {
	a := r.app
	verdict := a.Verdict()
	if verdict == nil || verdict.Judgement == review.None {
		return nil
	}
	kind := verdict.Judgement.String()
	before := verdict.Node.Parent().Position()
	return div("verdict "+kind,
		text("strong", "", movetext.Numbered(verdict.Node)+" is "+pick(verdict.Judgement == review.Inaccuracy, "an ", "a ")+kind+"."),
		text("p", "", msg.English.Word(wording.Reason(verdict.Reason))),
		r.on(text("button", "link", "Better was "+before.SAN(verdict.Best)).attr("type", "button"), "better", func(_, _ js.Value) { a.ShowBetter() }),
		r.button("link", "", "Show why", a.ShowRefutation).when(len(verdict.Refutation) > 0 && !a.AtEnd()),
	)
}

func (r *Root) summary(found *review.Review) *node {
	table := div("summary")
	for side := chess.White; side <= chess.Black; side++ {
		figure := "–"
		if accuracy, known := found.Accuracy(side); known {
			figure = percent(int(accuracy + 0.5))
		}
		table.add(div("accuracy", el("span", "side "+side.String()).role("img").named(speech.Side(side)),
			text("strong", "", figure), text("span", "quiet", "accuracy")))
		for judgement := review.Inaccuracy; judgement <= review.Blunder; judgement++ {
			count := found.Count(side, judgement)
			words := strings.Replace(speech.Count(count, judgement.String()), "cys", "cies", 1)
			button := text("button", "count "+judgement.String(), strconv.Itoa(count)+" "+glyph(judgement)).attr("type", "button").
				add(text("span", "", " "+strings.TrimLeft(words, "0123456789 "))).named(speech.Side(side)+": "+words).attr("title", words).enabled(count > 0)
			table.add(r.onItem(button, "judged "+side.String(), int(judgement), func(judgement int) {
				r.app.NextJudged(side, review.Judgement(judgement))
			}))
		}
	}
	return table
}
