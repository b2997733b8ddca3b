package fit

import (
	"os"
	"unsafe"

	"github.com/tabiya/tabiya/ai/internal/choice"
)

// An Example is a question, and the option that a person took.
type Example struct {
	choice.Question
	Chosen int
}

// A Shard is a run of examples, packed as it is in a file. Each is its length,
// the chosen option and the context, and then each option's prior and rows. A
// list of rows starts with its length.
type Shard []uint16

// Add appends an example.
func (s *Shard) Add(e Example) {
	start := len(*s)
	words := append(*s, 0, uint16(e.Chosen), uint16(len(e.Context)))
	words = append(words, e.Context...)
	for _, option := range e.Options {
		words = append(words, uint16(option.Prior), uint16(len(option.Rows)))
		words = append(words, option.Rows...)
	}
	words[start] = uint16(len(words) - start)
	*s = words
}

// split appends each of the shard's examples, still packed.
func (s Shard) split(packed []Shard) []Shard {
	for ; len(s) > 0; s = s[s[0]:] {
		packed = append(packed, s[:s[0]])
	}
	return packed
}

// unpack reads one example into e, which shares the shard's memory.
func (s Shard) unpack(e *Example) {
	e.Chosen, e.Context, e.Options = int(s[1]), s[3:3+s[2]], e.Options[:0]
	for s = s[3+s[2]:]; len(s) > 0; s = s[2+s[1]:] {
		e.Options = append(e.Options, choice.Option{Prior: choice.Logit(int16(s[0])), Rows: s[2 : 2+s[1]]})
	}
}

// Save writes the shard, in this machine's byte order.
func (s Shard) Save(path string) error { return writeWhole(path, asBytes(s)) }

// load reads a file into the shard's memory.
func (s *Shard) load(path string) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return err
	}
	words := int(info.Size() / 2)
	if cap(*s) < words {
		*s = make(Shard, words, words+words/4)
	}
	*s = (*s)[:words]
	_, err = file.ReadAt(asBytes(*s), 0)
	return err
}

func asBytes[N uint16 | float32](numbers []N) []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(numbers))), len(numbers)*int(unsafe.Sizeof(N(0))))
}

// writeWhole leaves either all of a file or none, so that work can resume after a kill.
func writeWhole(path string, data []byte) error {
	if err := os.WriteFile(path+".part", data, 0o644); err != nil {
		return err
	}
	return os.Rename(path+".part", path)
}
