package cause

import (
	"errors"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/msg"
)

func ofMove(e *chess.MoveError) msg.Message {
	why := msg.New("cause.move."+refusals[e.Refusal],
		"side", e.Turn, "piece", role(e.Role), "from", e.From.String(), "to", e.To.String(),
		"file", e.From.File().String(), "rank", e.From.Rank().String(), "other", role(e.Other), "at", e.OtherAt.String(),
		"count", len(e.Candidates), "moves", either(e.Candidates), "example", msg.SAN("Nf3"),
		"letters", msg.List{msg.Moves("K"), msg.Moves("Q"), msg.Moves("R"), msg.Moves("B"), msg.Moves("N")})
	id := "cause.illegal-move"
	if errors.Is(e, chess.ErrMalformedMove) {
		id = "cause.malformed-move"
	} else if errors.Is(e, chess.ErrAmbiguousMove) {
		id = "cause.ambiguous-move"
	}
	return msg.New(id, "move", quoted(e.Text), "why", why)
}

func ofSetup(e *chess.SetupError) msg.Message {
	return msg.New("cause.setup."+flaws[e.Flaw],
		"side", e.Side, "other", e.Side.Other(), "square", e.Square.String(), "rank", e.Rank.String(),
		"count", e.Count, "field", e.Text, "text", quoted(e.Text))
}

// role is a key to select on.
func role(r chess.Role) string {
	if r == chess.NoRole {
		return "piece"
	}
	return r.String()
}

var refusals = [...]string{
	chess.NotAMove:             "not-a-move",
	chess.NotAUCIMove:          "not-a-uci-move",
	chess.ForeignLetter:        "foreign-letter",
	chess.SeveralMovesFit:      "several-moves-fit",
	chess.PromotionMissing:     "promotion-missing",
	chess.NoSuchPiece:          "no-such-piece",
	chess.NoPieceOnSquare:      "no-piece-on-square",
	chess.NoPieceOnFile:        "no-piece-on-file",
	chess.NoPieceOnRank:        "no-piece-on-rank",
	chess.OutOfReach:           "out-of-reach",
	chess.NoneCanReach:         "none-can-reach",
	chess.OwnPieceThere:        "own-piece-there",
	chess.NothingToCapture:     "nothing-to-capture",
	chess.MovesIntoCheck:       "moves-into-check",
	chess.StaysInCheck:         "stays-in-check",
	chess.Pinned:               "pinned",
	chess.BadPromotion:         "bad-promotion",
	chess.NeedlessPromotion:    "needless-promotion",
	chess.PassInCheck:          "pass-in-check",
	chess.CastlingRightLost:    "castling-right-lost",
	chess.CastlingOutOfCheck:   "castling-out-of-check",
	chess.CastlingBlocked:      "castling-blocked",
	chess.CastlingThroughCheck: "castling-through-check",
	chess.WrongPosition:        "wrong-position",
}

var flaws = [...]string{
	chess.EmptyFEN:           "empty-fen",
	chess.OverlongFEN:        "overlong-fen",
	chess.MissingField:       "missing-field",
	chess.ExtraField:         "extra-field",
	chess.RankCount:          "rank-count",
	chess.OverlongRank:       "overlong-rank",
	chess.RankWidth:          "rank-width",
	chess.NotAPiece:          "not-a-piece",
	chess.BadTurn:            "bad-turn",
	chess.BadCastling:        "bad-castling",
	chess.BadEnPassant:       "bad-en-passant",
	chess.BadHalfMoves:       "bad-half-moves",
	chess.BadFullMove:        "bad-full-move",
	chess.NoKing:             "no-king",
	chess.SeveralKings:       "several-kings",
	chess.PawnOnBackRank:     "pawn-on-back-rank",
	chess.TooManyPawns:       "too-many-pawns",
	chess.TooManyPieces:      "too-many-pieces",
	chess.TooManyPromotions:  "too-many-promotions",
	chess.KingsTouch:         "kings-touch",
	chess.WaitingSideInCheck: "waiting-side-in-check",
	chess.TooManyCheckers:    "too-many-checkers",
	chess.CastlingFromCorner: "castling-from-corner",
	chess.ImpossibleCheck:    "impossible-check",
	chess.ImpossibleBishops:  "impossible-bishops",
}
