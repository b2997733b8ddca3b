// Package mqtt is as much of MQTT 3.1.1 over WebSocket as a live game needs: one
// subscription, and retained messages at quality of service 0.
package mqtt

import (
	"encoding/binary"
	"errors"
)

// The types of packet, as the first byte's high bits.
const (
	Connect   = 0x10
	Connack   = 0x20
	Publish   = 0x30
	Subscribe = 0x80
	Suback    = 0x90
	Pingreq   = 0xc0
	Pingresp  = 0xd0
)

// RetainFlag asks a broker to keep a message, and marks one that it had kept.
const RetainFlag = 0x01

// MaxPacket is the longest body that is read.
const MaxPacket = 64 << 10

// A Packet is a header byte and a body.
type Packet struct {
	Header byte
	Body   string
}

// Type is the header without its flags.
func (p Packet) Type() byte { return p.Header & 0xf0 }

// Encode puts the body's length between the two. MQTT writes it as a varint.
func (p Packet) Encode() string {
	return string(binary.AppendUvarint([]byte{p.Header}, uint64(len(p.Body)))) + p.Body
}

// Field is text after its length, as packets hold strings.
func Field(text string) string { return string([]byte{byte(len(text) >> 8), byte(len(text))}) + text }

// CutField is the inverse of Field. Both results are empty if data is too short.
func CutField(data string) (text, rest string) {
	if len(data) < 2 {
		return "", ""
	}
	end := 2 + int(data[0])<<8 + int(data[1])
	if end > len(data) {
		return "", ""
	}
	return data[2:end], data[end:]
}

func connect(clientID string, broker Broker) Packet {
	const (
		version                         = 4
		cleanSession, password, hasUser = 0x02, 0x40, 0x80
		keepAliveSeconds                = 120 // a hidden tab's timers may be a minute late
	)
	flags, payload := byte(cleanSession), Field(clientID)
	if broker.User != "" {
		flags, payload = flags|hasUser|password, payload+Field(broker.User)+Field(broker.Password)
	}
	return Packet{Connect, Field("MQTT") + string([]byte{version, flags, 0, keepAliveSeconds}) + payload}
}

func subscribe(filter string) Packet {
	const requiredFlags, packetID, quality = 0x02, "\x00\x01", "\x00"
	return Packet{Subscribe | requiredFlags, packetID + Field(filter) + quality}
}

var errBadLength = errors.New("a packet's length is malformed")

// A Reader finds the packets in a stream, which WebSocket messages may cut anywhere.
type Reader struct {
	pending string
	// skip is how much is still to come of a packet that is too long.
	skip int
}

// Read takes more of the stream, and returns the packets that are now whole. It passes over
// any that is longer than MaxPacket, since a stranger could have a broker retain one.
func (r *Reader) Read(data string) (packets []Packet, err error) {
	const longestLength = 4
	r.pending += data
	for {
		skipped := min(r.skip, len(r.pending))
		r.pending, r.skip = r.pending[skipped:], r.skip-skipped
		if len(r.pending) < 2 {
			return packets, nil
		}
		length, size := binary.Uvarint([]byte(r.pending[1:min(len(r.pending), 1+longestLength)]))
		end := 1 + size + int(length)
		switch {
		case size == 0 && len(r.pending) > longestLength:
			return packets, errBadLength
		case length > MaxPacket:
			r.skip = end
		case size == 0 || end > len(r.pending):
			return packets, nil
		default:
			packets = append(packets, Packet{r.pending[0], r.pending[1+size : end]})
			r.pending = r.pending[end:]
		}
	}
}
