//go:build embedded

// `make install` lays this file beside serve.go, with the go command's -overlay
// flag. Were it there for good, nothing would compile until dist had been built.

package main

import (
	"embed"
	"io/fs"
)

//go:embed dist
var embedded embed.FS

func init() {
	open = func(name string) (fs.File, error) { return embedded.Open("dist/" + name) }
}
