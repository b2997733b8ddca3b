package harness

import (
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"
)

// A Broker is a mosquitto on loopback, which keeps nothing from one start to the next.
type Broker struct {
	// URL is its address for a browser, and Plain that for MQTT over TCP.
	URL, Plain string

	t       T
	config  string
	process *exec.Cmd
}

// brokerConfig is the one in docs/live.md, less its TLS and its list of topics.
const brokerConfig = `allow_anonymous true
max_packet_size 65536
listener %d 127.0.0.1
listener %d 127.0.0.1
protocol websockets
socket_domain ipv4
`

// NewBroker starts one that lasts as long as the test.
func NewBroker(t T) *Broker {
	t.Helper()
	folder, err := os.MkdirTemp("", "tabiya-broker")
	if err != nil {
		t.Fatalf("%v", err)
	}
	plain, web := freePorts(t)
	b := &Broker{URL: fmt.Sprintf("ws://127.0.0.1:%d", web), Plain: fmt.Sprintf("127.0.0.1:%d", plain), t: t, config: filepath.Join(folder, "mosquitto.conf")}
	t.Cleanup(func() {
		b.Kill()
		_ = os.RemoveAll(folder)
	})
	if err := os.WriteFile(b.config, fmt.Appendf(nil, brokerConfig, plain, web), 0o600); err != nil {
		t.Fatalf("%v", err)
	}
	b.Start()
	return b
}

func freePorts(t T) (first, second int) {
	var ports [2]int
	for i := range ports {
		listener, err := net.Listen("tcp", "127.0.0.1:0")
		if err != nil {
			t.Fatalf("%v", err)
		}
		defer listener.Close()
		ports[i] = listener.Addr().(*net.TCPAddr).Port
	}
	return ports[0], ports[1]
}

// Start starts it again after Kill, and waits until it listens.
func (b *Broker) Start() {
	b.t.Helper()
	process := exec.Command("mosquitto", "-c", b.config)
	if err := process.Start(); err != nil {
		b.t.Fatalf("starting mosquitto, which `make test` installs: %v", err)
	}
	b.process = process
	for deadline := time.Now().Add(10 * time.Second); ; time.Sleep(20 * time.Millisecond) {
		connection, err := net.Dial("tcp", strings.TrimPrefix(b.URL, "ws://"))
		if err == nil {
			connection.Close()
			return
		}
		if time.Now().After(deadline) {
			b.t.Fatalf("mosquitto does not listen: %v", err)
		}
	}
}

// Kill gives it no chance to say goodbye.
func (b *Broker) Kill() {
	if b.process != nil {
		_ = b.process.Process.Kill() // It may have gone already.
		_ = b.process.Wait()
		b.process = nil
	}
}

// NewLiveSite is a site whose game's page has those attributes, and no relay but these brokers.
func (b *Browser) NewLiveSite(t T, attributes string, first *Broker, others ...*Broker) *Site {
	t.Helper()
	page, err := os.ReadFile(filepath.Join(b.Dist, "index.html"))
	before, after, found := strings.Cut(string(page), "<tabiya-board ")
	if !found {
		t.Fatalf("the game's page has no board: %v", err)
	}
	addresses := []string{first.URL}
	for _, broker := range others {
		addresses = append(addresses, broker.URL)
	}
	relay := strings.Join(addresses, " ")
	site := b.NewSite()
	site.Intercept(func(w http.ResponseWriter, r *http.Request) bool {
		home := r.URL.Path == BundlePath || r.URL.Path == BundlePath+"index.html"
		if home {
			w.Header().Set("Content-Type", "text/html")
			_, _ = io.WriteString(w, before+`<tabiya-board relay="`+relay+`" `+attributes+" "+after)
		}
		return home
	})
	return site
}
