package remote

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"os/exec"
	"time"
)

// StartProcess runs a native engine and sets its options, each given as Name=Value.
func StartProcess(ctx context.Context, path string, options ...string) (*Engine, error) {
	cmd := exec.CommandContext(ctx, path)
	stdin, err := cmd.StdinPipe()
	if err != nil {
		return nil, err
	}
	stdout, err := cmd.StdoutPipe()
	if err != nil {
		return nil, err
	}
	started := time.Now()
	if err := cmd.Start(); err != nil {
		return nil, fmt.Errorf("starting the engine: %w", err)
	}
	// The buffer keeps a talkative engine from waiting for its reader.
	lines := make(chan string, 1<<14)
	go func() {
		defer close(lines)
		for scanner := bufio.NewScanner(stdout); scanner.Scan(); {
			lines <- scanner.Text()
		}
	}()
	return greet(connection{
		lines: lines,
		send: func(text string) error {
			_, err := io.WriteString(stdin, text+"\n")
			return err
		},
		close: func() {
			// It has nothing to save, and a hung engine would not heed "quit".
			_ = cmd.Process.Kill()
			_ = cmd.Wait()
		},
	}, started, options)
}
