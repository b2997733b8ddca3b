package mqtt

import (
	"strconv"
	"time"
)

// Platform is what a client needs of a browser. Callbacks come later, never from within the call.
type Platform interface {
	// Dial opens a WebSocket. Nothing is called once it has been closed from this end.
	Dial(address string, opened func(), heard func(data string), closed func()) Socket
	After(d time.Duration, f func()) (cancel func())
	Random() int
}

// A Socket is a WebSocket for binary messages.
type Socket interface {
	Send(data string)
	Close()
}

const (
	// pingInterval is how often a broker is asked for a sign of life, and answerTime how long it has to give one.
	pingInterval = 2 * time.Second
	answerTime   = 4 * time.Second
	// The pause before another attempt doubles from the first of these to the second.
	shortestPause = 250 * time.Millisecond
	longestPause  = 4 * time.Second
)

// A Client keeps one subscription to one broker, and connects again whenever it must.
type Client struct {
	Platform Platform
	Broker   Broker
	Filter   string
	// Heard is given each message, and Alive each answer to a ping. The first
	// answer on a connection comes after the messages that the broker had retained.
	Heard func(payload string, retained bool)
	Alive func(first bool)

	socket Socket
	reader Reader
	up     bool
	pause  time.Duration
	cancel func() // the one timer
}

// Open connects, and goes on doing so until Close.
func (c *Client) Open() {
	// Brokers need take no more than 23 letters and digits.
	id := "tabiya" + strconv.FormatInt(int64(c.Platform.Random()), 36) + strconv.FormatInt(int64(c.Platform.Random()), 36)
	c.socket = c.Platform.Dial(c.Broker.Address, func() { c.send(connect(id, c.Broker)) }, c.receive, c.retry)
	c.after(2*answerTime, c.retry) // it takes several round trips
}

// Close hangs up.
func (c *Client) Close() {
	c.cancel()
	if c.socket != nil {
		c.socket.Close()
	}
	c.socket, c.reader, c.up = nil, Reader{}, false
}

// Publish sends a retained message, if the broker is there.
func (c *Client) Publish(topic, payload string) {
	if c.up {
		c.send(Packet{Publish | RetainFlag, Field(topic) + payload})
	}
}

func (c *Client) send(p Packet) { c.socket.Send(p.Encode()) }

func (c *Client) after(d time.Duration, f func()) {
	if c.cancel != nil {
		c.cancel()
	}
	c.cancel = c.Platform.After(d, f)
}

func (c *Client) retry() {
	c.Close()
	c.pause = min(max(2*c.pause, shortestPause), longestPause)
	c.after(c.pause, c.Open)
}

func (c *Client) ping() {
	c.send(Packet{Header: Pingreq})
	c.after(answerTime, c.retry)
}

func (c *Client) receive(data string) {
	packets, err := c.reader.Read(data)
	for _, p := range packets {
		if c.socket != nil { // whoever heard the last one may have hung up
			c.handle(p)
		}
	}
	if err != nil && c.socket != nil {
		c.retry()
	}
}

func (c *Client) handle(p Packet) {
	const accepted, granted = "\x00\x00", "\x00\x01\x00"
	switch {
	case p.Type() == Publish:
		_, payload := CutField(p.Body)
		c.Heard(payload, p.Header&RetainFlag != 0)
	case p == Packet{Connack, accepted}:
		c.send(subscribe(c.Filter))
	case p == Packet{Suback, granted}:
		c.ping()
	case p.Type() == Pingresp:
		first := !c.up
		c.up = true
		if !first {
			c.pause = 0 // a broker that drops us at once is not hammered
		}
		c.after(pingInterval, c.ping)
		c.Alive(first)
	default:
		c.retry()
	}
}
