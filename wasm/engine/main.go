//go:build js && wasm

// Engine is the chess engine as a Web Worker. The loader, tabiya-engine.js,
// gives it a global object tabiyaEngine with three functions: post sends a line
// to the page, listen takes the function that receives the page's lines, and
// pause calls back once the worker's waiting messages have been delivered.
package main

import (
	"strings"
	"syscall/js"
	"time"

	"github.com/tabiya/tabiya/ai/uci"
)

// pauseInterval is how long a search runs before it lets messages in. A worker
// has one thread, so "stop" cannot arrive otherwise.
const pauseInterval = 20 * time.Millisecond

// A port is the worker's connection to its page.
type port struct {
	loader   js.Value
	lines    []string
	arrived  chan struct{}
	resumed  chan struct{}
	resume   js.Func
	listened time.Time // when messages last had a chance to arrive
}

func main() {
	p := &port{loader: js.Global().Get("tabiyaEngine"), arrived: make(chan struct{}, 1), resumed: make(chan struct{}, 1)}
	p.resume = js.FuncOf(func(js.Value, []js.Value) any {
		p.resumed <- struct{}{}
		return nil
	})
	p.loader.Call("listen", js.FuncOf(func(_ js.Value, args []js.Value) any {
		p.lines = append(p.lines, strings.Split(args[0].String(), "\n")...)
		select {
		case p.arrived <- struct{}{}:
		default:
		}
		return nil
	}))
	for {
		// Only the page can end a worker, so "quit" just starts a new conversation.
		uci.Serve(p)
	}
}

func (p *port) Send(line string) { p.loader.Call("post", line) }

func (p *port) Receive(wait bool) (lines []string, open bool) {
	switch {
	case wait:
		for len(p.lines) == 0 {
			<-p.arrived
		}
		p.listened = time.Now()
	case time.Since(p.listened) >= pauseInterval:
		p.loader.Call("pause", p.resume)
		<-p.resumed
		p.listened = time.Now()
	}
	lines, p.lines = p.lines, nil
	return lines, true
}
