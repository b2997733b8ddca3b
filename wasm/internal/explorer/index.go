package explorer

import (
	"slices"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/chess/pgn"
)

// IndexedPlies is how much of each game is indexed.
const IndexedPlies = 40

// forIndex reads no more of a game than is needed.
var forIndex = pgn.Options{Salvage: true, Opening: IndexedPlies}

// An index finds the moves that some games made in a position. It is a plain list: 10,000
// games are scanned in a few milliseconds, and with no pointers it costs the collector nothing.
type index struct {
	visits []visit
	games  []indexedGame

	// The latest answer, since every action asks again.
	asked  uint64
	answer *Listing
}

// A visit is a game's move in a position.
type visit struct {
	hash uint64
	game int32
	move chess.Move
}

type indexedGame struct {
	result  chess.Result
	removed bool
}

// add takes in a game's main line, and returns its number.
func (x *index) add(game *chess.Game) int {
	number, position := len(x.games), game.Root().Position()
	for node := game.Root().Next(); node != nil && node.Move() != chess.NullMove; node = node.Next() {
		x.visits = append(x.visits, visit{position.Hash(), int32(number), node.Move()})
		position.Make(node.Move())
	}
	x.games, x.answer = append(x.games, indexedGame{result: game.Outcome().Result}), nil
	return number
}

func (x *index) remove(number int) { x.games[number].removed, x.answer = true, nil }

// listing counts each game once, by its first move in the position.
func (x *index) listing(position *chess.Position) Listing {
	hash := position.Hash()
	if x.answer != nil && x.asked == hash {
		return *x.answer
	}
	var rows []Row
	last := int32(-1)
	for _, v := range x.visits {
		if v.hash == hash && v.game != last && !x.games[v.game].removed {
			rows, last = tally(rows, v.move, x.games[v.game].result), v.game
		}
	}
	// Castling is another move in Chess960, where the position may be the same.
	rows = slices.DeleteFunc(rows, func(row Row) bool { return !position.IsLegal(row.Move) })
	x.asked, x.answer = hash, new(counted(rows))
	return *x.answer
}

func tally(rows []Row, move chess.Move, result chess.Result) []Row {
	i := 0
	for i < len(rows) && rows[i].Move != move {
		i++
	}
	if i == len(rows) {
		rows = append(rows, Row{Move: move})
	}
	row := &rows[i]
	row.Games++
	switch result {
	case chess.WhiteWins:
		row.Results.White++
	case chess.BlackWins:
		row.Results.Black++
	case chess.Draw:
		row.Results.Draws++
	default:
	}
	return rows
}
