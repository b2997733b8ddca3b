package sight

import (
	"slices"

	"github.com/tabiya/tabiya/ai/internal/choice"
	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/chess/tactics"
)

// Glance asks which move catches the eye, before any calculation. Its options are s.Moves.
func (s *Scene) Glance() choice.Question {
	s.sheet = sheet{rows: s.rows[:0]}
	s.setting()
	s.context = s.since(0)
	q, contextSize := choice.Question{Context: s.context, Options: make([]choice.Option, len(s.Moves))}, s.size
	s.glances = slices.Grow(s.glances[:0], len(s.Moves))[:len(s.Moves)]
	for i, move := range s.Moves {
		g, start := &s.glances[i], len(s.rows)
		g.at(s, move)
		s.size = contextSize
		g.path()
		g.placement()
		g.trade()
		g.defence()
		g.attack()
		g.kings()
		g.flow()
		g.noticed = s.since(start)
		q.Options[i].Rows = g.noticed
	}
	s.glanceSize = s.size
	return q
}

// A glance is a first look at one move. Its methods list the move's traits.
type glance struct {
	*Scene
	move        chess.Move
	from, to    chess.Square
	before      *chess.Position
	after       chess.Position
	role, prey  chess.Role
	mover       trait          // the role again
	left, reach chess.Bitboard // what the piece attacked, and what it will
	ourControl  chess.Bitboard // after the move
	exposed     chess.Bitboard // what they will attack
	risk        int            // what may be lost on the square it lands on
	score       int            // of the position after it, with no calculation
	noticed     []uint16
}

func (g *glance) at(s *Scene, move chess.Move) {
	g.Scene, g.move, g.from, g.to, g.before = s, move, move.From(), destination(move), &s.Position
	undo := s.calculator.play(move)
	g.after, g.score = s.calculator.pos, -s.calculator.evaluate()
	s.calculator.takeBack(move, undo)

	g.role, g.prey = g.before.At(g.from).Role(), tactics.Captured(g.before, move)
	g.mover = role(g.role)
	g.left = chess.Attacks(g.before.At(g.from), g.from, g.before.Occupied())
	g.reach = chess.Attacks(g.after.At(g.to), g.to, g.after.Occupied())
	g.ourControl, g.exposed = control(&g.after, s.us), control(&g.after, s.them)
	g.risk = 0
	if g.exposed.Has(g.to) {
		g.risk = tactics.Threat(&g.after, g.to)
	}
}

// path is the move's geometry. Long moves backwards are the ones that people miss.
func (g *glance) path() {
	g.note(
		g.mover.by(g.square(g.from)),
		g.mover.by(g.square(g.to)),
		g.mover.by(within(g.rank(g.to)-g.rank(g.from), -1, 1)).by(within(g.from.Distance(g.to), 1, 4)),
		whether(g.to.File() >= 4).when(g.move.IsCastling()),
		whether(g.move.Promotion() == chess.Queen).when(g.move.Promotion() != chess.NoRole),
		flag(g.move.IsEnPassant()),
		whether(g.role == chess.King).when(g.before.Castling() != g.after.Castling() && !g.move.IsCastling()),
	)
}

// placement is whether the piece stands better than it did.
func (g *glance) placement() {
	ours, theirs := g.after.Pieces(g.us, chess.Pawn), g.after.Pieces(g.them, chess.Pawn)
	openness := func(s chess.Square) trait {
		return whether(fileOf(s)&ours&^g.to.Bitboard() == 0).by(whether(fileOf(s)&theirs == 0))
	}
	scope := (g.reach &^ g.after.ByColor(g.us)).Count() - (g.left &^ g.before.ByColor(g.us)).Count()
	passed := g.role == chess.Pawn && isPassed(&g.after, g.us, g.to)
	g.note(
		signed(g.score-g.standing, 10, 22, 36, 55, 80, 120, 180, 300, 600).by(whether(g.prey != chess.NoRole)),
		g.mover.by(g.phase),
		g.mover.by(band(scope, -4, -1, 1, 3, 6)),
		g.mover.by(openness(g.to)),
		g.mover.by(openness(g.from)).when(g.from.File() != g.to.File()),
		g.phase.by(within(g.rank(g.to), 3, 6)).when(passed),
		g.mover.by(within(nearest(g.to, theirs)-nearest(g.from, theirs), -1, 1)).when(g.phase.kind == 0),
	)
}

// trade is what the move takes, and what it offers in return.
func (g *glance) trade() {
	takes := g.prey != chess.NoRole
	gain := tactics.Value(g.prey) - g.risk
	guards := g.after.Attackers(g.to, g.after.Occupied())
	attacker := cheapest(&g.after, guards&g.after.ByColor(g.them))
	lightest := takes && g.role == cheapest(g.before, tactics.Attackers(g.before, g.to, g.us))
	g.note(
		g.mover.by(role(g.prey)).when(takes),
		band(gain, -5, -3, -2, -1, 0, 1, 2, 3, 5).by(whether(takes)),
		g.mover.by(roleOrNone(attacker)).by(whether(guards&g.after.ByColor(g.us) != 0)),
		within(gain, -1, 1).by(g.margin()).when(takes),
		whether(lightest).by(whether(gain >= g.loot.worst)).when(takes),
	)
}

// defence is how the move meets threats, and what it leaves hanging.
func (g *glance) defence() {
	hanging := dangerTo(&g.after, g.after.ByColor(g.us)&g.exposed&^g.to.Bitboard())
	guards := g.before.Attackers(g.from, g.before.Occupied())
	attacker := cheapest(g.before, guards&g.before.ByColor(g.them))
	afar := band(closestAttack(&g.after, g.them, hanging.gravest), 2, 3)
	menace := g.menace.first
	g.note(
		whether(g.threats.gravest.Has(g.from)).by(stake(g.threats.worst)).by(whether(g.risk > 0)).when(g.threats.pieces.Has(g.from)),
		g.mover.by(roleOrNone(attacker)).by(whether(guards&g.before.ByColor(g.us) != 0)),
		stake(g.threats.worst).by(stake(hanging.worst)).when(g.threats.worst+hanging.worst > 0),
		band(tactics.Value(g.prey)-max(g.risk, hanging.worst), -5, -3, -2, -1, 0, 1, 2, 3, 5),
		// A danger is easier to overlook if it is new, or comes from afar.
		whether(g.threats.pieces&hanging.gravest != 0).by(whether(g.ignored&hanging.gravest != 0)).by(afar).when(hanging.worst > 0),
		g.mover.when(g.reach&^g.left&g.threats.pieces != 0),
		g.mover.when(g.pinned.Has(g.from)),
		g.mover.when(g.before.InCheck()),
		whether(g.after.IsLegal(menace)).by(whether(g.reach.Has(menace.To()))).by(whether(g.reach.Has(menace.From()))).when(g.menaceSize() >= 100),
		flag(g.menace.score > maxEval && AllowsMate(g.before, g.move)),
	)
}

// attack is what the move threatens.
func (g *glance) attack() {
	enemies := g.after.ByColor(g.them)
	fresh := dangerTo(&g.after, enemies&g.ourControl&^g.loot.pieces)
	targets, safe := g.reach&^g.left&enemies, whether(g.risk == 0)
	g.note(
		stake(fresh.worst).by(safe).by(whether(g.reach&fresh.gravest != 0)).when(fresh.worst > 0),
		safe.when(fresh.pieces.Count()+g.after.Checkers().Count() >= 2),
		g.mover.by(role(dearest(&g.after, targets))).when(targets != 0),
		g.mover.when(targets&g.pinned != 0),
	)
}

// kings is checks and mates, and play near either king.
func (g *glance) kings() {
	check, replies := g.after.InCheck(), 0
	if check {
		replies = len(g.after.AppendMoves(g.calculator.moves[0][:0]))
	}
	king := g.after.King(g.them)
	zone := chess.KingAttacks(king)
	g.note(
		band(replies, 1, 2, 3, 5).by(whether(g.risk == 0)).by(whether(g.reach.Has(king))).when(check),
		g.mover.by(within((g.reach&zone).Count()-(g.left&zone).Count(), -1, 2)).when((g.reach|g.left)&zone != 0),
		g.mover.by(g.phase).by(within(g.to.Distance(king)-g.from.Distance(king), -1, 1)),
		g.mover.by(band(g.to.Distance(king), 3, 4, 5)),
	)
}

// flow is how the move follows on from the last few. Attention stays where the play is.
func (g *glance) flow() {
	theirs, own := &g.recent[0], &g.recent[1]
	intruder, ownPiece := destination(theirs.move), destination(own.move)
	provoked := chess.Attacks(g.before.At(intruder), intruder, g.before.Occupied())
	takes, arrived := whether(g.prey != chess.NoRole), g.arrivedAgo(g.from)
	g.note(
		within(g.to.Distance(intruder), 0, 4).by(takes).by(whether(theirs.took != chess.NoRole)).when(theirs.known()),
		whether(g.threats.pieces.Has(g.from)).when(theirs.known() && provoked.Has(g.from)),
		whether(g.risk == 0).when(theirs.known() && g.reach.Has(intruder)),
		g.mover.by(within(arrived/2, 1, 3)).when(arrived > 0),
		g.mover.when(own.known() && g.from == ownPiece && g.to == own.move.From()),
		within(g.to.Distance(ownPiece), 0, 3).by(takes).when(own.known()),
		// A move that the last one made way for is often the point of it.
		g.mover.when(own.known() && (chess.Between(g.from, g.to)|g.to.Bitboard()).Has(own.move.From())),
		// And what a player has not seen for two turns may stay unseen.
		within(g.passedOver(g.move), 0, 3).by(takes).by(whether(g.after.InCheck())).when(own.known()),
		g.margin().when(slices.Contains(g.earlier, g.after.Hash())),
	)
}
