package main

import (
	"fmt"
	"io"
	"os"
	"time"
)

// appendTo opens a file for appending, or nothing if the path is empty.
func appendTo(path string) (w io.Writer, done func() error, err error) {
	if path == "" {
		return io.Discard, func() error { return nil }, nil
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o644)
	return file, file.Close, err
}

// ticker returns a function that prints a line of progress, unless it printed
// one in the last few seconds.
func ticker() func(format string, args ...any) {
	last := time.Now()
	return func(format string, args ...any) {
		if time.Since(last) > 5*time.Second {
			last = time.Now()
			fmt.Fprintf(os.Stderr, format+"\n", args...)
		}
	}
}
