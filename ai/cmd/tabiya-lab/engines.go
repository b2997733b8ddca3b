package main

import (
	"context"
	"fmt"
	"strings"

	"github.com/tabiya/tabiya/ai/internal/lab/remote"
)

const engineHelp = `An ENGINE is a program, or a worker script ending in .js to run in Chromium, with
any UCI options after commas: glaurung,Threads=1,OwnBook=false`

// starter returns a function that starts the engine described by spec.
func starter(browser *remote.Browser, spec string) func(context.Context) (*remote.Engine, error) {
	parts := strings.Split(spec, ",")
	start := remote.StartProcess
	if strings.HasSuffix(parts[0], ".js") {
		start = browser.StartWorker
	}
	return func(ctx context.Context) (*remote.Engine, error) {
		engine, err := start(ctx, parts[0], parts[1:]...)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", parts[0], err)
		}
		return engine, nil
	}
}
