package reviewing

import (
	"github.com/tabiya/tabiya/wasm/internal/session"
	"github.com/tabiya/tabiya/wasm/internal/store"
)

const summaryField = "review-summary"

// Share puts the review into a link, with whose tour it is and whether its summary is shown.
func (j *Job) Share(contents *store.Document) {
	contents.Set("review", j.Encode())
	if side, known := j.Tour.Side(); known {
		contents.Set(sideField, side.String())
	}
	if j.Tour.AtSummary() {
		contents.SetBool(summaryField, true)
	}
}

// Receive is the inverse of Share, for a session that is at the sender's move.
func Receive(s *session.Session, contents *store.Document) {
	Read(s, contents)
	job := Of(s)
	if job == nil {
		return
	}
	job.Tour.summaryAt = nil
	if contents.Bool(summaryField) {
		job.Tour.Summarise()
	}
}
