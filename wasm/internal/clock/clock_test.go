package clock_test

import (
	"slices"
	"testing"
	"time"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/clock"
)

func TestControlsAreReadAndWritten(t *testing.T) {
	for _, test := range []struct{ text, written, tag string }{
		{"", "", "-"},
		{"none", "", "-"},
		{"5+3", "5+3", "300+3"},
		{" 10 0 ", "10+0", "600+0"},
		{"0.5+0", "0.5+0", "30+0"},
		{",25+1.5", "0.25+1.5", "15+1.5"},
		{"180+180", "180+180", "10800+180"},
	} {
		control, err := clock.ParseControl(test.text)
		if err != nil || control.String() != test.written || control.Tag() != test.tag {
			t.Errorf("%q gives %q, %q, %v", test.text, control, control.Tag(), err)
		}
	}
	for _, text := range []string{"5", "5+", "+3", "-5+3", "5+-3", "0+3", "181+0", "5+181", "1e2+0", "1.2.3+0", "1.234x5+0", "99999999999999999999+0"} {
		if control, err := clock.ParseControl(text); err == nil {
			t.Errorf("%q is read as %q", text, control)
		}
	}
}

func TestFormat(t *testing.T) {
	for d, want := range map[time.Duration]string{
		0: "0:00.0", 9399 * time.Millisecond: "0:09.3", 10 * time.Second: "0:10", 247 * time.Second: "4:07", 65 * time.Minute: "1:05:00",
	} {
		if got := clock.Format(d); got != want {
			t.Errorf("%v is %s, want %s", d, got, want)
		}
	}
}

func TestTurnCostsItsTimeUpToTheLimit(t *testing.T) {
	const start = time.Hour
	for _, test := range []struct{ took, limit, left time.Duration }{
		{10 * time.Second, time.Minute, 52 * time.Second},
		{10 * time.Second, time.Second, 61 * time.Second},
		{-time.Minute, time.Minute, 62 * time.Second}, // the device's clock was set back
	} {
		c := clock.New(clock.Control{Base: time.Minute, Increment: 2 * time.Second})
		c.Run(chess.Black, start, test.limit)
		if left := c.Press(chess.Black, start+test.took); left != test.left || c.Left(chess.White, 2*start) != time.Minute {
			t.Errorf("%+v leaves %v", test, left)
		}
	}
}

func TestEveryFaceIsShownOnce(t *testing.T) {
	c := clock.New(clock.Control{Base: 12500 * time.Millisecond})
	c.Run(chess.White, 0, c.Base)
	var faces []string
	for now := time.Duration(0); c.Left(chess.White, now) > 0; now += c.UntilChange(now) {
		faces = append(faces, clock.Format(c.Left(chess.White, now)))
	}
	if all := len(faces); all != 3+100 || len(slices.Compact(faces)) != all {
		t.Errorf("the faces are %v", faces)
	}
}
