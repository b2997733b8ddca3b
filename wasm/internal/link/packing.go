package link

import (
	"math"
	"slices"
	"strings"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/chess/pgn"
)

// Deflate does well on prose, and badly on a short run of tags and moves, so those are coded first.

// phrases are written in the tags as one control character each, which PGN's
// export format never has there. Links depend on their order. The tenth stands for itself.
var phrases = [...]string{
	"[Event \"", "\"]\n[Site \"", "\"]\n[Date \"", "\"]\n[Round \"", "\"]\n[White \"", "\"]\n[Black \"", "\"]\n[Result \"",
	"\"]\n[WhiteElo \"", "\"]\n[BlackElo \"", "\n", "\"]\n[ECO \"", "\"]\n[Opening \"", "\"]\n[TimeControl \"",
	"\"]\n[Termination \"", "\"]\n[TerminationDetails \"", "\"]\n[FEN \"", "\"]\n[SetUp \"1", "\"]\n[Variant \"",
	"\"]\n[UTCDate \"", "\"]\n[UTCTime \"", "\"]\n[WhiteRatingDiff \"", "\"]\n[BlackRatingDiff \"", "\"]\n[", "Casual game", "Tabiya", "Player",
	"????.??.??", "1/2-1/2", "normal", "resignation", "https://lichess.org/",
}

func code(phrase int) string { return string(rune(1 + phrase)) }

// movesMark starts a main line that is written as a byte for each move.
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
		tags = strings.ReplaceAll(tags, phrase, code(i))
	}
	if moves, fit := packMoves(game); fit && whole == pgn.Format(Bare(game)) {
		movetext = movesMark + moves
	}
	return tags + "\n\n" + movetext
}

func packMoves(game *chess.Game) (packed string, fit bool) {
	var moves []byte
	for _, node := range game.MainLine() {
		index := slices.Index(choices(node.Parent()), node.Move())
		if index < 0 || index > math.MaxUint8 {
			return "", false
		}
		moves = append(moves, byte(index))
	}
	return string(moves), true
}

// Unpack reads what Pack wrote.
func Unpack(packed string) (*chess.Game, error) {
	const longestTags = 1 << 20 // each byte may stand for twenty
	tags, movetext, _ := strings.Cut(packed, "\n\n")
	if len(tags) > longestTags {
		return nil, ErrDamaged
	}
	for i, phrase := range phrases {
		tags = strings.ReplaceAll(tags, code(i), phrase)
	}
	moves, bare := strings.CutPrefix(movetext, movesMark)
	if !bare {
		return pgn.Parse(tags + "\n\n" + movetext)
	}
	game, err := pgn.Parse(tags)
	if err != nil {
		return nil, err
	}
	node := game.Root()
	for _, index := range []byte(moves) {
		possible := choices(node)
		if int(index) >= len(possible) || node.Ply() >= pgn.MaxPlies {
			return nil, ErrDamaged
		}
		node, _ = node.Add(possible[index]) // each choice is legal
	}
	return game, nil
}

// choices lists the legal moves by their UCI text, so that links outlast any change to the move generator.
func choices(node *chess.Node) []chess.Move {
	position := node.Position()
	moves := position.Moves()
	slices.SortFunc(moves, func(a, b chess.Move) int { return strings.Compare(position.UCI(a), position.UCI(b)) })
	return moves
}
