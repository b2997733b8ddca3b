package review_test

import (
	"errors"
	"reflect"
	"strings"
	"testing"

	"github.com/tabiya/tabiya/chess/pgn"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/review"
	"github.com/tabiya/tabiya/wasm/internal/review/wording"
)

func TestStoppingAnywhereLosesNothing(t *testing.T) {
	g := parse(t, "1. e4 e5 2. Nf3 d6 3. Bc4 Bg4 4. Nc3 g6 5. Nxe5 Bxd1 6. Bxf7+ Ke7 7. Nd5#")
	r := begin(t, g)
	for {
		restored, err := review.Decode(g, r.Encode())
		if err != nil {
			t.Fatal(err)
		}
		req, more := r.Next()
		next, _ := restored.Next()
		if more && next.Limit() != req.Limit() || !reflect.DeepEqual(restored.Moves(), r.Moves()) {
			t.Fatalf("the review differs once restored from %s", r.Encode())
		}
		if !more {
			return
		}
		r.Answer(req, search(t, req))
	}
}

// This is what players have in their browsers, so it must always load.
const saved = "r1 cee4834d 1,30,e2e4 2,-60,e7e5 2,-60,e2e4 3,#-1,d8h4 ."

func TestStoredFormat(t *testing.T) {
	r, err := review.Decode(parse(t, "1. f3 e5 2. g4 Qh4#"), saved)
	if err != nil {
		t.Fatal(err)
	}
	if !r.Done() || sentence(r.Moves()[2]) != "This allows mate in one: Qh4#." || r.Encode() != saved {
		t.Errorf("read %+v, wrote %s", r.Moves(), r.Encode())
	}
}

func TestDecodeRefusesDamage(t *testing.T) {
	g := parse(t, "1. f3 e5 2. g4 Qh4#")
	for _, c := range []struct{ from, to, want string }{
		{saved, "", "format"}, {"r1", "r9", "format"}, {"r1 ", "r1 0", "different moves"},
		{"d8h4", "d8h5", "damaged"}, {"d8h4", "0000", "damaged"}, {"3,#", "4,#", "damaged"}, {"1,30", "0,30", "damaged"},
		{"30", "1e99", "damaged"}, {"1,30,e2e4", "1", "damaged"}, {" .", " 1,0 1,0 .", "damaged"},
	} {
		if _, err := review.Decode(g, strings.Replace(saved, c.from, c.to, 1)); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%q as %q: error %v, want %q", c.from, c.to, err, c.want)
		}
	}
}

func TestAnnotated(t *testing.T) {
	g := parse(t, "1. f3!? e5 2. g4 { My plan. } (2. Kf2) Qh4#")
	original := pgn.Format(g)
	r, err := review.Decode(g, saved)
	if err != nil {
		t.Fatal(err)
	}
	export := pgn.Format(wording.Annotated(r, msg.English))
	text := strings.Join(strings.Fields(export), " ")
	for _, want := range []string{
		"My plan. Blunder. This allows mate in one: Qh4#. Best was e4.", "[%eval #-1]", "[%cal Rd8h4]", "2. Kf2", "2. e4",
	} {
		if !strings.Contains(text, want) {
			t.Errorf("no %q in\n%s", want, export)
		}
	}
	again := parse(t, export)
	if f3, g4 := again.MainLine()[0], again.MainLine()[2]; len(f3.NAGs) != 1 || f3.NAGs[0].Symbol() != "!?" || g4.NAGs[0].Symbol() != "??" {
		t.Errorf("the marks are %v and %v", f3.NAGs, g4.NAGs)
	}
	if r, err = review.Decode(again, saved); err != nil || pgn.Format(wording.Annotated(r, msg.English)) != export {
		t.Errorf("annotating an export again changed it, or failed: %v", err)
	}
	if pgn.Format(g) != original {
		t.Error("the reviewed game was changed")
	}
}

func TestAnUnfinishedReviewOfTheFirstVersionGoesOn(t *testing.T) {
	r, err := review.Decode(parse(t, "1. f3 e5 2. g4 Qh4#"), "r1 cee4834d 1,30,e2e4 2,-60,e7e5")
	if err != nil || r.Done() || !r.Moves()[0].Known || r.Moves()[1].Known {
		t.Fatalf("%v, %+v", err, r)
	}
	if finish(t, r).Moves()[2].Judgement != review.Blunder || !strings.HasPrefix(r.Encode(), "r2 cee4834d ") {
		t.Errorf("finished as %s", r.Encode())
	}
}

func TestDecodeRefusesDamageToTheSecondVersion(t *testing.T) {
	const saved = "r2 cee4834d 0,1,30,e2e4 1,2,-60,e7e5 2,3,-60,e2e4 2,9,1200,e2e4:310,g2g4:20 3,3,#-1,d8h4 ."
	g := parse(t, "1. f3 e5 2. g4 Qh4#")
	r, err := review.Decode(g, saved)
	if err != nil || !r.Done() || r.Moves()[2].People.Best != 0.31 {
		t.Fatalf("%v, %+v", err, r)
	}
	for from, to := range map[string]string{"0,1,": "5,1,", "1,2,": "1,11,", "2,3,": "2,0,", ":310": ":1001", "g2g4:": "g2g5:", "1200": "x"} {
		if _, err := review.Decode(g, strings.Replace(saved, from, to, 1)); !errors.Is(err, review.ErrDamaged) {
			t.Errorf("%q as %q: error %v", from, to, err)
		}
	}
}
