package explorer

import (
	"time"

	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/catalog"
	"github.com/tabiya/tabiya/wasm/internal/cause"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/opener"
	"github.com/tabiya/tabiya/wasm/internal/task"
)

// indexSlice is how long a file is worked on before the page gets a turn.
const indexSlice = 20 * time.Millisecond

// File indexes the board's open file, or one that was chosen since in the explorer.
type File struct {
	// Unreadable counts the games that were left out.
	Unreadable int

	env   *activity.Env
	index index
	// games is the file in hand, and opened the last that the board had open.
	games, opened *catalog.Catalog
	done, slices  int
}

// Count is how many games have been found in it. It is zero if there is no file.
func (f *File) Count() int {
	if f.games == nil {
		return 0
	}
	return len(f.games.Items)
}

// Percent is how much of it has been indexed.
func (f *File) Percent() int {
	if f.games == nil {
		return 0
	}
	return f.games.Percent() * f.done / max(f.Count(), 1)
}

// Choose starts on a file or an archive, and leaves the board as it is. One with no game in it changes nothing.
func (f *File) Choose(data []byte, err error) {
	if err != nil {
		f.take(nil, err)
		return
	}
	opener.Of(f.env).Unpack(data, f.take)
}

func (f *File) take(data []byte, err error) {
	if opener.Abandoned(err) {
		return
	}
	games := catalog.New(data)
	if err == nil {
		err = games.ReadOne()
	}
	if err != nil {
		f.env.Voice.Fail(msg.NewError("explorer.file-refused", "cause", cause.Of(err)))
		return
	}
	f.start(games)
}

func (f *File) start(games *catalog.Catalog) { *f = File{env: f.env, games: games, opened: f.opened} }

type sliceKey struct {
	games *catalog.Catalog
	slice int
}

func (f *File) keepIndexing(tasks *task.Set) (complete bool) {
	if open := opener.Of(f.env).File; open != nil && open != f.opened && !open.Reading() {
		f.opened = open
		f.start(open)
	}
	if !f.unfinished() {
		return true
	}
	f.env.After(tasks, sliceKey{f.games, f.slices}, 0, f.indexSome)
	return false
}

func (f *File) unfinished() bool { return f.games != nil && (f.done < f.Count() || f.games.Reading()) }

func (f *File) indexSome() {
	f.slices++
	until := f.env.Time.Now() + indexSlice
	for f.unfinished() && f.env.Time.Now() < until {
		if f.done < f.Count() {
			f.add(f.games.Items[f.done])
			f.done++
		} else if err := f.games.ReadOne(); err != nil {
			f.env.Voice.Fail(msg.NewError("explorer.file-cut-short", "cause", cause.Of(err)))
		}
	}
}

func (f *File) add(item *catalog.Item) {
	game, _, err := item.Read(forIndex)
	if err != nil {
		f.Unreadable++
		return
	}
	f.index.add(game)
}
