package positional

import "github.com/tabiya/tabiya/chess"

// passedPawnScore is by rank.
var passedPawnScore = [8]int{1: 15, 2: 20, 3: 40, 4: 75, 5: 140, 6: 230}

func passedPawns(pos *chess.Position, side chess.Color) []Feature {
	var found []Feature
	for pawn := range pos.Pieces(side, chess.Pawn).All() {
		ahead := ranksAhead(side, pawn)
		path := ahead & fileOf(pawn)
		if path&pos.ByRole(chess.Pawn) != 0 || ahead&filesBeside(pawn)&pos.Pieces(side.Other(), chess.Pawn) != 0 {
			continue
		}
		passed := Feature{Kind: PassedPawn, Side: side, Score: passedPawnScore[rankFor(side, pawn)], Square: pawn}
		switch {
		case path&pos.Occupied() == 0 && outrunsTheKing(pos, side, pawn):
			passed.Kind, passed.Score = RunawayPawn, passed.Score+300
		case path&chess.KingAttacks(pawn)&pos.ByColor(side.Other()) != 0: // blockaded
			passed.Score /= 2
		}
		found = append(found, passed)
	}
	return found
}

// outrunsTheKing is the rule of the square.
func outrunsTheKing(pos *chess.Position, side chess.Color, pawn chess.Square) bool {
	steps := 7 - max(rankFor(side, pawn), 2)
	if pos.Turn() != side {
		steps++
	}
	return officers(pos, side.Other()) == 0 && pos.King(side.Other()).Distance(squareFor(side, pawn.File(), 7)) > steps
}

func pawnStructure(pos *chess.Position, side chess.Color) []Feature {
	var found []Feature
	pawns := pos.Pieces(side, chess.Pawn)
	for pawn := range pawns.All() {
		onFile, isolated := pawns&fileOf(pawn), pawns&filesBeside(pawn) == 0
		switch {
		case onFile&ranksAhead(side, pawn) != 0: // the front pawn speaks for the file
		case onFile.Count() > 1 && isolated:
			found = append(found, Feature{Kind: DoubledPawns, Side: side, Score: -65, Square: pawn, Squares: onFile})
		case onFile.Count() > 1:
			found = append(found, Feature{Kind: DoubledPawns, Side: side, Score: -30, Square: pawn, Squares: onFile})
		case isolated && pawns.Count() > 3:
			found = append(found, Feature{Kind: IsolatedPawn, Side: side, Score: -25, Square: pawn})
		}
	}
	return found
}

// centre matters while there are many pieces that need the room.
func centre(pos *chess.Position, side chess.Color) []Feature {
	advanced := pos.Pieces(side, chess.Pawn) & centralFiles & ranksAhead(side, squareFor(side, 0, 2))
	if advanced == 0 || firepower(pos, side) < 25 {
		return nil
	}
	return []Feature{{Kind: PawnCentre, Side: side, Score: 30 * advanced.Count(), Square: advanced.First(), Squares: advanced}}
}
