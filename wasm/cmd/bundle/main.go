// Command bundle builds Tabiya's static bundle: the WebAssembly modules, the
// scripts that load them, and the pages. Run it from the top of the repository.
//
//	go run ./wasm/cmd/bundle [-quick] [-lines] [-out dist] [-package bin/tabiya.tgz]
package main

import (
	"flag"
	"log"
)

func main() {
	out := flag.String("out", "dist", "the `folder` to write; an earlier bundle there is replaced")
	quick := flag.Bool("quick", false, "write no compressed copies")
	lines := flag.Bool("lines", false, "keep the code as it was compiled, and the names and line numbers that a panic prints")
	tarball := flag.String("package", "", "write an npm package to this `file`, in place of the folder")
	flag.Parse()
	log.SetFlags(0)
	log.SetPrefix("bundle: ")

	b, err := build(*lines)
	switch {
	case err != nil:
	case *tarball != "":
		err = b.writePackage(*tarball)
	default:
		err = b.writeFolder(*out, !*quick)
	}
	if err != nil {
		log.Fatal(err)
	}
}
