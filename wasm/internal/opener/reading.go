package opener

import (
	"cmp"
	"errors"
	"time"

	"github.com/tabiya/tabiya/chess/pgn"
	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/catalog"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/task"
)

// readSlice is how long a file is read before the page gets a turn.
const readSlice = 25 * time.Millisecond

// abandonment wraps the reason for which something was given up before it had opened.
type abandonment struct{ error }

func (a abandonment) Unwrap() error { return a.error }

var errSuperseded = msg.NewError("open.superseded")

// Abandoned reports whether err says only that something was given up, which is no fault to show.
func Abandoned(err error) bool {
	_, is := errors.AsType[abandonment](err)
	return is
}

// reading is the download, the unpacking or the listing of a file, that is under way. An action
// only says what it is; settling does the waiting.
type reading struct {
	time  activity.Time
	files Files
	do    func(action func())
	step  *step
}

// A step is one wait, and what follows it.
type step struct {
	wait func() (cancel func())
	fail func(error)
}

func (r *reading) settle(tasks *task.Set) {
	if r.step != nil {
		tasks.Keep(r.step, r.step.wait)
	}
}

func (r *reading) abandon(why error) {
	if given := r.step; given != nil {
		r.step = nil
		given.fail(abandonment{cmp.Or(why, errSuperseded)})
	}
}

// await makes a step of something that the browser does in its own time.
func (r *reading) await(start func(arrive func([]byte, error)), done func([]byte, error)) {
	r.abandon(nil)
	wait := func() (cancel func()) {
		wanted := true
		start(func(data []byte, err error) {
			if wanted {
				r.do(func() {
					r.step = nil
					done(data, err)
				})
			}
		})
		return func() { wanted = false }
	}
	r.step = &step{wait: wait, fail: func(why error) { done(nil, why) }}
}

// unpack gives what an archive holds, and anything else as it is, at once.
func (r *reading) unpack(data []byte, done func([]byte, error)) {
	if !catalog.IsArchive(data) {
		done(data, nil)
		return
	}
	r.await(func(arrive func([]byte, error)) { r.files.Unpack(data, arrive) }, done)
}

// read lists the games in files, a slice at a time, and a short input at once. It
// calls progress, if there is one, between slices.
func (r *reading) read(files [][]byte, progress func(*catalog.Catalog), done func(*catalog.Catalog, error)) {
	if catalog.Size(files) > pgn.MaxInput {
		done(nil, catalog.ErrTooLarge)
		return
	}
	r.abandon(nil)
	file := catalog.New(files...)
	fail := func(why error) {
		file.Stop()
		done(nil, why)
	}
	var slice func()
	slice = func() {
		r.step = nil
		if err := r.readSome(file); !file.Reading() {
			done(file, err)
			return
		}
		if progress != nil {
			progress(file)
		}
		r.step = &step{wait: func() func() { return r.time.After(0, slice) }, fail: fail}
	}
	slice()
}

func (r *reading) readSome(file *catalog.Catalog) (err error) {
	const gamesPerLook = 16 // at the clock
	until := r.time.Now() + readSlice
	for n := 1; file.Reading() && (n%gamesPerLook != 0 || r.time.Now() < until); n++ {
		err = file.ReadOne()
	}
	return err
}
