package sight

import (
	"time"

	"github.com/tabiya/tabiya/ai/internal/nnue"
	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/chess/tactics"
)

// A Scene is what a player notices about a position before thinking of any move. The
// zero value is ready for [Scene.Survey], and each survey reuses the last one's memory.
type Scene struct {
	Situation
	Player
	Moves []chess.Move // the legal ones

	us, them      chess.Color
	flip          chess.Square // turns the board so that our king is at the bottom right
	phase         trait
	lead          int            // in pawns
	threats, loot danger         // to our pieces, and to theirs
	ignored       chess.Bitboard // our pieces that already hung before their last move
	ours, theirs  chess.Bitboard // the squares attacked
	pinned        chess.Bitboard // of both sides
	passed        chess.Bitboard // likewise
	standing      int            // the score at a glance
	menace        line           // what they would do if we passed

	sheet
	calculator *calculator
	context    []uint16
	glances    []glance
	glanceSize int
	looks      []look
}

// Survey takes in a situation that has a legal move. It spoils the questions asked before it.
func (s *Scene) Survey(situation *Situation, player Player) {
	s.Situation, s.Player = *situation, player
	pos := &s.Position
	s.Moves = pos.AppendMoves(s.Moves[:0])
	s.guessLastMove(s.Moves)

	s.us, s.them = pos.Turn(), pos.Turn().Other()
	s.flip = 56 * chess.Square(s.us)
	if pos.King(s.us).File() < 3 {
		s.flip ^= 7
	}
	s.lead = tactics.Balance(pos, s.us)
	s.phase = band(s.pieceMaterial(), 23, 54)
	s.ours, s.theirs = control(pos, s.us), control(pos, s.them)
	s.threats, s.loot = dangerTo(pos, pos.ByColor(s.us)&s.theirs), dangerTo(pos, pos.ByColor(s.them)&s.ours)
	s.ignored = 0
	if s.recent[0].known() {
		s.ignored = dangerTo(&s.recent[0].before, s.threats.pieces).pieces
	}
	s.pinned = tactics.Pinned(pos, s.us) | tactics.Pinned(pos, s.them)
	s.passed = passedPawns(pos, s.us) | passedPawns(pos, s.them)

	if s.calculator == nil {
		s.calculator = &calculator{network: nnue.NewEvaluator(nnue.Default())}
	}
	s.calculator.start(pos)
	s.standing, s.menace = s.calculator.evaluate(), s.calculator.threat(bold)
	s.sheet = sheet{rows: s.rows[:0]}
}

func (s *Scene) pieceMaterial() int {
	pos := &s.Position
	return tactics.Material(pos, s.us) + tactics.Material(pos, s.them) - pos.ByRole(chess.Pawn).Count()
}

// file and rank count from our own side, with our king's wing on the right.
func (s *Scene) file(square chess.Square) int { return int((square ^ s.flip).File()) }
func (s *Scene) rank(square chess.Square) int { return int((square ^ s.flip).Rank()) }

func (s *Scene) square(square chess.Square) trait { return trait{int(square^s.flip) & 63, 64} }

func (s *Scene) piece(p chess.Piece) trait { return whether(p.Color() == s.us).by(role(p.Role())) }

func (s *Scene) margin() trait { return band(s.lead, -4, -1, 2, 5) }

// pace is the seconds that the player can count on.
func (s *Scene) pace() int {
	if !s.Clock.Timed() {
		return 3600
	}
	return int(s.Clock.Budget() / time.Second)
}

// Budget is the time left, with the increments of the moves soon to come.
func (c Clock) Budget() time.Duration { return max(c.Left+15*c.Increment, time.Millisecond) }

// rating is the player's, on three staggered scales, so that neighbours share most of their weights.
func (s *Scene) rating() {
	s.note(
		band(s.Rating, 1000, 1300, 1600, 1900, 2200),
		band(s.Rating, 1100, 1400, 1700, 2000, 2300),
		band(s.Rating, 900, 1200, 1500, 1800, 2100),
	)
}

// setting is the state of the game, which colours every move.
func (s *Scene) setting() {
	pos, last := &s.Position, &s.recent[0]
	s.rating()
	s.note(
		band(s.pace(), 8, 16, 32, 64, 128),
		band(s.pieceMaterial(), 1, 8, 14, 23, 33, 44, 54, 60),
		band(pos.FullMove(), 4, 6, 8, 11, 14, 18, 24, 32, 45),
		band(pos.HalfMoves(), 1, 3, 8, 20),
		signed(s.lead, 1, 2, 3, 5, 9),
		signed(s.standing, 50, 120, 250, 450, 800),
		whether(s.us == chess.White).by(whether(s.flip&7 == 0)),
		whether(pos.Pieces(s.us, chess.Queen) != 0).by(whether(pos.Pieces(s.them, chess.Queen) != 0)),
		whether(pos.Castling()&pos.ByColor(s.us) != 0).by(whether(pos.Castling()&pos.ByColor(s.them) != 0)),
		roleOrNone(dearest(pos, pos.Checkers())),
		stake(s.threats.worst).by(whether(s.ignored&s.threats.gravest != 0)),
		stake(s.loot.worst),
		band(s.menaceSize(), 60, 150, 300, 600, maxEval).when(!pos.InCheck()),
		role(pos.At(destination(last.move)).Role()).when(last.known()),
		roleOrNone(last.took).by(whether(s.recent[1].took != chess.NoRole)),
	)
}

// menaceSize is how much passing would cost.
func (s *Scene) menaceSize() int {
	if s.menace.first == chess.NoMove {
		return 0
	}
	return s.standing + s.menace.score
}

// board is every piece on its square, how it stands, and where the last moves went.
func (s *Scene) board() {
	pos := &s.Position
	squares, states := s.list(12*64), s.list(12*3)
	for square := range pos.Occupied().All() {
		s.add(squares, s.piece(pos.At(square)).by(s.square(square)))
	}
	loose := (pos.ByColor(s.us)&^s.ours | pos.ByColor(s.them)&^s.theirs) &^ pos.ByRole(chess.Pawn) &^ pos.ByRole(chess.King)
	for state, pieces := range [...]chess.Bitboard{s.threats.pieces | s.loot.pieces, s.pinned | s.passed, loose} {
		for square := range pieces.All() {
			s.add(states, s.piece(pos.At(square)).by(within(state, 0, 2)))
		}
	}
	s.note(
		s.square(destination(s.recent[0].move)).when(s.recent[0].known()),
		s.square(destination(s.recent[1].move)).when(s.recent[1].known()),
	)
}

// Rows returns how many rows the last question could choose from: the size of its network's table.
func (s *Scene) Rows() int { return s.size }
