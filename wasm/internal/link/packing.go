package link

import (
	"slices"
	"strings"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/chess/pgn"
)

// Deflate does well on prose, and badly on a short run of tags and moves, so those are coded first.

// codes are bytes that the tags of PGN's export format never have: controls, and those that UTF-8 does not use.
const codes = "\x01\x02\x03\x04\x05\x06\x07\x08\x09\x0b\x0c\x0d\x0e\x0f\x10\x11\x12\x13\x14\x15\x16\x17\x18\x19\x1a\x1b\x1c\x1d\x1e\x1f" +
	"\xc0\xc1\xf5\xf6\xf7\xf8\xf9\xfa\xfb\xfc\xfd\xfe\xff"

// nextTag ends one tag and starts another.
const nextTag = "\"]\n["

// phrases are written in the tags as one code each. Links depend on their order.
var phrases = [len(codes)]string{
	`[Event "`, nextTag + `Site "`, nextTag + `Date "`, nextTag + `Round "`, nextTag + `White "`, nextTag + `Black "`, nextTag + `Result "`,
	nextTag + `WhiteElo "`, nextTag + `BlackElo "`, nextTag + `WhiteTitle "`, nextTag + `BlackTitle "`, nextTag + `WhiteTeam "`, nextTag + `BlackTeam "`,
	nextTag + `WhiteFideId "`, nextTag + `BlackFideId "`, nextTag + `WhiteRatingDiff "`, nextTag + `BlackRatingDiff "`,
	nextTag + `ECO "`, nextTag + `Opening "`, nextTag + `Variation "`, nextTag + `EventDate "`, nextTag + `UTCDate "`, nextTag + `UTCTime "`,
	nextTag + `TimeControl "`, nextTag + `Termination "`, nextTag + `TerminationDetails "`, nextTag + `Annotator "`,
	nextTag + `FEN "`, nextTag + `SetUp "1`, nextTag + `Variant "`, nextTag,
	"Casual game", "Tabiya", "Player", "????.??.??", "1/2-1/2", "normal", "resignation", "https://", "lichess.org", "Standard", " Defense", " Variation",
}

// movesMark starts a main line that is written as a number.
const movesMark = "\x00"

// Bare is a game's tags and its main line, with no notes and no variations.
func Bare(game *chess.Game) *chess.Game {
	bare := chess.NewGame(game.Root().Position())
	bare.Tags = slices.Clone(game.Tags)
	end := bare.Root()
	for _, node := range game.MainLine() {
		end, _ = end.Add(node.Move()) // it was legal in the original
	}
	return bare
}

// Pack writes a game for Unpack.
func Pack(game *chess.Game) string {
	whole := pgn.Format(game)
	tags, movetext, _ := strings.Cut(whole, "\n\n")
	for i, phrase := range phrases {
		tags = strings.ReplaceAll(tags, phrase, codes[i:i+1])
	}
	if moves, legal := packMoves(game); legal && whole == pgn.Format(Bare(game)) {
		movetext = movesMark + moves
	}
	return tags + "\n\n" + movetext
}

// Unpack reads what Pack wrote.
func Unpack(packed string) (*chess.Game, error) {
	const longestTags = 1 << 20 // each byte may stand for two dozen
	tags, movetext, _ := strings.Cut(packed, "\n\n")
	if len(tags) > longestTags {
		return nil, ErrDamaged
	}
	for i, phrase := range phrases {
		tags = strings.ReplaceAll(tags, codes[i:i+1], phrase)
	}
	moves, bare := strings.CutPrefix(movetext, movesMark)
	if !bare {
		return pgn.Parse(tags + "\n\n" + movetext)
	}
	game, err := pgn.Parse(tags)
	if err != nil {
		return nil, err
	}
	return game, unpackMoves(game, moves)
}
