package main

import (
	"bytes"
	"compress/gzip"
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"text/tabwriter"
	"time"

	"github.com/tabiya/tabiya/ai/internal/lab/remote"
)

const kiwipete = "fen r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1"

// A contender is a worker being measured.
type contender struct {
	*remote.Engine
	script  string
	browser *remote.Browser
}

// A measure is one row of the benchmark.
type measure struct {
	name    string
	rounds  int
	summary func([]float64) float64
	take    func(context.Context, contender) (float64, error)
}

var measures = []measure{
	{"Ready in a new tab, ms (median)", 5, median, readyTime},
	{"Search from the start, thousand nodes/s", 3, median, searchSpeed("startpos")},
	{"Search in Kiwipete, thousand nodes/s", 3, median, searchSpeed(kiwipete)},
	{"Search in a rook ending, thousand nodes/s", 3, median, searchSpeed("fen 8/5pk1/6p1/R6p/P6P/r5P1/5PK1/8 b - - 0 45")},
	{"Perft 5 of Kiwipete, million nodes/s", 1, median, perftSpeed},
	{"Answer to stop, ms (slowest of 10)", 10, slices.Max[[]float64], stopTime},
	{"WebAssembly memory after a search, MB", 1, median, memorySize},
	{"Script and module, gzip, MB", 1, median, downloadSize},
}

func runBench(ctx context.Context, args []string, out io.Writer) error {
	flags := flag.NewFlagSet("bench", flag.ContinueOnError)
	dist := flags.String("dist", "dist", "the bundle")
	peer := flags.String("peer", "", "the script of another UCI worker, to measure beside ours")
	if err := parseFlagsOnly(flags, args); err != nil {
		return err
	}
	var browser remote.Browser
	defer browser.Close()
	table := tabwriter.NewWriter(out, 0, 0, 3, ' ', 0)
	heading := "In a Chromium worker"
	var contenders []contender
	for _, script := range []string{filepath.Join(*dist, "tabiya-engine.js"), *peer} {
		if script == "" {
			continue
		}
		engine, err := starter(&browser, script)(ctx)
		if err != nil {
			return err
		}
		defer engine.Close()
		contenders, heading = append(contenders, contender{engine, script, &browser}), heading+"\t"+engine.Name
	}
	rows := []string{heading}
	for _, m := range measures {
		row, err := m.row(ctx, contenders)
		if err != nil {
			return fmt.Errorf("%s: %w", m.name, err)
		}
		rows = append(rows, row)
	}
	lines, err := contenders[0].Ask("bench", "Nodes searched")
	if err != nil {
		return err
	}
	_, err = fmt.Fprintf(table, "%s\nbench: %s\n", strings.Join(rows, "\n"), strings.Join(lines, ", "))
	return errors.Join(err, table.Flush())
}

// row measures the contenders by turns, so that they share the machine's moods.
func (m measure) row(ctx context.Context, contenders []contender) (string, error) {
	figures := make([][]float64, len(contenders))
	for range m.rounds {
		for i, c := range contenders {
			figure, err := m.take(ctx, c)
			if err != nil {
				return "", err
			}
			figures[i] = append(figures[i], figure)
		}
	}
	cells := []string{m.name}
	for _, f := range figures {
		figure, decimals := m.summary(f), 0
		if figure < 10 {
			decimals = 2
		}
		cells = append(cells, strconv.FormatFloat(figure, 'f', decimals, 64))
	}
	return strings.Join(cells, "\t"), nil
}

func median(figures []float64) float64 {
	slices.Sort(figures)
	return figures[len(figures)/2]
}

func readyTime(ctx context.Context, c contender) (float64, error) {
	engine, err := c.browser.StartWorker(ctx, c.script)
	if err != nil {
		return 0, err
	}
	engine.Close()
	return engine.Startup.Seconds() * 1e3, nil
}

func searchSpeed(position string) func(context.Context, contender) (float64, error) {
	return func(_ context.Context, c contender) (float64, error) {
		if err := c.NewGame(); err != nil {
			return 0, err
		}
		reply, err := c.Search(position, "movetime 1000")
		return float64(reply.Nodes) / reply.Time.Seconds() / 1e3, err
	}
}

func perftSpeed(_ context.Context, c contender) (float64, error) {
	const leaves = 193690690
	start := time.Now()
	lines, err := c.Ask("position "+kiwipete+"\ngo perft 5", "Nodes searched")
	if err == nil && lines[len(lines)-1] != "Nodes searched: "+strconv.Itoa(leaves) {
		err = fmt.Errorf("%s miscounts: %s", c.Name, lines[len(lines)-1])
	}
	return leaves / time.Since(start).Seconds() / 1e6, err
}

func stopTime(_ context.Context, c contender) (float64, error) {
	if err := c.Send("position " + kiwipete + "\ngo infinite"); err != nil {
		return 0, err
	}
	// The uneven wait lands "stop" at any point between two pauses of the search.
	time.Sleep(100*time.Millisecond + time.Duration(time.Now().Nanosecond())%(50*time.Millisecond))
	start := time.Now()
	_, err := c.Ask("stop", "bestmove")
	return time.Since(start).Seconds() * 1e3, err
}

func memorySize(ctx context.Context, c contender) (float64, error) {
	size, err := c.browser.Memory(ctx, c.script, "movetime 1000")
	return float64(size) / 1e6, err
}

// downloadSize weighs the script and its module, which either has the same name
// or is the bundle's.
func downloadSize(_ context.Context, c contender) (float64, error) {
	dir, stem := filepath.Dir(c.script), strings.TrimSuffix(filepath.Base(c.script), ".js")
	beside, _ := filepath.Glob(filepath.Join(dir, stem+".wasm"))
	below, _ := filepath.Glob(filepath.Join(dir, "assets", "engine-*.wasm"))
	modules := slices.Concat(beside, below)
	if len(modules) == 0 {
		return 0, errors.New("found no module for " + c.script)
	}
	var packed bytes.Buffer
	for _, path := range []string{c.script, modules[0]} {
		data, err := os.ReadFile(path)
		if err != nil {
			return 0, err
		}
		w, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression)
		_, err = w.Write(data)
		if err := errors.Join(err, w.Close()); err != nil {
			return 0, err
		}
	}
	return float64(packed.Len()) / 1e6, nil
}
