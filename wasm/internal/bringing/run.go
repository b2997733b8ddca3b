package bringing

import (
	"time"

	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/cause"
	"github.com/tabiya/tabiya/wasm/internal/intake"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/sites"
	"github.com/tabiya/tabiya/wasm/internal/task"
)

// patience is how long a host may say nothing before the connection counts as cut.
const patience = 45 * time.Second

// A Run brings the games of one request or one file.
type Run struct {
	// Download is nil for a file.
	Download *sites.Download
	// Expected is the most games that will come, or zero if nobody knows.
	Expected int
	// Ended is set once all that came has been stored.
	Ended bool

	*intake.Intake
	downloading, stopped bool
	// had widens only if the download runs to its end, since one that does not leaves a gap. Failure is why it did not.
	had     sites.Span
	failure error
}

// Stop keeps what has arrived.
func (r *Run) Stop() {
	r.downloading, r.stopped = false, true
	if r.Download == nil {
		r.Drop()
	} else {
		r.Download.Flush()
	}
}

// Failed reports whether something went wrong.
func (r *Run) Failed() bool { return r.failure != nil || r.Err != nil }

type silence struct {
	run   *Run
	parts int
}

func (r *Run) settle(env *activity.Env, tasks *task.Set) {
	r.Settle(tasks)
	r.downloading = r.downloading && r.Err == nil
	if !r.downloading || !r.Ready() {
		return
	}
	tasks.Keep(r, func() func() { return r.download(env) })
	env.After(tasks, silence{r, r.Download.Parts}, patience, func() {
		r.Stop()
		r.failure = r.Download.Cut()
	})
}

func (r *Run) download(env *activity.Env) (stop func()) {
	d := r.Download
	if !d.Older && !r.HasGamesOf(d.Name) {
		d.Had, r.had = sites.Span{}, sites.Span{} // they have been deleted, so "no new games" would be no help
	}
	if d.Batched() {
		r.Expected = sites.Batch
	}
	return d.Start(env.Network, r.Offer, func(had sites.Span, err error) {
		r.downloading, r.failure = false, err
		if err == nil {
			r.had = had
		}
	})
}

// Outcome says what came of it, once it has Ended.
func (r *Run) Outcome() msg.Message {
	// A download sees again the few games at the edge of those that it has had, which is no news.
	again := r.Download != nil && r.Download.Had != sites.Span{}
	var sentences []msg.Message
	switch {
	case r.Err != nil:
		sentences = append(sentences, msg.New("bring.not-stored", "cause", cause.Of(r.Err)))
	case r.failure != nil:
		sentences = append(sentences, msg.Sentence(cause.Of(r.failure)))
	case r.stopped:
		sentences = append(sentences, msg.New("bring.stopped"))
	case r.Added > 0:
	case again && r.Download.Older:
		sentences = append(sentences, msg.New("bring.none-older"))
	case r.Download != nil && !again && r.Total() == 0:
		sentences = append(sentences, msg.New("bring.none-played", "name", r.Download.Name, "site", r.Download.Site.Name()))
	case again && r.Download.Site == sites.ChessCom:
		sentences = append(sentences, msg.New("bring.none-new"), msg.New("bring.late"))
	default:
		sentences = append(sentences, msg.New("bring.none-new"))
	}
	tell := func(count int, sentence msg.Message) {
		if count > 0 {
			sentences = append(sentences, sentence)
		}
	}
	tell(r.Added, msg.New("bring.added", "count", r.Added))
	if !again {
		tell(r.Known, msg.New("bring.known", "count", r.Known))
	}
	tell(r.Variants, msg.New("bring.variants", "count", r.Variants))
	tell(r.Unfinished, msg.New("bring.unfinished", "count", r.Unfinished))
	tell(r.Empty, msg.New("bring.empty", "count", r.Empty))
	tell(r.Damaged, msg.New("bring.damaged", "count", r.Damaged))
	return msg.Join(sentences...)
}
