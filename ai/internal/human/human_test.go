package human

import (
	"bytes"
	"compress/gzip"
	"testing"
	"time"

	"github.com/tabiya/tabiya/ai/internal/human/sight"
	"github.com/tabiya/tabiya/chess"
)

func TestTheFittedModelSuitsTheTraits(t *testing.T) {
	mind := Mind{Model: Fitted()}
	scene := &mind.Scene
	expect := func(name string, rows int) {
		if rows != scene.Rows() {
			t.Fatalf("the %s network has %d rows but the traits need %d: run tabiya-lab fit", name, rows, scene.Rows())
		}
	}
	start := &sight.Situation{Position: chess.Start()}
	scene.Survey(start, sight.Player{})
	scene.Glance()
	expect("glance", mind.Model.Glance.Rows)
	mind.Consider(start, sight.Player{})
	expect("look", mind.Model.Look.Rows)
	scene.Think(mind.considered, 0)
	expect("think", mind.Model.Think.Rows)
	scene.Resign()
	expect("resign", mind.Model.Resign.Rows)
}

func TestTheModelIsSmallAndWhole(t *testing.T) {
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	if _, err := w.Write(fitted); err != nil || w.Close() != nil || packed.Len() > 400_000 {
		t.Errorf("it is %d bytes gzipped; error %v", packed.Len(), err)
	}
	if !bytes.Equal(Fitted().Encode(), fitted) {
		t.Error("it changes when it is read and written")
	}
	if _, err := Decode(fitted[:len(fitted)-1]); err == nil {
		t.Error("a short file was accepted")
	}
}

func TestBetterVerdictsAreWorthMore(t *testing.T) {
	rising := []Verdict{{Mate: -1}, {Mate: -5}, {Centipawns: -2000}, {Centipawns: -100}, {}, {Centipawns: 900}, {Centipawns: 2500}, {Mate: 9}, {Mate: 1}}
	for i, better := range rising[1:] {
		if worse := rising[i]; worse.value() >= better.value() {
			t.Errorf("%+v is worth %d, and %+v only %d", worse, worse.value(), better, better.value())
		}
	}
}

func TestCareGrowsWithRatingAndTime(t *testing.T) {
	noMore := func(a, b care) bool {
		return a.impulse >= b.impulse && a.focus <= b.focus && a.trust <= b.trust && a != b
	}
	for rating := 500; rating <= 2400; rating += 100 {
		if !noMore(careAt(rating-100), careAt(rating)) {
			t.Errorf("%d has %+v, and the level below %+v", rating, careAt(rating), careAt(rating-100))
		}
	}
	calm := careAt(1800)
	if !noMore(calm.hurried(sight.Clock{Left: 5 * time.Second}), calm) || calm.hurried(sight.Clock{Left: time.Minute}) != calm {
		t.Error("only a short clock should take care away")
	}
}
