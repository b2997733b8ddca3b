package chess

import (
	"errors"
	"strings"
)

// The ways in which the text of a move can fail. Test for them with [errors.Is].
var (
	// ErrMalformedMove is for text that is not a move in any position.
	ErrMalformedMove = errors.New("malformed move")
	// ErrIllegalMove is for a move that cannot be played in this position.
	ErrIllegalMove = errors.New("illegal move")
	// ErrAmbiguousMove is for text that fits more than one legal move.
	ErrAmbiguousMove = errors.New("ambiguous move")
	// ErrNoPromotion is the ErrAmbiguousMove that lacks only the piece to promote to.
	ErrNoPromotion error = noPromotionError{}
)

type noPromotionError struct{}

func (noPromotionError) Error() string { return "no piece to promote to" }
func (noPromotionError) Unwrap() error { return ErrAmbiguousMove }

// Refusal is the reason why a move was refused.
type Refusal uint8

// The refusals, each with the fields of [MoveError] that it sets.
const (
	NotAMove      Refusal = iota + 1 // the text is no move in any position
	NotAUCIMove                      // the text is no move in UCI notation
	ForeignLetter                    // a piece letter is not English; Candidates holds the legal moves that could be meant, if any

	SeveralMovesFit  // Candidates
	PromotionMissing // Role, From, To; Candidates holds the promotion to a queen

	NoSuchPiece       // Role
	NoPieceOnSquare   // From; Role, unless the text names none
	NoPieceOnFile     // Role; From is on that file
	NoPieceOnRank     // Role; From is on that rank
	OutOfReach        // Role, From, To
	NoneCanReach      // Role, To
	OwnPieceThere     // Role, To; Other is the piece on To
	NothingToCapture  // To
	MovesIntoCheck    // Role, From, To; Other would give check from OtherAt
	StaysInCheck      // Role, From, To; Other gives check from OtherAt
	Pinned            // Role, From, To; Other pins it from OtherAt
	BadPromotion      // Role, From, To; Other is what no pawn can become
	NeedlessPromotion // Role, From, To
	PassInCheck
	CastlingRightLost
	CastlingOutOfCheck
	CastlingBlocked
	CastlingThroughCheck
	WrongPosition // From, To: the [Move] was made for another position
)

// MoveError holds the facts of a refused move, for a caller who words them
// itself. Get it with [errors.As]. To learn why a piece that is dragged across
// a board cannot go, give its two squares to [Position.ParseUCI].
type MoveError struct {
	Refusal    Refusal
	Text       string // the move as it was given
	Turn       Color  // the side that tried it
	Role       Role   // the piece that was to move
	From, To   Square
	Other      Role // a second piece that the refusal is about
	OtherAt    Square
	Candidates []string // the moves that could be meant, in SAN
}

// Unwrap returns ErrMalformedMove, ErrAmbiguousMove, ErrNoPromotion or ErrIllegalMove.
func (e *MoveError) Unwrap() error {
	switch e.Refusal {
	case NotAMove, NotAUCIMove, ForeignLetter:
		return ErrMalformedMove
	case SeveralMovesFit:
		return ErrAmbiguousMove
	case PromotionMissing:
		return ErrNoPromotion
	default:
		return ErrIllegalMove
	}
}

// Error quotes the move, and says in a player's words why it was refused.
func (e *MoveError) Error() string {
	kind := e.Unwrap()
	if e.Refusal == PromotionMissing {
		kind = ErrAmbiguousMove
	}
	mover := e.Role.String()
	if e.Role == NoRole {
		mover = "piece"
	}
	why := refusalSentences[min(e.Refusal, WrongPosition)]
	if e.Refusal == ForeignLetter && e.Candidates != nil {
		why += "; it could be $moves"
	}
	return kind.Error() + " " + quote(e.Text) + ": " + fill(why,
		"$side", e.Turn.player(), "$piece", mover, "$from", e.From.String(), "$to", e.To.String(),
		"$file", e.From.File().String(), "$rank", e.From.Rank().String(),
		"$other", e.Other.String(), "$at", e.OtherAt.String(), "$moves", strings.Join(e.Candidates, " or "))
}

// fill takes a sentence and pairs of a blank and its value. Someone's own text must come last.
func fill(sentence string, pairs ...string) string {
	for i := 0; i < len(pairs); i += 2 {
		sentence = strings.ReplaceAll(sentence, pairs[i], pairs[i+1])
	}
	return sentence
}

var refusalSentences = [...]string{
	NotAMove:             "write a move like e4, Nf3, O-O or e2e4",
	NotAUCIMove:          "write a UCI move like e2e4 or e7e8q",
	ForeignLetter:        "write the pieces as K, Q, R, B and N, and a pawn's file in lower case",
	SeveralMovesFit:      "it could be $moves",
	PromotionMissing:     "say which piece the pawn becomes, as in $moves",
	NoSuchPiece:          "$side has no $piece",
	NoPieceOnSquare:      "$side has no $piece on $from",
	NoPieceOnFile:        "$side has no $piece on the $file-file",
	NoPieceOnRank:        "$side has no $piece on rank $rank",
	OutOfReach:           "the $piece on $from cannot reach $to",
	NoneCanReach:         "no $piece can reach $to",
	OwnPieceThere:        "a $piece cannot move to $to, where $side's own $other stands",
	NothingToCapture:     "there is nothing to capture on $to",
	MovesIntoCheck:       "the king would be in check from the $other on $at",
	StaysInCheck:         "the king is in check from the $other on $at",
	Pinned:               "the $piece on $from is pinned by the $other on $at",
	BadPromotion:         "a pawn cannot become a $other",
	NeedlessPromotion:    "only a pawn that reaches the last rank is promoted",
	PassInCheck:          "$side is in check and cannot pass",
	CastlingRightLost:    "$side has lost the right to castle on that side",
	CastlingOutOfCheck:   "the king cannot castle out of check",
	CastlingBlocked:      "a piece stands in the way of castling",
	CastlingThroughCheck: "the king cannot castle through or into check",
	WrongPosition:        "it cannot be played in this position",
}
