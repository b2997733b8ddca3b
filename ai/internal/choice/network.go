// Package choice is a small neural network that says which of some options a
// person will take: which move, how long a think, or whether to resign.
//
// The facts about a question and about each option are rows of one table. The
// context's rows are summed, and so are the option's. Part of the two sums is
// added and cut off at zero; the rest is multiplied, which lets the context scale
// what is said of the option. One more layer then gives the option's logit. All
// of it is in integers, so that every platform makes the same choice.
package choice

// A Question is a choice to be made. A row is one fact.
type Question struct {
	Context []uint16
	Options []Option
}

// An Option is one answer to a question.
type Option struct {
	Rows  []uint16 // with none, the prior stands as it is
	Prior Logit    // the network's opinion is added to this
}

// A Shape is the size of a network.
type Shape struct {
	Rows     int // of the table
	Width    int // of a row: a multiple of 4, up to MaxWidth
	Products int // how many of a row's columns, the last ones, are multiplied
	Hidden   int // the width of the second layer, or zero for none
}

// MaxWidth is the widest that a layer can be.
const MaxWidth = 256

// The stored weights that stand for 1.
const (
	TableOne = 64
	DenseOne = 128
)

// Sizes returns how many weights there are in the table, the second layer and
// the output, which is their order in a file. The second layer ends with its biases.
func (s Shape) Sizes() (table, dense, output int) {
	if s.Hidden == 0 {
		return s.Rows * s.Width, 0, s.Width
	}
	return s.Rows * s.Width, (s.Width + 1) * s.Hidden, s.Hidden
}

// A Network is a set of fitted weights.
type Network struct {
	Shape
	weights       []int8
	table         []uint64 // four weights to a word, each plus laneBias, to be added at once
	dense, output []int8
}

const laneBias = 128

// New returns the network with the given weights, of which there must be as many as the shape has.
func New(shape Shape, weights []int8) *Network {
	table, dense, _ := shape.Sizes()
	n := &Network{shape, weights, make([]uint64, table/4), weights[table : table+dense], weights[table+dense:]}
	for i, weight := range weights[:table] {
		n.table[i/4] |= uint64(int(weight)+laneBias) << (i % 4 * 16)
	}
	return n
}

// Logits returns the logit of each option.
func (n *Network) Logits(q Question) []Logit {
	var context, units, hidden [MaxWidth]int32
	n.sum(context[:n.Width], q.Context)
	logits := make([]Logit, len(q.Options))
	for i, option := range q.Options {
		logits[i] = option.Prior
		if len(option.Rows) == 0 {
			continue
		}
		last := units[:n.Width]
		n.sum(last, option.Rows)
		n.combine(last, context[:n.Width])
		if n.Hidden > 0 {
			n.secondLayer(hidden[:n.Hidden], last)
			last = hidden[:n.Hidden]
		}
		total := int32(0)
		for j, unit := range last {
			total += unit * int32(n.output[j])
		}
		logits[i] += Logit(total / (TableOne * DenseOne / int32(Nat)))
	}
	return logits
}

// sum adds up at most 256 rows, which is as many as a lane can hold.
func (n *Network) sum(dst []int32, rows []uint16) {
	words, bias := n.Width/4, int32(laneBias*len(rows))
	for word := range words {
		var lanes uint64
		for _, row := range rows {
			lanes += n.table[int(row)*words+word]
		}
		for lane := range 4 {
			dst[4*word+lane] = int32(uint16(lanes>>(16*lane))) - bias
		}
	}
}

func (n *Network) combine(units, context []int32) {
	sums := n.Width - n.Products
	for i := range sums {
		units[i] = max(units[i]+context[i], 0)
	}
	for i := sums; i < n.Width; i++ {
		units[i] = units[i] * context[i] / TableOne
	}
}

func (n *Network) secondLayer(hidden, units []int32) {
	for j, bias := range n.dense[n.Width*n.Hidden:] {
		hidden[j] = int32(bias) * TableOne
	}
	for i, unit := range units {
		if unit == 0 {
			continue
		}
		for j, weight := range n.dense[i*n.Hidden:][:len(hidden)] {
			hidden[j] += unit * int32(weight)
		}
	}
	for j, total := range hidden {
		hidden[j] = (max(total, 0) + DenseOne/2) / DenseOne
	}
}
