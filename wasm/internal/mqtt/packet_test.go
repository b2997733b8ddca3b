package mqtt

import (
	"slices"
	"strings"
	"testing"
)

func TestPacketsAreFoundHoweverTheStreamIsCut(t *testing.T) {
	want := []Packet{{Pingresp, ""}, {Publish, strings.Repeat("x", 300)}, {Connack, "\x00\x00"}}
	stream := want[0].Encode() + want[1].Encode() + Packet{Publish, strings.Repeat("y", MaxPacket+1)}.Encode() + want[2].Encode()
	for _, size := range []int{1, 2, 7, 1000, len(stream)} {
		var r Reader
		var got []Packet
		for piece := range slices.Chunk([]byte(stream), size) {
			packets, err := r.Read(string(piece))
			if err != nil {
				t.Fatal(err)
			}
			got = append(got, packets...)
		}
		if !slices.Equal(got, want) {
			t.Errorf("in pieces of %d it gives %.9q", size, got)
		}
	}
}

func TestEndlessLengthIsRefused(t *testing.T) {
	if _, err := new(Reader).Read("\x30\xff\xff\xff\xff\xff"); err == nil {
		t.Error("a length of five bytes was read")
	}
}

func TestCredentialsGoInThePacketAndNotTheAddress(t *testing.T) {
	broker := ParseBroker("wss://me:p@ss@host:8084/a@b")
	if broker.Address != "wss://host:8084/a@b" || broker.Host() != "host:8084" {
		t.Errorf("the broker is %+v, on %s", broker, broker.Host())
	}
	if got, want := connect("id", broker).Encode(), "\x10\x18\x00\x04MQTT\x04\xc2\x00\x78\x00\x02id\x00\x02me\x00\x04p@ss"; got != want {
		t.Errorf("the packet is %q, want %q", got, want)
	}
}
