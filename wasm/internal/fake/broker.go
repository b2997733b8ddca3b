package fake

import (
	"maps"
	"slices"
	"strings"

	"github.com/tabiya/tabiya/wasm/internal/mqtt"
)

// A Broker is an MQTT broker that browsers share. It knows one kind of filter, which ends in "+".
type Broker struct {
	// Stopped refuses connections, and Deaf takes messages but passes none on.
	Stopped, Deaf bool
	// Seen is all that has been published.
	Seen []Message

	retained map[string]string
	sockets  []*socket
}

// A Message is one that was published.
type Message struct{ Topic, Payload string }

// Stop drops every connection, and forgets what was retained.
func (k *Broker) Stop() {
	for _, s := range k.sockets {
		s.later(s.closed)
	}
	k.Stopped, k.sockets, k.retained = true, nil, nil
}

// Publish retains a message and passes it on.
func (k *Broker) Publish(m Message) {
	if k.Deaf {
		return
	}
	if k.retained == nil {
		k.retained = map[string]string{}
	}
	k.retained[m.Topic], k.Seen = m.Payload, append(k.Seen, m)
	for _, s := range k.sockets {
		s.deliver(m, 0)
	}
}

type socket struct {
	browser *Browser
	broker  *Broker
	heard   func(string)
	closed  func()
	// prefix is that of the topics that it has subscribed to.
	prefix string
	hungUp bool
}

// Dial reaches the one of Brokers that has that address.
func (b *Browser) Dial(address string, opened func(), heard func(string), closed func()) mqtt.Socket {
	b.Dialled = append(b.Dialled, address)
	s := &socket{browser: b, broker: b.Brokers[address], heard: heard, closed: closed}
	if s.broker == nil || s.broker.Stopped {
		s.later(closed)
		return s
	}
	s.broker.sockets = append(s.broker.sockets, s)
	s.later(opened)
	return s
}

func (s *socket) later(f func()) {
	if s.browser.Offline {
		return
	}
	s.browser.schedule(s.browser.Latency, func() {
		if !s.hungUp {
			f()
		}
	}, true)
}

// reply comes in two pieces, as a WebSocket may bring it.
func (s *socket) reply(header byte, body string) {
	data := mqtt.Packet{Header: header, Body: body}.Encode()
	s.later(func() { s.heard(data[:len(data)/2]) })
	s.later(func() { s.heard(data[len(data)/2:]) })
}

func (s *socket) deliver(m Message, flags byte) {
	if s.prefix != "" && strings.HasPrefix(m.Topic, s.prefix) {
		s.reply(mqtt.Publish|flags, mqtt.Field(m.Topic)+m.Payload)
	}
}

func (s *socket) Send(data string) {
	if s.browser.Offline || s.broker == nil || !slices.Contains(s.broker.sockets, s) {
		return
	}
	packets, _ := new(mqtt.Reader).Read(data)
	for _, p := range packets {
		switch p.Type() {
		case mqtt.Connect:
			s.reply(mqtt.Connack, "\x00\x00")
		case mqtt.Subscribe:
			filter, _ := mqtt.CutField(p.Body[2:])
			s.prefix = strings.TrimSuffix(filter, "+")
			s.reply(mqtt.Suback, p.Body[:2]+"\x00")
			for _, topic := range slices.Sorted(maps.Keys(s.broker.retained)) {
				s.deliver(Message{topic, s.broker.retained[topic]}, mqtt.RetainFlag)
			}
		case mqtt.Pingreq:
			s.reply(mqtt.Pingresp, "")
		case mqtt.Publish:
			topic, payload := mqtt.CutField(p.Body)
			s.broker.Publish(Message{topic, payload})
		}
	}
}

func (s *socket) Close() {
	s.hungUp = true
	if s.broker != nil {
		s.broker.sockets = slices.DeleteFunc(s.broker.sockets, func(other *socket) bool { return other == s })
	}
}

// MarkTitle sets TitleMark.
func (b *Browser) MarkTitle(text string) (restore func()) {
	b.TitleMark = text
	return func() { b.TitleMark = "" }
}

func (b *Browser) Address() string     { return "https://chess.example/" }
func (b *Browser) DropFragment(string) {}
