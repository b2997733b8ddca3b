package pgn

import (
	"slices"
	"strconv"
	"strings"

	"github.com/tabiya/tabiya/chess"
)

var standardStart = chess.Start()

type variant uint8

const (
	unstated variant = iota // the FEN's castling rights decide
	standard
	chess960
	unsupported
)

// variantOf reads a Variant tag, whatever its case, spacing and punctuation.
func variantOf(tag string) variant {
	var key []byte
	for _, c := range []byte(strings.ToLower(shorten(tag))) {
		if isLetter(c) || isDigit(c) || c > '~' {
			key = append(key, c)
		}
	}
	switch strings.ReplaceAll(string(key), "chess", "") {
	case "", "fromposition", "position", "custom", "setup", "odds", "thematic", "unknown":
		return unstated
	case "standard", "normal", "classical", "classic", "orthodox", "regular":
		return standard
	case "960", "9lx", "frc", "dfrc", "fr", "wildfr", "freestyle", "schach960", "fischer", "fischer960",
		"fischerandom", "fischerrandom", "fisherandom", "fisherrandom", "fischerandom960", "fischerrandom960",
		"960fischerandom", "960fischerrandom":
		return chess960
	}
	return unsupported
}

// startOf returns the position that a game's tags begin it in, or else an error
// and the name of the tag at fault.
func startOf(tags chess.Tags) (start chess.Position, culprit string, err error) {
	name, fen := tags.Get("Variant"), tags.Get("FEN")
	rules := variantOf(name)
	if rules == unsupported {
		return start, "Variant", &detailedError{ErrVariant,
			"the variant " + strconv.Quote(shorten(name)) + " is not supported: only standard chess and Chess960 are"}
	}
	hasFEN := strings.Trim(fen, " ?") != ""
	if !hasFEN && rules != chess960 {
		return standardStart, "", nil
	}
	setup := standardStart.Setup()
	if hasFEN {
		setup, err = chess.ParseSetup(fen)
		if err != nil {
			setup, err = parseLooseFEN(fen, err)
		}
		if err != nil {
			return start, "FEN", err
		}
	}
	if rules != unstated {
		setup.Chess960 = rules == chess960
	}
	start, err = setup.Position()
	return start, "FEN", err
}

// parseLooseFEN reads a tag that ParseSetup refused, if it only lacks fields or has more after them.
func parseLooseFEN(fen string, refusal error) (chess.Setup, error) {
	found := cutPosition(strings.TrimSpace(fen))
	if found.length == 0 {
		return chess.Setup{}, refusal
	}
	return chess.ParseSetup(found.fen())
}

// describeStart makes the tags say where the game begins. What they already say
// is left as it is, if it is true and in standard form.
func describeStart(tags *chess.Tags, start *chess.Position) {
	switch rules := variantOf(tags.Get("Variant")); {
	case start.Chess960() && rules != chess960:
		tags.Set("Variant", "Chess960")
	case !start.Chess960() && (rules == chess960 || rules == unsupported):
		tags.Delete("Variant")
	}
	fen := tags.Get("FEN")
	if fen == "" && *start == standardStart {
		if tags.Get("SetUp") == "1" {
			tags.Delete("SetUp")
		}
		return
	}
	tags.Set("SetUp", "1")
	described, _, err := startOf(*tags)
	if err != nil || described != *start || !isTidy(fen, start) {
		tags.Set("FEN", start.FEN())
	}
}

// isTidy reports whether a FEN that reads as start would do for a strict reader too.
func isTidy(fen string, start *chess.Position) bool {
	setup, _ := chess.ParseSetup(fen)
	tidy, given := strings.Split(setup.FEN(), " "), strings.Split(fen, " ")
	if start.Chess960() && len(given) == len(tidy) && setup.Castling != 0 {
		tidy[castlingField] = given[castlingField] // Chess960 has several right ways to write it.
	}
	return setup.Castling == start.Castling() && slices.Equal(tidy, given)
}
