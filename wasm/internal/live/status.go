package live

import (
	"strconv"
	"strings"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/live/protocol"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/speech"
)

// Playing reports whether the person has a seat.
func (t *Table) Playing() bool { return t.Role() != protocol.Watcher }

// ToMove reports whether a friend is waiting for the person's move.
func (t *Table) ToMove() bool {
	return t.Ready() && !t.Game.Over() && t.Game.Turn() == t.Side() && (t.Seated() || t.Role() == protocol.Guest)
}

// Friend is what to call the other player at the start of a sentence.
func (t *Table) Friend() msg.Message { return t.title(t.Side().Other()) }

func (t *Table) title(side chess.Color) msg.Message {
	switch {
	case t.Playing() && side == t.Side():
		return msg.New("player.you")
	case t.Name(side) != "":
		return msg.Text(t.Name(side))
	case t.Playing():
		return msg.New("link.friend")
	}
	return speech.Side(side)
}

// Asked is the act by which the friend is asking for something, or zero.
func (t *Table) Asked() protocol.Kind {
	switch g, friend := t.Game, t.Side().Other(); {
	case !t.Playing():
	case g.Rematch[friend]:
		return protocol.OffersRematch
	case g.TakeBack[friend]:
		return protocol.AsksTakeBack
	case g.OffersDraw(friend):
		return protocol.OffersDraw
	}
	return 0
}

// Request words what the friend is asking for, if anything.
func (t *Table) Request() msg.Message {
	switch t.Asked() {
	case protocol.OffersRematch:
		return msg.New("live.asks-rematch", "name", t.Friend())
	case protocol.AsksTakeBack:
		return msg.New("live.asks-take-back", "name", t.Friend())
	case protocol.OffersDraw:
		return msg.New("play.draw-offered", "name", t.Friend())
	default:
		return msg.Message{}
	}
}

// Pending words an offer that stands, unless the status has it.
func (t *Table) Pending() msg.Message {
	switch g, side := t.Game, t.Side(); {
	case !t.Playing():
	case t.Asked() == protocol.OffersRematch:
		return t.Request()
	case g.Rematch[side]:
		return msg.New("live.offered-rematch")
	case g.TakeBack[side]:
		return msg.New("live.asked-take-back")
	case g.OffersDraw(side):
		return msg.New("live.offered-draw")
	}
	return msg.Message{}
}

// Score is the tally of the rematches so far. It is empty in the first game.
func (t *Table) Score() msg.Message {
	if t.Round == 0 {
		return msg.Message{}
	}
	near, far := t.Side(), t.Side().Other()
	return msg.New("live.score", "near", t.title(near), "near_points", points(t.HalfPoints(near)), "far", t.title(far), "far_points", points(t.HalfPoints(far)))
}

func points(halves int) string {
	if halves%2 == 0 {
		return strconv.Itoa(halves / 2)
	}
	return strings.TrimPrefix(strconv.Itoa(halves/2), "0") + "½"
}

// Status is the state of things in a sentence. It is empty where that of any other game will do.
func (t *Table) Status(env *activity.Env) msg.Message {
	g, now := t.Game, env.Time.Now()
	position := g.End.Position()
	switch {
	case g.Aborted:
		return msg.New("live.aborted")
	case g.Abandoned:
		return msg.New("live.abandoned", "white_wins", g.Outcome.Result == chess.WhiteWins, "drawn", g.Outcome.Result == chess.Draw)
	case g.Over():
		return msg.Message{}
	case !t.Connected(now):
		return msg.New("live.connecting", "again", t.line.workedAt != 0)
	case !t.Playing():
		return msg.Join(msg.New("live.watching"), speech.Turn(&position))
	case t.Can(protocol.ClaimsAbsence, now):
		return msg.New("live.gone", "name", t.Friend())
	case t.Asked() != 0:
		return t.Request()
	case t.Distrusts:
		return msg.New("live.distrusted", "name", t.Friend())
	case t.Role() == protocol.Host && !t.Seated():
		return msg.New("live.waiting-for-guest")
	case !t.Ready():
		return msg.New("live.waiting-for-host")
	case t.ToMove():
		return msg.Message{}
	case !t.Present(t.Side().Other(), now):
		return msg.New("live.away", "name", t.Friend(), "timed", t.Clock.Timed())
	}
	return msg.New("play.thinking", "name", t.Friend())
}
