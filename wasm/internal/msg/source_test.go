package msg

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// A use is a message id in the source, with the names of its arguments if they are written beside it.
type use struct {
	id, place string
	args      []string
	called    bool
}

var (
	idLike      = regexp.MustCompile(`^[a-z][a-z0-9-]*\.([a-z0-9-]+\.?)*$`)
	placeholder = regexp.MustCompile(`^\s*(\w+)\s*(?:,\s*(\w+)\s*(?:,((?s).*))?)?$`)
)

// usesInSource finds every string that is in one of the catalogue's topics.
func usesInSource(t *testing.T) (uses []use) {
	topics := map[string]bool{}
	for id := range English.patterns {
		topic, _, _ := strings.Cut(id, ".")
		topics[topic] = true
	}
	files := token.NewFileSet()
	err := filepath.WalkDir("..", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(files, path, nil, 0)
		if err != nil {
			return err
		}
		for node := range ast.Preorder(file) {
			u := readUse(node)
			if topic, _, _ := strings.Cut(u.id, "."); idLike.MatchString(u.id) && (topics[topic] || u.called) {
				u.place = files.Position(node.Pos()).String()
				uses = append(uses, u)
			}
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return uses
}

func literal(node ast.Node) (text string) {
	if lit, is := node.(*ast.BasicLit); is && lit.Kind == token.STRING {
		text, _ = strconv.Unquote(lit.Value)
	}
	return text
}

func readUse(node ast.Node) use {
	call, is := node.(*ast.CallExpr)
	if !is || len(call.Args) == 0 || call.Ellipsis.IsValid() {
		return use{id: literal(node)}
	}
	callee, is := call.Fun.(*ast.SelectorExpr)
	if !is || !slices.Contains([]string{"New", "NewError", "Say"}, callee.Sel.Name) {
		return use{}
	}
	u := use{id: literal(call.Args[0]), called: true}
	for i := 1; i < len(call.Args); i += 2 {
		u.args = append(u.args, literal(call.Args[i]))
	}
	return u
}

// argumentsOf lists the names that a pattern needs.
func argumentsOf(t *testing.T, pattern string) (names []string) {
	for strings.Contains(pattern, "{") {
		var inside string
		_, inside, pattern = cutBraces(pattern)
		parts := placeholder.FindStringSubmatch(inside)
		if parts == nil {
			t.Errorf("{%s} is no placeholder", inside)
			continue
		}
		names = append(names, parts[1])
		cases := parts[3]
		if cases != "" && choose(cases, "", "") == Missing {
			t.Errorf("{%s} has no case for other", inside)
		}
		for strings.Contains(cases, "{") {
			_, inside, cases = cutBraces(cases)
			names = append(names, argumentsOf(t, inside)...)
		}
	}
	return names
}

func TestCatalogueAndSourceAgree(t *testing.T) {
	uses := usesInSource(t)
	for _, u := range uses {
		pattern, found := English.patterns[u.id]
		if !found && !strings.HasSuffix(u.id, ".") {
			t.Errorf("%s: there is no message %s", u.place, u.id)
		}
		for _, name := range argumentsOf(t, pattern) {
			if u.called && !slices.Contains(u.args, name) {
				t.Errorf("%s: %s needs the argument %q", u.place, u.id, name)
			}
		}
	}
	for id := range English.patterns {
		// The bundler finds an id in a module by the same two rules.
		prefix := id[:strings.LastIndex(id, ".")+1]
		named := func(u use) bool { return u.id == id || u.id == prefix && strings.Count(prefix, ".") > 1 }
		if id != sentenceID && !slices.ContainsFunc(uses, named) {
			t.Errorf("nothing says %s", id)
		}
	}
}
