package opening

import (
	"slices"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/task"
)

// A Download is the table of names that all the boards on a page share. It is
// fetched once, when first wanted, and play goes on without it.
type Download struct {
	// Fetch gets the file that Encode wrote.
	Fetch func(done func([]byte, error))

	table   *Table
	started bool
	ended   bool
	waiting []*Names
	asking  []func(*Table)
}

// Names is one board's use of a Download.
type Names struct {
	from    *Download
	arrived func()
}

// For returns the names for a board, and calls arrived when they have come.
func (d *Download) For(arrived func()) *Names { return &Names{d, arrived} }

// Want keeps the table on its way.
func (n *Names) Want(tasks *task.Set) {
	d := n.from
	tasks.Keep(n, func() func() {
		d.waiting = append(d.waiting, n)
		d.start()
		return func() {
			d.waiting = slices.DeleteFunc(slices.Clone(d.waiting), func(other *Names) bool { return other == n })
		}
	})
}

// Table is nil until it has come.
func (d *Download) Table() *Table { return d.table }

// Get gives the table once it has come, or nil once it has failed to.
func (d *Download) Get(done func(*Table)) {
	if d.ended {
		done(d.table)
		return
	}
	d.asking = append(d.asking, done)
	d.start()
}

func (d *Download) start() {
	if !d.started {
		d.started = true
		d.Fetch(d.arrive)
	}
}

func (d *Download) arrive(data []byte, err error) {
	d.ended = true
	if err == nil {
		d.table, _ = Parse(data)
	}
	for _, done := range d.asking {
		done(d.table)
	}
	d.asking = nil
	for _, names := range d.waiting {
		names.arrived()
	}
}

// Awaited reports whether the table may still come.
func (n *Names) Awaited() bool { return !n.from.ended }

// Has reports whether the table names the position at node.
func (n *Names) Has(node *chess.Node) bool {
	if n.from.table == nil {
		return false
	}
	position := node.Position()
	return n.from.table.labels[position.Hash()] != ""
}

// Name is the opening at node, or empty.
func (n *Names) Name(node *chess.Node) string {
	_, name := n.from.table.Name(node)
	return name
}
