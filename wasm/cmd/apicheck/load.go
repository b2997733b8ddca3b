package main

import (
	"go/importer"
	"go/token"
	"go/types"
	"io"
	"os"
	"os/exec"
	"slices"
	"strings"
)

// loadPublicPackages returns the packages that another module can import.
func loadPublicPackages() ([]*types.Package, error) {
	paths, err := goList(`{{if and (ne .Name "main") .GoFiles}}{{.ImportPath}}{{end}}`, "-e", "./...")
	if err != nil {
		return nil, err
	}
	compiled := importer.ForCompiler(token.NewFileSet(), "gc", func(path string) (io.ReadCloser, error) {
		file, err := goList("{{.Export}}", "-export", path)
		if err != nil {
			return nil, err
		}
		return os.Open(strings.TrimSpace(file))
	})
	var packages []*types.Package
	for path := range strings.FieldsSeq(paths) {
		if slices.Contains(strings.Split(path, "/"), "internal") {
			continue
		}
		pkg, err := compiled.Import(path)
		if err != nil {
			return nil, err
		}
		packages = append(packages, pkg)
	}
	return packages, nil
}

func goList(format string, args ...string) (string, error) {
	cmd := exec.Command("go", append([]string{"list", "-f", format}, args...)...)
	cmd.Stderr = os.Stderr
	out, err := cmd.Output()
	return string(out), err
}
