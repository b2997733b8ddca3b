package compile

import (
	"cmp"
	"slices"
	"strings"

	lichess "github.com/corentings/chess/v2/opening"

	"github.com/tabiya/tabiya/wasm/internal/opening"
)

// Directory returns the contents of [opening.DirectoryFile]. The openings with the most named
// variations come first, since those are the best known, and each has its shortest line first.
func Directory() []byte {
	var lines []opening.Line
	variations := map[string]int{}
	for _, o := range lichess.NewBookECO().Possible(nil) {
		line := opening.Line{ECO: o.Code(), Name: o.Title(), UCI: strings.Join(strings.Fields(o.PGN()), " ")}
		lines = append(lines, line)
		variations[family(line)]++
	}
	slices.SortFunc(lines, func(a, b opening.Line) int {
		return cmp.Or(
			cmp.Compare(strings.Count(a.Name, ":"), strings.Count(b.Name, ":")),
			cmp.Compare(variations[family(b)], variations[family(a)]), cmp.Compare(family(a), family(b)),
			cmp.Compare(strings.Count(a.Name, ","), strings.Count(b.Name, ",")),
			cmp.Compare(len(a.UCI), len(b.UCI)), cmp.Compare(a.UCI, b.UCI),
		)
	})
	// A name that comes again under the same code only goes further along the line.
	seen := map[string]bool{}
	return opening.EncodeDirectory(slices.DeleteFunc(lines, func(line opening.Line) bool {
		repeated := seen[line.ECO+line.Name]
		seen[line.ECO+line.Name] = true
		return repeated
	}))
}

func family(line opening.Line) string {
	name, _, _ := strings.Cut(line.Name, ":")
	return name
}
