package fake

import (
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"slices"

	"github.com/tabiya/tabiya/wasm/internal/network"
)

// Stream implements network.Network. The tab's Hosts answers, a part at each Latency. A handler that
// panics with http.ErrAbortHandler cuts the connection. With no Hosts, every request is blocked.
func (b *Browser) Stream(address string, part func([]byte), done func(network.Reply)) (abort func()) {
	const partSize = 700
	reply, body := network.Reply{Offline: b.Offline}, []byte(nil)
	if b.Hosts != nil && !b.Offline {
		reply, body = serve(b.Hosts, address)
	}
	var cancels []func()
	wait := b.Latency
	for data := range slices.Chunk(body, partSize) {
		cancels = append(cancels, b.schedule(wait, func() { part(data) }, true))
		wait += b.Latency
	}
	cancels = append(cancels, b.schedule(wait, func() { done(reply) }, true))
	return func() {
		for _, cancel := range cancels {
			cancel()
		}
	}
}

func serve(hosts http.Handler, address string) (reply network.Reply, body []byte) {
	recorder := httptest.NewRecorder()
	defer func() {
		reply = network.Reply{Status: recorder.Code, Cut: recover() != nil}
		if reply.Status == http.StatusOK {
			body = recorder.Body.Bytes()
		}
	}()
	hosts.ServeHTTP(recorder, httptest.NewRequest(http.MethodGet, address, nil)) //nolint:noctx // nothing is sent
	return reply, body
}

// Strings implements network.Network.
func (*Browser) Strings(text []byte, field string) (list []string, found bool) {
	var object map[string][]string
	if json.Unmarshal(text, &object) != nil {
		return nil, false
	}
	list, found = object[field]
	return list, found
}
