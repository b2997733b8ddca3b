package shrink

import (
	"cmp"
	"slices"
)

// widestGap is the longest run of zeros worth writing out.
const widestGap = 4096

// segment is bytes that a module copies into its memory as it starts.
type segment struct {
	address int
	data    []byte
}

func readSegments(section []byte) ([]segment, error) {
	r := reader{rest: section}
	var segments []segment
	for count := r.number(); count > 0 && r.err == nil; count-- {
		r.expect(0, i32Const)
		address := r.number() // signed, but never negative
		r.expect(end)
		segments = append(segments, segment{address, r.take(r.number())})
	}
	return segments, r.err
}

// join makes a few long segments. The linker leaves out every run of eight zeros, which
// makes some 50,000, and their addresses compress far worse than the zeros would.
func join(segments []segment) []segment {
	slices.SortFunc(segments, func(a, b segment) int { return cmp.Compare(a.address, b.address) })
	var joined []segment
	filled := -2 * widestGap
	for _, s := range segments {
		if s.address-filled > widestGap {
			joined, filled = append(joined, segment{address: s.address}), s.address
		}
		last := &joined[len(joined)-1]
		last.data = append(append(last.data, make([]byte, s.address-filled)...), s.data...)
		filled = s.address + len(s.data)
	}
	return joined
}

func writeSegments(segments []segment) []byte {
	out := unsigned(len(segments))
	for _, s := range segments {
		out = appendSized(slices.Concat(out, []byte{0, i32Const}, signed(s.address), []byte{end}), s.data)
	}
	return out
}
