// Package clock is a chess clock that runs on elapsed time, so that it stays
// right however seldom it is looked at.
package clock

import (
	"strconv"
	"time"

	"github.com/tabiya/tabiya/chess"
)

// tenths is the time below which a clock shows tenths of a second.
const tenths = 10 * time.Second

// Clock holds both sides' time. Its methods take the present moment as a
// duration since any fixed epoch.
type Clock struct {
	Control
	left    [2]time.Duration
	running bool
	side    chess.Color
	since   time.Duration
	limit   time.Duration // on what the present turn may cost
}

// A Face is one side's clock as it is shown. The zero value is no clock.
type Face struct {
	Timed        bool
	Left         time.Duration
	Running, Low bool
	// Recorded is set for a time that was read from the game's moves.
	Recorded bool
}

// New returns a stopped clock with the base time on both sides.
func New(control Control) Clock {
	return Clock{Control: control, left: [2]time.Duration{control.Base, control.Base}}
}

// Left is the time that side has, never below zero.
func (c *Clock) Left(side chess.Color, now time.Duration) time.Duration {
	left := c.left[side]
	if c.Running(side) {
		left -= min(max(now-c.since, 0), c.limit)
	}
	return max(left, 0)
}

// Running reports whether side's time is passing.
func (c *Clock) Running(side chess.Color) bool { return c.running && c.side == side }

// Low reports whether side is short of time.
func (c *Clock) Low(side chess.Color, now time.Duration) bool {
	return c.Timed() && c.Left(side, now) < min(max(c.Base/8, tenths), time.Minute, c.Base/2)
}

// Run starts side's time, of which no more than limit will pass, and stops the
// other's.
func (c *Clock) Run(side chess.Color, now, limit time.Duration) {
	c.Stop(now)
	c.running, c.side, c.since, c.limit = true, side, now, limit
}

// Allow changes the limit on what the present turn may cost.
func (c *Clock) Allow(limit time.Duration) { c.limit = limit }

// Banked is the time that side had when its clock last started or stopped.
func (c *Clock) Banked(side chess.Color) time.Duration { return c.left[side] }

// Stop halts the clock.
func (c *Clock) Stop(now time.Duration) {
	c.left[c.side] = c.Left(c.side, now)
	c.running = false
}

// Press ends side's turn and returns its time. A move made while the clock
// stood still earns no increment.
func (c *Clock) Press(side chess.Color, now time.Duration) time.Duration {
	earned := c.Running(side)
	c.Stop(now)
	if earned {
		c.left[side] += c.Increment
	}
	return c.left[side]
}

// Set gives side that much time, on a stopped clock.
func (c *Clock) Set(side chess.Color, left time.Duration) { c.left[side] = left }

// UntilChange is how long Format's text for the running side is sure to stay as it is.
func (c *Clock) UntilChange(now time.Duration) time.Duration {
	if now-c.since >= c.limit {
		return time.Second
	}
	left := c.Left(c.side, now)
	return left%Step(left) + time.Millisecond
}

// Step is the least change that Format shows with so much time left.
func Step(left time.Duration) time.Duration {
	if left < tenths {
		return time.Second / 10
	}
	return time.Second
}

// Format writes a time as a clock shows it: "1:05:00", "4:07" or "0:09.3".
func Format(d time.Duration) string {
	seconds := int(d / time.Second)
	text := strconv.Itoa(seconds / 60)
	if d >= time.Hour {
		text = strconv.Itoa(seconds/3600) + ":" + twoDigits(seconds/60%60)
	}
	text += ":" + twoDigits(seconds%60)
	if d < tenths {
		text += "." + strconv.Itoa(int(d/(100*time.Millisecond))%10)
	}
	return text
}

func twoDigits(n int) string { return strconv.Itoa(100 + n)[1:] }
