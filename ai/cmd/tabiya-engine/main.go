// Tabiya-engine is Tabiya's chess engine as a native program. With no arguments
// it speaks UCI on standard input and output, for any chess interface.
package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/tabiya/tabiya/ai/uci"
)

type command struct {
	name, summary string
	run           func(args []string, in io.Reader, out io.Writer) error
}

var commands = []command{
	{"bench", "search fixed positions; print the node count, the speed and the kernel", bench},
	{"play", "play a game in the terminal; -h lists the flags", play},
}

func main() {
	if err := run(os.Args[1:], os.Stdin, os.Stdout); err != nil && !errors.Is(err, flag.ErrHelp) {
		fmt.Fprintln(os.Stderr, "tabiya-engine:", err)
		os.Exit(1)
	}
}

func run(args []string, in io.Reader, out io.Writer) error {
	if len(args) == 0 {
		return uci.Run(in, out)
	}
	lines := []string{"usage: tabiya-engine [COMMAND]; with none, it speaks UCI"}
	for _, c := range commands {
		if args[0] == c.name {
			return c.run(args[1:], in, out)
		}
		lines = append(lines, fmt.Sprintf("  %-6s %s", c.name, c.summary))
	}
	usage := strings.Join(lines, "\n")
	if args[0] != "help" && args[0] != "-h" && args[0] != "--help" {
		return fmt.Errorf("there is no command %q\n%s", args[0], usage)
	}
	_, err := fmt.Fprintln(out, usage)
	return err
}

func bench(_ []string, _ io.Reader, out io.Writer) error {
	return uci.Run(strings.NewReader("bench"), out)
}
