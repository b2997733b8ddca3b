package dataset

import (
	"errors"
	"fmt"
	"io"
	"os"
	"unsafe"

	"github.com/tabiya/tabiya/ai/internal/lab/huge"
	"github.com/tabiya/tabiya/chess"
)

// bytesOf returns the memory of samples, which is also their form on disk.
// Data files run to gigabytes, so a copy would be felt.
func bytesOf(samples []Sample) []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(samples))), len(samples)*sampleSize)
}

// Load reads every whole sample in a data file.
func Load(path string) (samples []Sample, err error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, file.Close()) }()
	count, err := countSamples(file)
	if err != nil {
		return nil, err
	}
	samples = huge.Make[Sample](count)
	if _, err := io.ReadFull(file, bytesOf(samples)); err != nil {
		return nil, err
	}
	for i := range samples {
		if !samples[i].valid() {
			return nil, fmt.Errorf("%s is damaged: sample %d is not a position", path, i+1)
		}
	}
	return samples, nil
}

// countSamples returns how many whole samples a file holds, having checked by
// the first that it is a data file at all.
func countSamples(file *os.File) (int, error) {
	info, err := file.Stat()
	if err != nil || info.Size() == 0 {
		return 0, err
	}
	var first Sample
	if _, err := file.ReadAt(first[:], 0); err != nil || !first.valid() {
		return 0, fmt.Errorf("%s is not a file of training positions", file.Name())
	}
	return int(info.Size() / sampleSize), nil
}

// valid reports whether the sample holds real pieces, two of them kings.
func (s *Sample) valid() bool {
	count := s.Occupied().Count()
	if count > 32 {
		return false
	}
	var seen uint16
	for i := range count {
		seen |= 1 << s.Piece(i)
	}
	const kings, pieces = 0x101 << chess.King, 0x7e7e
	return seen&kings == kings && seen&^pieces == 0
}
