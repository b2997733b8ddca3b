// Package room carries signed, encrypted texts among those who share a secret,
// through several MQTT brokers at once. Any one broker is enough, and none is trusted.
package room

import (
	"slices"

	"github.com/tabiya/tabiya/wasm/internal/mqtt"
)

// Platform is what a room needs of a browser.
type Platform interface {
	mqtt.Platform
	Crypto
}

const (
	// remembered is how many messages are known again when another broker brings them.
	remembered = 16
	// mostOpening bounds the work that a flood of messages can have waiting.
	mostOpening = 256
)

// A Room is one board's connection to the others.
type Room struct {
	Platform Platform
	// Key signs what is said.
	Key Key
	// Heard is given each genuine message, this board's own included.
	Heard func(from, text string, retained bool)
	// Alive follows each sign of life from a broker.
	Alive func()

	cipher  *cipher
	clients []*mqtt.Client
	recent  []string
	// opening counts the messages that are being checked.
	opening                   int
	reached, caughtUp, closed bool
	// said counts the texts given to Say, and last is the newest, sealed.
	said int
	last string
}

// Open connects to the room that secret and terms lead to.
func (r *Room) Open(brokers []mqtt.Broker, secret, terms string) {
	derive(r.Platform, secret, terms, func(c *cipher) {
		if r.closed {
			return
		}
		r.cipher = c
		for _, broker := range brokers {
			client := &mqtt.Client{Platform: r.Platform, Broker: broker, Filter: c.topic + "+", Heard: r.receive}
			client.Alive = func(first bool) {
				if first {
					r.publish(client)
				}
				r.reached = true
				r.report()
			}
			r.clients = append(r.clients, client)
			client.Open()
		}
	})
}

// Close hangs up. Nothing is heard after it.
func (r *Room) Close() {
	r.closed = true
	for _, client := range r.clients {
		client.Close()
	}
}

// CaughtUp reports whether all that one broker had kept has been heard. Until
// then, to Say something might overwrite what another tab has said since.
func (r *Room) CaughtUp() bool { return r.caughtUp }

func (r *Room) report() {
	r.caughtUp = r.caughtUp || r.opening == 0
	r.Alive()
}

// Say publishes text in place of whatever was said before, now and to any broker that comes back.
func (r *Room) Say(text string) {
	r.said++
	said := r.said
	r.cipher.seal(r.Key, text, func(sealed string) {
		if said != r.said {
			return
		}
		r.last = sealed
		for _, client := range r.clients {
			r.publish(client)
		}
	})
}

func (r *Room) publish(client *mqtt.Client) {
	if r.last != "" {
		client.Publish(r.cipher.topic+r.Key.Name(), r.last)
	}
}

func (r *Room) receive(sealed string, retained bool) {
	if slices.Contains(r.recent, sealed) || r.opening >= mostOpening {
		return
	}
	r.recent = append(r.recent[max(len(r.recent)+1-remembered, 0):], sealed)
	r.opening++
	r.cipher.open(sealed, func(from, text string) {
		r.opening--
		if from != "" && !r.closed {
			r.Heard(from, text, retained)
		}
		if r.reached && !r.caughtUp && !r.closed {
			r.report()
		}
	})
}
