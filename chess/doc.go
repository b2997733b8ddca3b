// Package chess knows the rules of chess and Chess960, as the FIDE Laws give them.
//
// A [Setup] is any arrangement of pieces. Validation turns it into a
// [Position], which generates, makes and unmakes legal moves without
// allocating, and reads and writes FEN, SAN and UCI notation. A [Game] is a
// tree of annotated moves, and knows what one position cannot: repetitions,
// claims, and how the game ended.
//
// Errors are phrased so that they can be shown to a player.
package chess
