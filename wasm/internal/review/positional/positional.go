// Package positional lists the lasting features of a position: a weak king, a
// passed pawn, a rook on an open file. It is no evaluation. The engine has
// already said which of two positions is better, and this says how they differ.
package positional

import (
	"slices"

	"github.com/tabiya/tabiya/chess"
)

// A Feature is one thing that helps or harms a side.
type Feature struct {
	Kind    Kind
	Side    chess.Color
	Score   int            // roughly in centipawns for Side, and negative for a weakness
	Square  chess.Square   // of the piece or pawn that it is about
	Squares chess.Bitboard // the others that show it
	Slight  bool           // it counts, but is not worth pointing at
}

// A Kind is a sort of feature.
type Kind string

// The kinds, each with what its Square and Squares hold.
const (
	KingAttack   Kind = "king-attack"   // the enemy king; the pieces that bear on it
	OpenKing     Kind = "open-king"     // the king; the squares in front of it that lack a pawn
	StrandedKing Kind = "stranded-king" // a king in the centre that can no longer castle
	Undeveloped  Kind = "undeveloped"   // one of them; the knights and bishops on the back rank
	PassedPawn   Kind = "passed-pawn"   // the pawn
	RunawayPawn  Kind = "runaway-pawn"  // a passed pawn that a lone king cannot catch
	DoubledPawns Kind = "doubled-pawns" // the front pawn; all on its file
	IsolatedPawn Kind = "isolated-pawn" // the pawn
	PawnCentre   Kind = "pawn-centre"   // one of them; the central pawns past the third rank
	ActivePiece  Kind = "active-piece"  // the piece; its safe squares
	PassivePiece Kind = "passive-piece" // the piece; its safe squares
	PinnedPiece  Kind = "pinned-piece"  // the piece; what it shields
	OpenFile     Kind = "open-file"     // the rook, with no pawn of its own on the file
	SeventhRank  Kind = "seventh-rank"  // the rook
	Outpost      Kind = "outpost"       // a knight or bishop, held by a pawn, that no pawn can attack
	BishopPair   Kind = "bishop-pair"   // one of them; both
	ActiveKing   Kind = "active-king"   // the king, in an ending
)

// A Term finds one side's features of a few kinds that weigh against each other.
type Term func(pos *chess.Position, side chess.Color) []Feature

// Terms returns all the terms.
func Terms() []Term {
	return []Term{KingSafety, development, passedPawns, pawnStructure, centre, mobility, pins, rooks, outposts, bishopPair, kingActivity}
}

// Features returns both sides' features.
func (t Term) Features(pos *chess.Position) []Feature {
	return append(t(pos, chess.White), t(pos, chess.Black)...)
}

// For returns what the feature is worth to side, whoever has it.
func (f Feature) For(side chess.Color) int {
	if f.Side == side {
		return f.Score
	}
	return -f.Score
}

// IsNeglect reports whether a player is blamed for leaving such a feature as it is.
func (k Kind) IsNeglect() bool { return k == Undeveloped || k == PassivePiece || k == ActiveKing }

// IsOfPiece reports whether such a feature is no more than where one piece happens to stand.
func (k Kind) IsOfPiece() bool {
	return slices.Contains([]Kind{ActivePiece, PassivePiece, OpenFile, SeventhRank, Outpost, ActiveKing}, k)
}

// IsOfSide reports whether a side has at most one such feature, whichever pieces make it up.
func (k Kind) IsOfSide() bool {
	return slices.Contains([]Kind{KingAttack, OpenKing, StrandedKing, Undeveloped, PawnCentre, BishopPair, ActiveKing}, k)
}
