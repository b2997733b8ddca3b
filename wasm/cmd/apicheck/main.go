// Apicheck fails if the module's public Go API has lost or changed anything
// that a release promised. It needs no history, only the release's record.
//
//	apicheck RECORD...   check the module in the current folder
//	apicheck             print its API, to record a release
package main

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
)

func main() {
	if err := run(os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, "apicheck:", err)
		os.Exit(1)
	}
}

func run(records []string) error {
	packages, err := loadPublicPackages()
	if err != nil {
		return err
	}
	var current []string
	for _, pkg := range packages {
		current = append(current, features(pkg)...)
	}
	if len(records) == 0 {
		fmt.Println(strings.Join(current, "\n"))
	}
	for _, record := range records {
		text, err := os.ReadFile(record)
		if err != nil {
			return err
		}
		promised := strings.Split(strings.TrimSpace(string(text)), "\n")
		broken := missing(promised, current)
		if len(broken) > 0 {
			return errors.New(record + " promises what is gone or has changed:\n" + strings.Join(broken, "\n"))
		}
	}
	return nil
}

func missing(promised, current []string) []string {
	return slices.DeleteFunc(slices.Clone(promised), func(feature string) bool { return slices.Contains(current, feature) })
}
