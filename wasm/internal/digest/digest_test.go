package digest

import (
	"reflect"
	"strings"
	"testing"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/digest/sample"
	"github.com/tabiya/tabiya/wasm/internal/store"
)

func firstSample(t *testing.T) *Digest {
	_, text, _ := strings.Cut(strings.TrimSuffix(sample.Backup(1), "\nend\n"), "\n\t")
	record, err := store.Decode(strings.ReplaceAll(text, "\n\t", "\n"))
	if err != nil {
		t.Fatal(err)
	}
	return ofRecord("id", record)
}

func TestADigestReadsBack(t *testing.T) {
	d := firstSample(t)
	if !d.Reviewed() || len(d.Errors) == 0 || d.Opening != "Sicilian Defense" || d.Rating != 1300 || d.ByClock[OverHalf] == 0 {
		t.Fatalf("the digest is %+v", d)
	}
	if back := parse("id", d.String()); !reflect.DeepEqual(back, d) {
		t.Errorf("got %+v, want %+v", back, d)
	}
}

func TestANumberOutOfRangeIsNoDigest(t *testing.T) {
	columns := strings.Split(firstSample(t).String(), "\t")
	const side, halfPoints, lastPhase, firstErrorsPhase = 6, 8, 11, 22
	for _, i := range []int{0, side, halfPoints, lastPhase, firstErrorsPhase} {
		was := columns[i]
		columns[i] = "7"
		if d := parse("id", strings.Join(columns, "\t")); d != nil {
			t.Errorf("with 7 in column %d it is %+v", i, d)
		}
		columns[i] = was
	}
}

func TestPoolsFollowEachSitesRule(t *testing.T) {
	for _, test := range []struct {
		site, control string
		want          Pool
	}{
		{"https://lichess.org/abcd1234", "120+1", Pool{"Lichess", "bullet"}},
		{"https://lichess.org/abcd1234", "300+5", Pool{"Lichess", "rapid"}},
		{"https://lichess.org/abcd1234", "1800+0", Pool{"Lichess", "classical"}},
		{"Chess.com", "300+5", Pool{"Chess.com", "blitz"}},
		{"Chess.com", "1800", Pool{"Chess.com", "rapid"}},
		{"Chess.com", "1/86400", Pool{"Chess.com", "daily"}},
		{"Hastings", "5400+30", Pool{}},
	} {
		if got := poolOf(chess.Tags{{Name: "Site", Value: test.site}, {Name: "TimeControl", Value: test.control}}); got != test.want {
			t.Errorf("%s at %s is %v, want %v", test.site, test.control, got, test.want)
		}
	}
}
