package qr

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
)

// capacities is the most bytes in each version at level L, as the standard lists them.
var capacities = []int{17, 32, 53, 78, 106, 134, 154, 192, 230, 271, 321, 367, 425}

func text(length int) string {
	return strings.Repeat("https://chess.example/#live=1.Zm9v_YmFy-", 12)[:length]
}

func TestSmallestVersionIsChosen(t *testing.T) {
	for i, capacity := range capacities {
		full, over := Encode(text(capacity)), Encode(text(capacity+1))
		if size := 21 + 4*i; full.Size != size || over != nil && over.Size != size+4 || over == nil && i < len(capacities)-1 {
			t.Errorf("version %d does not end at %d bytes", i+1, capacity)
		}
	}
}

// bitmap is the code as a PGM file, with a margin.
func bitmap(c *Code) []byte {
	const scale, margin = 4, 4
	side := (c.Size + 2*margin) * scale
	pixels := bytes.Repeat([]byte{0xff}, side*side)
	for i := range pixels {
		x, y := i%side/scale-margin, i/side/scale-margin
		if min(x, y) >= 0 && max(x, y) < c.Size && c.dark[y*c.Size+x] {
			pixels[i] = 0
		}
	}
	return append([]byte("P5 "+strconv.Itoa(side)+" "+strconv.Itoa(side)+" 255\n"), pixels...)
}

func TestZBarReadsEveryVersion(t *testing.T) {
	if _, err := exec.LookPath("zbarimg"); err != nil {
		t.Skip("zbarimg is missing; `make test` installs it")
	}
	file := filepath.Join(t.TempDir(), "code.pgm")
	for _, capacity := range capacities {
		for _, want := range []string{text(capacity), text(capacity - 9)} {
			if err := os.WriteFile(file, bitmap(Encode(want)), 0o600); err != nil {
				t.Fatal(err)
			}
			got, err := exec.Command("zbarimg", "--quiet", "--nodbus", "--raw", file).Output()
			if string(got) != want+"\n" {
				t.Errorf("a code of %d bytes reads as %q: %v", len(want), got, err)
			}
		}
	}
}
