package nnue

import (
	"bytes"
	"slices"
	"strings"
	"testing"
)

func TestFileRoundTrip(t *testing.T) {
	if !bytes.Equal(Default().Encode(), shipped) {
		t.Error("the shipped network changes when decoded and encoded")
	}
}

func TestWrongFilesAreRefused(t *testing.T) {
	flip := func(at int) []byte {
		data := slices.Clone(shipped)
		data[at] ^= 1
		return data
	}
	overflowing := *Default()
	overflowing.Output[3][1][5] = MaxOutputWeight + 1
	for _, c := range []struct {
		data []byte
		want string
	}{
		{nil, "not a Tabiya network"},
		{flip(0), "not a Tabiya network"},
		{flip(widthAt), "neurons wide"},
		{flip(len(shipped) / 2), "checksum"},
		{shipped[:len(shipped)-1], "checksum"},
		{overflowing.Encode(), "overflow"},
	} {
		if _, err := Decode(c.data); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want an error about %q", err, c.want)
		}
	}
}
