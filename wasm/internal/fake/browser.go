// Package fake is a browser for tests: a clock that moves when it is told to,
// storage, a network, and workers that speak UCI.
package fake

import (
	"errors"
	"math"
	"math/rand/v2"
	"net/http"
	"slices"
	"time"

	"github.com/tabiya/tabiya/wasm/internal/library"
	"github.com/tabiya/tabiya/wasm/internal/library/fakesite"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/store"
)

// Browser is one tab. Nothing happens in it until time is let pass.
type Browser struct {
	Engine       Engine
	Lasting, Tab *Storage
	Disk         *fakesite.Disk
	// Files is what can be fetched, by address, after Latency.
	Files   map[string]string
	Latency time.Duration
	// Creep is how much time passes whenever the clock is read.
	Creep time.Duration
	// Brokers is what can be dialled, by address, unless the tab is Offline. Dialled lists each attempt.
	Brokers map[string]*Broker
	Dialled []string
	// Hosts answers for other sites.
	Hosts http.Handler
	// Insecure takes Web Crypto away.
	Offline, Insecure bool
	TitleMark         string

	now     time.Duration
	timers  []*timer
	workers []*Worker
	sites   []*fakesite.Site
	random  *rand.Rand
}

type timer struct {
	due  time.Duration
	call func()
	// own timers stand for the network and the workers; the page did not set them.
	own bool
}

// NewBrowser returns a tab with empty storage, whose chances follow from seed.
func NewBrowser(seed uint64) *Browser {
	return &Browser{
		Engine:  Engine{Delay: 20 * time.Millisecond},
		Lasting: NewStorage(), Tab: NewStorage(), Disk: &fakesite.Disk{}, Files: map[string]string{}, Latency: 50 * time.Millisecond,
		now: 1_798_200_000 * time.Second, random: rand.New(rand.NewPCG(seed, 0)),
	}
}

// NewTab opens another tab on the same lasting storage.
func (b *Browser) NewTab() *Browser {
	tab := NewBrowser(b.random.Uint64())
	tab.Lasting, tab.Disk, tab.Files, tab.now = b.Lasting, b.Disk, b.Files, b.now+time.Second
	tab.Brokers, tab.Hosts = b.Brokers, b.Hosts
	return tab
}

// Reload is the same tab with a new page in it. The old page gets no warning,
// as in a crash.
func (b *Browser) Reload() *Browser {
	for _, site := range b.sites {
		site.Close()
	}
	tab := b.NewTab()
	tab.Tab = b.Tab
	return tab
}

// Pass lets time go by, and fires each timer when it is due.
func (b *Browser) Pass(d time.Duration) {
	end := b.now + d
	for len(b.timers) > 0 && b.timers[0].due <= end {
		next := b.timers[0]
		b.timers, b.now = b.timers[1:], max(b.now, next.due)
		next.call()
	}
	b.now = max(b.now, end)
}

// Sleep lets time go by with no timer firing, as it does on a sleeping device.
func (b *Browser) Sleep(d time.Duration) { b.now += d }

// Timers counts those that the page has set and that are still to fire.
func (b *Browser) Timers() (count int) {
	for _, t := range b.timers {
		if !t.own {
			count++
		}
	}
	return count
}

func (b *Browser) schedule(d time.Duration, call func(), own bool) (cancel func()) {
	t := &timer{b.now + d, call, own}
	at := len(b.timers)
	for at > 0 && b.timers[at-1].due > t.due {
		at--
	}
	b.timers = slices.Insert(b.timers, at, t)
	return func() { b.timers = slices.DeleteFunc(b.timers, func(other *timer) bool { return other == t }) }
}

// The rest is the platform that the page asks for.

func (b *Browser) After(d time.Duration, f func()) (cancel func()) { return b.schedule(d, f, false) }

func (b *Browser) Now() time.Duration {
	b.now += b.Creep
	return b.now
}

func (b *Browser) Today() string { return time.Unix(0, int64(b.now)).UTC().Format("2006.01.02") }

func (b *Browser) Random() int { return 1 + b.random.IntN(math.MaxInt32) }

func (b *Browser) Asset(name string) string { return name }

func (b *Browser) Storage() (lasting, tab store.Storage) { return b.Lasting, b.Tab }

func (b *Browser) Site(string) library.Site {
	site := b.Disk.Connect(b)
	b.sites = append(b.sites, site)
	return site
}

func (b *Browser) Locale(string) msg.Locale { return msg.PlainEnglish{} }

func (b *Browser) Fetch(address string, done func([]byte, error)) {
	b.schedule(b.Latency, func() {
		if text, found := b.Files[address]; found {
			done([]byte(text), nil)
		} else {
			done(nil, errors.New("the server answered 404 Not Found"))
		}
	}, true)
}
