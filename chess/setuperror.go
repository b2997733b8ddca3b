package chess

import "strconv"

// Flaw is what is wrong with a FEN or a [Setup].
type Flaw uint8

// The flaws, each with the fields of [SetupError] that it sets.
const (
	EmptyFEN Flaw = iota + 1
	OverlongFEN
	MissingField // Text names it in English
	ExtraField   // Text
	RankCount    // Count
	OverlongRank // Rank
	RankWidth    // Rank, Count
	NotAPiece    // Rank, Text
	BadTurn      // Text
	BadCastling  // Text
	BadEnPassant // Text
	BadHalfMoves // Text
	BadFullMove  // Text

	NoKing             // Side
	SeveralKings       // Side
	PawnOnBackRank     // Side, Square
	TooManyPawns       // Side
	TooManyPieces      // Side
	TooManyPromotions  // Side
	KingsTouch         // Side is to move
	WaitingSideInCheck // Side is to move
	TooManyCheckers    // Side is in check from Count pieces
	CastlingFromCorner // Side, Square

	ImpossibleCheck   // Side is in check; only from [Position.Oddities]
	ImpossibleBishops // Side; likewise
)

// SetupError holds the facts of a refused FEN or setup, for a caller who words
// them itself. Get it with [errors.As].
type SetupError struct {
	Flaw   Flaw
	Side   Color
	Square Square
	Rank   Rank
	Count  int
	Text   string
}

// Error says what is wrong.
func (e *SetupError) Error() string {
	return fill(flawSentences[min(e.Flaw, ImpossibleBishops)],
		"$side", e.Side.player(), "$other", e.Side.Other().player(), "$square", e.Square.String(), "$rank", e.Rank.String(),
		"$count", strconv.Itoa(e.Count), "$field", e.Text, "$text", quote(e.Text))
}

var flawSentences = [...]string{
	EmptyFEN:           "the FEN is empty",
	OverlongFEN:        "the text is far too long to be a FEN",
	MissingField:       "the FEN's $field field is missing: a FEN has four to six fields",
	ExtraField:         "a FEN has at most six fields, but this one goes on with $text",
	RankCount:          "the FEN's board field needs 8 ranks parted by slashes, but has $count",
	OverlongRank:       "the FEN's board field has more than 8 squares on rank $rank",
	RankWidth:          "the FEN's board field needs 8 squares on rank $rank, but has $count",
	NotAPiece:          "the FEN's board field has $text on rank $rank, which is not a piece",
	BadTurn:            "the FEN's side to move field must be w or b, not $text",
	BadCastling:        "the FEN's castling field must be -, or up to four of KQkq or the rooks' files, not $text",
	BadEnPassant:       "the FEN's en passant field must be a square or -, not $text",
	BadHalfMoves:       "the FEN's half-move clock field must be a whole number from 0 to a million, not $text",
	BadFullMove:        "the FEN's move number field must be a whole number from 0 to a million, not $text",
	NoKing:             "$side has no king",
	SeveralKings:       "$side has more than one king",
	PawnOnBackRank:     "$side has a pawn on $square, but no pawn can stand on the first or last rank",
	TooManyPawns:       "$side has more than eight pawns",
	TooManyPieces:      "$side has more than sixteen pieces",
	TooManyPromotions:  "$side has too many pieces: more promoted pieces than missing pawns",
	KingsTouch:         "the kings stand next to each other, so the side not to move is in check",
	WaitingSideInCheck: "the side not to move is in check: $side could take $other's king",
	TooManyCheckers:    "$side is in check from $count pieces, which no move can bring about",
	CastlingFromCorner: "$side has the right to castle, but no king starts on $square",
	ImpossibleCheck:    "no move of $other's could have given this check",
	ImpossibleBishops:  "$side has more bishops on one colour than promotions can explain",
}
