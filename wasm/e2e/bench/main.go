// Command bench measures the bundle in a real browser: what it weighs, and how quick it feels.
//
//	go run ./wasm/e2e/bench [measurement...]
//
// With no argument it takes every measurement. To add one, give it a file and a line in the table.
package main

import (
	"fmt"
	"log"
	"os"
	"slices"

	"github.com/tabiya/tabiya/wasm/e2e/internal/harness"
)

type measurement struct {
	name string
	take func(*bench)
}

var measurements = []measurement{
	{"size", measureSize},
	{"start", measureStart},
	{"reply", measureFirstReply},
	{"latency", measureLatency},
	{"places", measurePlaces},
	{"drag", measureDrag},
	{"stalls", measureStalls},
	{"variations", measureVariations},
	{"many", measureManyBoards},
	{"review", measureReview},
	{"library", measureLibrary},
	{"explorer", measureExplorer},
	{"live", measureLive},
	{"progress", measureProgress},
}

func main() {
	log.SetFlags(0)
	log.SetPrefix("bench: ")
	chosen := measurements
	if len(os.Args) > 1 {
		chosen = nil
		for _, name := range os.Args[1:] {
			i := slices.IndexFunc(measurements, func(m measurement) bool { return m.name == name })
			if i < 0 {
				log.Fatalf("there is no measurement called %q", name)
			}
			chosen = append(chosen, measurements[i])
		}
	}

	browser, err := harness.Start()
	if err != nil {
		log.Fatal(err)
	}
	b := &bench{Browser: browser}
	for _, m := range chosen {
		fmt.Println(m.name)
		m.take(b)
		b.closeTabs()
	}
	browser.Close()
}

// A bench stands where a test would, for the harness.
type bench struct {
	*harness.Browser
	cleanups []func()
}

// report prints one figure, with its target or its context.
func (b *bench) report(what, figure, note string) {
	fmt.Printf("  %-46s %10s   %s\n", what, figure, note)
}

func (b *bench) closeTabs() {
	for _, cleanup := range slices.Backward(b.cleanups) {
		cleanup()
	}
	b.cleanups = nil
}

func (b *bench) Helper()          {}
func (b *bench) Cleanup(f func()) { b.cleanups = append(b.cleanups, f) }

// Errorf stops the run too: a figure from a page that went wrong means nothing.
func (b *bench) Errorf(format string, args ...any) { b.Fatalf(format, args...) }

func (b *bench) Fatalf(format string, args ...any) {
	b.Close()
	log.Fatalf(format, args...)
}

// percentile returns the sample that the given share of the samples do not exceed.
func percentile(samples []float64, percent int) float64 {
	return slices.Sorted(slices.Values(samples))[(len(samples)*percent+99)/100-1]
}

func milliseconds(ms float64) string { return fmt.Sprintf("%.0f ms", ms) }
