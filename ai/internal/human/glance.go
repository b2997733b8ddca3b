package human

import (
	"slices"

	"github.com/tabiya/tabiya/chess"
)

// A scene is what a player notices about a position before thinking of any move.
type scene struct {
	*Situation
	us, them      chess.Color
	phase         trait
	lead          int    // in pawns
	threats, loot danger // to our pieces, and to theirs
}

func survey(s *Situation) scene {
	pos := &s.Position
	us, them := pos.Turn(), pos.Turn().Other()
	ours, theirs := material(pos, us), material(pos, them)
	return scene{
		Situation: s, us: us, them: them,
		phase:   band(ours+theirs-pos.ByRole(chess.Pawn).Count(), 23, 54),
		lead:    ours - theirs,
		threats: dangerTo(pos, pos.ByColor(us)),
		loot:    dangerTo(pos, pos.ByColor(them)),
	}
}

// A glance is a first look at one move. Its methods list the move's traits, and
// each lists the same questions in the same order whatever the move.
type glance struct {
	*scene
	move          chess.Move
	from, to      chess.Square
	before, after *chess.Position
	role, prey    chess.Role
	mover         trait          // the role again
	left, reach   chess.Bitboard // what the piece attacked, and what it will
	risk          int            // what may be lost on the square it lands on

	rows []uint16
	size int // how many rows the traits noted so far can choose from
}

// describe appends the model's rows for a legal move, and says how many the model has in all.
func (s *scene) describe(rows []uint16, move chess.Move) (_ []uint16, size int) {
	before, after := &s.Position, s.Position.After(move)
	from, to := move.From(), destination(move)
	role := before.At(from).Role()
	g := glance{
		scene: s, move: move, from: from, to: to, before: before, after: &after,
		role: role, prey: captured(before, move), mover: within(role, chess.Pawn, chess.King),
		left:  chess.Attacks(before.At(from), from, before.Occupied()),
		reach: chess.Attacks(after.At(to), to, after.Occupied()),
		risk:  risk(&after, to),
		rows:  rows,
	}
	g.setting()
	g.path()
	g.placement()
	g.trade()
	g.defence()
	g.attack()
	g.kings()
	g.flow()
	return g.rows, g.size
}

func (g *glance) note(traits ...trait) {
	for _, t := range traits {
		g.rows = append(g.rows, uint16(g.size+t.kind))
		g.size += t.kinds
	}
}

// stake sorts an amount of material into nothing, a pawn, a little more, a piece, a rook or a queen.
func stake(pawns int) trait { return band(pawns, 1, 2, 3, 4, 6) }

func roleOrNone(role chess.Role) trait { return within(role, chess.NoRole, chess.King) }

func (g *glance) standing() trait { return band(g.lead, -4, -1, 2, 5) }

// setting is the state of the game, which colours everything else.
func (g *glance) setting() {
	g.note(
		g.mover.by(g.phase),
		g.mover.by(whether(g.before.InCheck())),
		stake(g.threats.worst),
		stake(g.loot.worst),
	)
}

// path is the move's geometry. Long moves backwards are the ones that people miss.
func (g *glance) path() {
	square := func(s chess.Square) trait {
		return within(rankFor(g.us, s), 0, 7).by(within(min(s.File(), 7-s.File()), 0, 3))
	}
	onKingsWing := (g.to.File() >= 4) == (g.before.King(g.us).File() >= 4)
	g.note(
		g.mover.by(square(g.from)),
		g.mover.by(square(g.to)),
		g.mover.by(g.phase).by(within(rankFor(g.us, g.to), 0, 7)),
		g.mover.by(g.phase).by(within(min(g.to.File(), 7-g.to.File()), 0, 3)).by(whether(onKingsWing)),
		g.mover.by(g.phase).by(within(rankFor(g.us, g.from), 0, 2)),
		g.mover.by(within(rankFor(g.us, g.to)-rankFor(g.us, g.from), -1, 1)).by(within(distance(g.from, g.to), 1, 4)),
		whether(g.to.File() >= 4).when(g.move.IsCastling()),
		whether(g.move.Promotion() == chess.Queen).when(g.move.Promotion() != chess.NoRole),
		g.mover.by(whether(g.before.Castling() != g.after.Castling() && !g.move.IsCastling())),
	)
}

// placement is whether the piece stands better than it did.
func (g *glance) placement() {
	ours, theirs := g.after.Pieces(g.us, chess.Pawn), g.after.Pieces(g.them, chess.Pawn)
	openness := func(s chess.Square) trait {
		return whether(fileOf(s)&ours&^g.to.Bitboard() == 0).by(whether(fileOf(s)&theirs == 0))
	}
	scope := (g.reach &^ g.after.ByColor(g.us)).Count() - (g.left &^ g.before.ByColor(g.us)).Count()
	passed := g.role == chess.Pawn && isPassed(g.after, g.us, g.to)
	g.note(
		g.mover.by(band(scope, -4, -1, 1, 3, 6)),
		g.mover.by(openness(g.to)),
		g.mover.by(openness(g.from)).when(g.from.File() != g.to.File()),
		g.mover.by(whether(chess.PawnAttacks(g.them, g.to)&ours != 0)).by(whether(chess.PawnAttacks(g.them, g.from)&ours != 0)),
		g.phase.by(within(rankFor(g.us, g.to), 3, 6)).when(passed),
		g.mover.by(within(g.nearestPawn(g.to)-g.nearestPawn(g.from), -1, 1)).when(g.phase.kind == 0),
	)
}

// nearestPawn is the distance to an enemy pawn, which is what draws a piece in an ending.
func (g *glance) nearestPawn(from chess.Square) int {
	nearest := 8
	for pawn := range g.before.Pieces(g.them, chess.Pawn).All() {
		nearest = min(nearest, distance(from, pawn))
	}
	return nearest
}

// trade is what the move takes, and what it offers in return.
func (g *glance) trade() {
	takes := g.prey != chess.NoRole
	gain := worth[g.prey] - g.risk
	guards := g.after.Attackers(g.to, g.after.Occupied())
	attacker, _ := cheapest(g.after, guards&g.after.ByColor(g.them))
	lightest, _ := cheapest(g.before, g.before.Attackers(g.to, g.before.Occupied())&g.before.ByColor(g.us))
	g.note(
		g.mover.by(roleOrNone(g.prey)),
		band(gain, -5, -3, -2, -1, 0, 1, 2, 3, 5).by(whether(takes)),
		g.mover.by(roleOrNone(attacker)).by(whether(guards&g.after.ByColor(g.us) != 0)),
		within(gain, -1, 1).by(g.standing()).when(takes),
		whether(g.role == lightest).by(whether(gain >= g.loot.worst)).when(takes),
	)
}

// defence is how the move meets threats, and what it leaves hanging.
func (g *glance) defence() {
	hanging := dangerTo(g.after, g.after.ByColor(g.us)&^g.to.Bitboard())
	guards := g.before.Attackers(g.from, g.before.Occupied())
	attacker, _ := cheapest(g.before, guards&g.before.ByColor(g.them))
	afar := band(closestAttack(g.after, g.them, hanging.gravest), 2, 3)
	g.note(
		stake(risk(g.before, g.from)).by(whether(g.risk > 0)),
		g.mover.by(roleOrNone(attacker)).by(whether(guards&g.before.ByColor(g.us) != 0)),
		stake(g.threats.worst).by(stake(hanging.worst)),
		band(worth[g.prey]-max(g.risk, hanging.worst), -5, -3, -2, -1, 0, 1, 2, 3, 5),
		// A danger is easier to overlook if it is new, or comes from afar.
		whether(g.threats.pieces&hanging.gravest != 0).by(afar).when(hanging.worst > 0),
		g.mover.by(whether(g.reach&^g.left&g.threats.pieces != 0)),
		g.mover.by(whether(g.shields(g.before, g.from))).by(whether(g.shields(g.after, g.to))),
	)
}

// shields reports whether our piece on the square is pinned to a dearer one.
func (g *glance) shields(pos *chess.Position, square chess.Square) bool {
	sliders := pos.ByRole(chess.Bishop) | pos.ByRole(chess.Rook) | pos.ByRole(chess.Queen)
	for slider := range (pos.Attackers(square, pos.Occupied()) & sliders & pos.ByColor(g.them)).All() {
		if pinned(pos, slider).Has(square) {
			return true
		}
	}
	return false
}

// attack is what the move threatens.
func (g *glance) attack() {
	enemies := g.after.ByColor(g.them)
	fresh := dangerTo(g.after, enemies&^g.loot.pieces)
	safe := whether(g.risk == 0)
	g.note(
		stake(fresh.worst).by(safe).by(whether(g.reach&fresh.gravest != 0)),
		within(fresh.pieces.Count()+g.after.Checkers().Count(), 0, 2).by(safe),
		g.mover.by(roleOrNone(dearest(g.after, g.reach&^g.left&enemies))),
		roleOrNone(dearest(g.after, pinned(g.after, g.to))).by(safe),
	)
}

// kings is checks and mates, given and allowed.
func (g *glance) kings() {
	var buffer [chess.MaxMoves]chess.Move
	replies := g.after.AppendMoves(buffer[:0])
	check := g.after.InCheck()
	allowsMate, allowsChecks := forcingMoves(g.after, replies)
	threatensMate := false
	if !check {
		passed := g.after.After(chess.NullMove)
		threatensMate, _ = forcingMoves(&passed, passed.AppendMoves(replies[len(replies):]))
	}
	king := g.after.King(g.them)
	zone := chess.KingAttacks(king)
	g.note(
		whether(check).when(len(replies) == 0),
		band(len(replies), 2, 3, 5).by(whether(g.risk == 0)).by(whether(g.reach.Has(king))).when(check),
		whether(allowsMate),
		within(allowsChecks, 0, 2).by(g.phase),
		whether(threatensMate).by(whether(g.risk == 0)),
		g.mover.by(within((g.reach&zone).Count()-(g.left&zone).Count(), -1, 2)),
		g.mover.by(g.phase).by(within(distance(g.to, king)-distance(g.from, king), -1, 1)),
		g.mover.by(band(distance(g.to, king), 3, 4, 5)),
		g.mover.by(band(distance(g.from, g.before.King(g.us)), 2, 3)),
	)
}

// flow is how the move follows on from the last two. Attention stays where the play is.
func (g *glance) flow() {
	theirs, own := destination(g.theirMove), destination(g.ownMove)
	answering, continuing := g.theirMove != chess.NoMove, g.ownMove != chess.NoMove
	provoked := chess.Attacks(g.before.At(theirs), theirs, g.before.Occupied())
	takes := whether(g.prey != chess.NoRole)
	g.note(
		within(distance(g.to, theirs), 0, 4).by(takes).by(whether(g.justLost != chess.NoRole)).when(answering),
		whether(provoked.Has(g.from)).by(whether(g.threats.pieces.Has(g.from))).when(answering),
		whether(g.reach.Has(theirs)).by(whether(g.risk == 0)).when(answering),
		g.mover.by(whether(g.to == g.ownMove.From())).when(continuing && g.from == own),
		within(distance(g.to, own), 0, 3).by(takes).when(continuing),
		// A move that the last one made way for is often the point of it.
		g.mover.when(continuing && (chess.Between(g.from, g.to)|g.to.Bitboard()).Has(g.ownMove.From())),
		g.standing().when(slices.Contains(g.earlier, g.after.Hash())),
	)
}
