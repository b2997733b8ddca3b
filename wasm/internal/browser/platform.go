//go:build js && wasm

package browser

import (
	"math"
	"strconv"
	"strings"
	"syscall/js"
	"time"

	"github.com/tabiya/tabiya/wasm/internal/engine"
	"github.com/tabiya/tabiya/wasm/internal/msg"
)

// Platform is the browser as the page's programs need it.
type Platform struct {
	// Loader is the object that tabiya.js hands to the program.
	Loader js.Value

	audio js.Value
}

// NewPlatform returns the page that the loader has started this program in.
func NewPlatform() *Platform {
	loader := js.Global().Get("tabiyaLoader")
	msg.English.Read(loader.Get("words").String())
	return &Platform{Loader: loader}
}

// Now uses the wall clock, which unlike performance.now runs while the device sleeps.
func (*Platform) Now() time.Duration {
	return time.Duration(js.Global().Get("Date").Call("now").Float()) * time.Millisecond
}

// Today is the local date.
func (*Platform) Today() string { return localDate(js.Global().Get("Date").New()) }

// Moment is the local date and the time of day at so many milliseconds since 1970.
func (*Platform) Moment(milliseconds int) (date, timeOfDay string) {
	then := js.Global().Get("Date").New(milliseconds)
	return localDate(then), then.Call("toTimeString").String()[:len("23:59")]
}

func localDate(now js.Value) string {
	year, month, day := now.Call("getFullYear").Int(), now.Call("getMonth").Int()+1, now.Call("getDate").Int()
	return strconv.Itoa(year) + "." + strconv.Itoa(100 + month)[1:] + "." + strconv.Itoa(100 + day)[1:]
}

// Random returns a positive 31-bit number.
func (*Platform) Random() int {
	return 1 + int(js.Global().Get("Math").Call("random").Float()*(math.MaxInt32-1))
}

// Cores is how many threads the device runs at once.
func (*Platform) Cores() int { return js.Global().Get("navigator").Get("hardwareConcurrency").Int() }

// After calls f later, unless it is cancelled first.
func (*Platform) After(d time.Duration, f func()) (cancel func()) {
	var timer js.Func
	timer = callback(func(js.Value) {
		timer.Release()
		f()
	})
	id := js.Global().Call("setTimeout", timer, d.Milliseconds())
	return func() {
		js.Global().Call("clearTimeout", id)
		timer.Release()
	}
}

// Asset is the address of one of the bundle's files.
func (p *Platform) Asset(name string) string { return p.Loader.Call("asset", name).String() }

// Fetch downloads a file.
func (*Platform) Fetch(address string, done func([]byte, error)) {
	Await(js.Global().Call("fetch", address), func(response js.Value, err error) {
		switch {
		case err != nil:
			done(nil, msg.NewError("open.no-answer"))
		case !response.Get("ok").Bool():
			status := Text(response.Get("status")) + " " + response.Get("statusText").String()
			done(nil, msg.NewError("open.status", "status", strings.TrimSpace(status)))
		default:
			ReadFile(response, done)
		}
	})
}

// worker is a Web Worker that speaks UCI.
type worker struct {
	value    js.Value
	releases []func()
}

// Spawn starts the engine at address, or ours if that is empty.
func (p *Platform) Spawn(address string, heard func(string), died func(msg.Message)) engine.Worker {
	w := &worker{}
	why := msg.New("engine.crashed")
	if address != "" {
		why = msg.New("engine.other-crashed", "address", address)
	}
	if Try(func() { w.value = p.Loader.Call("spawnEngine", address) }) != nil {
		w.releases = append(w.releases, p.After(0, func() { died(why) }))
		return w
	}
	w.releases = append(w.releases,
		Listen(w.value, "message", func(event js.Value) { heard(Text(event.Get("data"))) }),
		Listen(w.value, "error", func(event js.Value) {
			event.Call("preventDefault") // it is dealt with here, and is no business of the host page's
			died(why)
		}),
	)
	return w
}

func (w *worker) Post(line string) {
	if w.value.Truthy() {
		w.value.Call("postMessage", line)
	}
}

func (w *worker) Terminate() {
	for _, release := range w.releases {
		release()
	}
	if w.value.Truthy() {
		w.value.Call("terminate")
	}
}

// Address is the page's, without its fragment.
func Address() string {
	address, _, _ := strings.Cut(js.Global().Get("location").Get("href").String(), "#")
	return address
}
