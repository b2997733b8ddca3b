package explorer

import (
	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/task"
)

// A Download is one of the bundle's files, which is fetched and read when it is first wanted.
type Download[T any] struct {
	// Value is nil until it has come. Failure says why it has not, until Retry.
	Value   *T
	Failure error

	env   *activity.Env
	name  string
	parse func([]byte) (*T, error)
}

// Want keeps the file on its way, and reports whether the wait is over.
func (d *Download[T]) Want(tasks *task.Set) (over bool) {
	if d.Value != nil || d.Failure != nil {
		return true
	}
	tasks.Once(d, func() {
		d.env.Loader.Fetch(d.name, func(data []byte, err error) {
			if err == nil {
				d.Value, err = d.parse(data)
			}
			d.Failure = err
		})
	})
	return false
}

// Retry lets it be fetched again.
func (d *Download[T]) Retry() { d.Failure = nil }
