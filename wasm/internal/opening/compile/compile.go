// Package compile builds the table of opening names for the bundle.
//
// The names are Lichess's list (CC0), as carried by github.com/corentings/chess.
// That module is large, so it is imported only here, at build time.
package compile

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	lichess "github.com/corentings/chess/v2/opening"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/opening"
)

// Table returns the contents of openings.bin. They are the same on every run.
func Table() ([]byte, error) {
	var entries []opening.Entry
	for _, o := range lichess.NewBookECO().Possible(nil) {
		pos := chess.Start()
		for text := range strings.FieldsSeq(o.PGN()) { // UCI moves, despite the name
			m, err := pos.ParseUCI(text)
			if err != nil {
				return nil, fmt.Errorf("opening %q: %w", o.Title(), err)
			}
			pos.Make(m)
		}
		entries = append(entries, opening.Entry{Hash: pos.Hash(), ECO: o.Code(), Name: o.Title()})
	}
	slices.SortFunc(entries, func(a, b opening.Entry) int {
		return cmp.Or(cmp.Compare(a.Name, b.Name), cmp.Compare(a.ECO, b.ECO), cmp.Compare(a.Hash, b.Hash))
	})
	return opening.Encode(entries), nil
}
