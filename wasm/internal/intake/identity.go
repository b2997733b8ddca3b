package intake

import (
	"hash/fnv"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/library"
	"github.com/tabiya/tabiya/wasm/internal/session"
	"github.com/tabiya/tabiya/wasm/internal/sites"
)

// occasionTags tell apart two games that have the same moves.
var occasionTags = [...]string{"White", "Black", "Date", "Round", "UTCTime"}

// keyOf follows from the game alone, so that two tabs or two devices that bring it write one record.
func keyOf(game *chess.Game) library.Key {
	words := []string{sites.GameID(game.Tags)}
	if words[0] == "" {
		for _, name := range occasionTags {
			words = append(words, knownTag(game, name))
		}
	}
	hash := fnv.New64a()
	_, _ = io.WriteString(hash, strings.Join(append(words, lineOf(game)), "\n")) // hashes never fail
	return library.Key{Kind: library.Game, ID: "brought-" + strconv.FormatUint(hash.Sum64(), 16)}
}

func knownTag(game *chess.Game, name string) string {
	if value := game.Tags.Get(name); !session.Unknown(value) && value != "-" {
		return strings.ToLower(value)
	}
	return ""
}

func lineOf(game *chess.Game) string {
	start := game.Root().Position()
	words := []string{start.FEN()}
	for _, node := range game.MainLine() {
		words = append(words, node.Move().String())
	}
	return strings.Join(words, " ")
}

// sameGame reports whether two copies are of one game: they have the same moves, and no tag says otherwise.
func sameGame(a, b *chess.Game) bool {
	if lineOf(a) != lineOf(b) {
		return false
	}
	if idA, idB := sites.GameID(a.Tags), sites.GameID(b.Tags); idA != "" && idB != "" {
		return idA == idB
	}
	return !slices.ContainsFunc(occasionTags[:], func(name string) bool {
		tagA, tagB := knownTag(a, name), knownTag(b, name)
		return tagA != "" && tagB != "" && tagA != tagB
	})
}

// A likeness is what the index shows of two copies of one game.
type likeness struct {
	white, black, lastMove string
}

func likenessOf(s *library.Summary) likeness {
	return likeness{strings.ToLower(s.White), strings.ToLower(s.Black), s.LastMove}
}

// An index finds the records that may hold a game under another key, such as one that was pasted and then worked on.
type index struct {
	keys  map[library.Key]bool
	alike map[likeness][]library.Key
	// own has the names under which the person has games, in lower case.
	own map[string]bool
}

func newIndex(entries []library.Entry) *index {
	x := &index{map[library.Key]bool{}, map[likeness][]library.Key{}, map[string]bool{}}
	for _, entry := range entries {
		summary := library.ParseSummary(entry.Summary)
		like := likenessOf(&summary)
		x.keys[entry.Key], x.alike[like] = true, append(x.alike[like], entry.Key)
		switch summary.Played {
		case "white":
			x.own[like.white] = true
		case "black":
			x.own[like.black] = true
		}
	}
	return x
}

func (x *index) candidates(a *arrival) []library.Key {
	const most = 50 // a file of nameless games may have thousands that look alike
	if x.keys[a.key] {
		return nil
	}
	alike := x.alike[likenessOf(&a.summary)]
	return alike[:min(len(alike), most)]
}
