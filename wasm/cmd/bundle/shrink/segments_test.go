package shrink

import (
	"bytes"
	"errors"
	"reflect"
	"testing"
)

func moduleWith(segments ...segment) []byte {
	data := writeSegments(segments)
	module := append([]byte("\x00asm\x01\x00\x00\x00"), 1, 2, 'a', 'b', dataSection, byte(len(data)))
	return append(append(module, data...), 0, 1, 'z')
}

func TestJoiningSegmentsLeavesMemoryAsItWas(t *testing.T) {
	far := segment{64 + 2*widestGap, []byte{9}}
	got, err := Module(moduleWith(far, segment{64, []byte{1, 2}}, segment{69, []byte{3}}), Options{})
	want := moduleWith(segment{64, []byte{1, 2, 0, 0, 0, 3}}, far)
	if err != nil || !bytes.Equal(got, want) {
		t.Errorf("got % x, %v\nwant % x", got, err, want)
	}
}

func TestSegmentAddressesAreSigned(t *testing.T) {
	segments := []segment{{64, []byte{7}}}
	section := writeSegments(segments)
	if want := []byte{1, 0, i32Const, 0xc0, 0, end, 1, 7}; !bytes.Equal(section, want) {
		t.Errorf("got % x, want % x", section, want)
	}
	if read, err := readSegments(section); err != nil || !reflect.DeepEqual(read, segments) {
		t.Errorf("read back %v, %v", read, err)
	}
}

func TestACutOffModuleIsRefused(t *testing.T) {
	module := moduleWith(segment{64, []byte{1, 2}})
	if _, err := Module(module[:len(module)-5], Options{}); !errors.Is(err, errModule) {
		t.Errorf("got %v", err)
	}
}
