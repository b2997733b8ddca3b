package main

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"strings"
	"testing"
)

const released = `package p
const Max = 64
var Default Square
type Square uint8
func (s Square) Rank() int { return 0 }
type Move struct{ From, To Square; hidden int }
type Conn interface{ Send(line string) }
func Parse(text string) (s Square, err error) { return }
`

func featuresOf(t *testing.T, source string) []string {
	t.Helper()
	files := token.NewFileSet()
	file, err := parser.ParseFile(files, "p.go", source, 0)
	if err != nil {
		t.Fatal(err)
	}
	pkg, err := new(types.Config).Check("p", files, []*ast.File{file}, nil)
	if err != nil {
		t.Fatal(err)
	}
	return features(pkg)
}

func TestOnlyBreakingChangesFail(t *testing.T) {
	for _, c := range []struct {
		from, to string
		breaks   bool
	}{
		{"Max = 64", "Max = 65", true},
		{"Default Square", "Default int", true},
		{"uint8", "int", true},
		{"(s Square) Rank", "(s *Square) Rank", true},
		{"From, To", "From", true},
		{"hidden int", "hidden []int", true},
		{"string) }", "string); Close() }", true},
		{"Parse(", "parse(", true},
		{"text string", "text string, more ...int", true},
		{"text string", "name string", false},
		{"hidden int", "Promotion int", false},
		{"const Max", "const Min = 0; const Max", false},
	} {
		broken := missing(featuresOf(t, released), featuresOf(t, strings.Replace(released, c.from, c.to, 1)))
		if (len(broken) > 0) != c.breaks {
			t.Errorf("%q as %q breaks %q", c.from, c.to, broken)
		}
	}
}
