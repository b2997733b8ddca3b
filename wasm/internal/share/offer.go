package share

import (
	"strings"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/link"
	"github.com/tabiya/tabiya/wasm/internal/movetext"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/session"
	"github.com/tabiya/tabiya/wasm/internal/store"
)

// An Offer is one of the links that could be made of what is on the board.
type Offer struct {
	Purpose link.Purpose
	// Label names it among the others. About says what will travel in it, and what will not.
	Label, About msg.Message
	// Write fills in the link's contents, and its view if that is not the board's side and no move.
	Write func(l *link.Link, contents *store.Document)
	// Taken, unless nil, is called when the person takes the link to send it.
	Taken func()
}

var errTooLong = msg.NewError("link.too-long")

// A Linker makes links. It remembers the last that it compressed, since Safari
// gives the clipboard only to a click that does not wait.
type Linker struct{ plain, deflated string }

// Fragment makes an offer's link, and calls done as an action, now or later.
func (k *Linker) Fragment(env *activity.Env, offer Offer, done func(fragment string, err error)) {
	l, contents := link.Link{Purpose: offer.Purpose, Side: env.Orientation()}, &store.Document{}
	offer.Write(&l, contents)
	plain := contents.Text()
	finish := func(data string, err error) {
		l.Data = data
		done(l.Fragment(), err)
	}
	switch {
	case len(plain) > link.MaxContents:
		done("", errTooLong)
	case !l.Purpose.Deflated():
		finish(plain, nil)
	case plain == k.plain:
		finish(k.deflated, nil)
	default:
		env.Compression.Deflate(plain, func(deflated string, err error) {
			if err == nil {
				k.plain, k.deflated = plain, deflated
			}
			finish(deflated, err)
		})
	}
}

// Offers lists the links that any board can make, the likeliest first. An illegal position has none.
func Offers(env *activity.Env) []Offer {
	scene, s := env.Scene(), env.Session()
	if _, err := scene.Position(); err != nil {
		return nil
	}
	switch {
	case len(scene.Solution) > 0:
		return []Offer{solve(movetext.Game(scene.Game.Root().Position(), scene.Solution).MainLine(), true), look(env)}
	case scene.Browsable && !scene.Live && solution(s) != nil:
		return []Offer{look(env), solve(solution(s), false)}
	}
	return []Offer{look(env)}
}

// A Sharer is a part of a session that goes along in a link to look at.
type Sharer interface {
	Share(contents *store.Document)
}

func look(env *activity.Env) Offer {
	scene, s := env.Scene(), env.Session()
	review, reviewed := session.Find[Sharer](s)
	own := scene.Game == nil && scene.Node != nil
	return Offer{
		Purpose: link.Look, Label: msg.New("link.look"), About: msg.New("link.about-look", "reviewed", own && reviewed, "live", scene.Live),
		Write: func(l *link.Link, contents *store.Document) {
			shown := s
			switch {
			case scene.Game != nil:
				shown = session.New(scene.Game)
			case scene.Node == nil: // a position that is being set up goes without the game that it came from
				position, _ := scene.Position()
				shown = session.New(chess.NewGame(position))
			case reviewed:
				review.Share(contents)
			}
			l.Route, contents.Body = shown.Route(), link.Pack(shown.Game())
		},
	}
}

// longestSolution is in plies. Nobody could guess the rest of a game, so of a longer line only the first move is asked.
const longestSolution = 9

// solution is what follows the position shown or, at the end of a line from a set-up position, that line.
func solution(s *session.Session) (line []*chess.Node) {
	start := s.Cursor
	if root := s.Game().Root(); s.AtEnd() && root.Position() != chess.Start() && start.Ply() <= longestSolution {
		start = root
	}
	for node := start.Next(); node != nil && node.Move() != chess.NullMove; node = node.Next() {
		if len(line) == longestSolution {
			return line[:1]
		}
		line = append(line, node)
	}
	return line
}

// solve names the moves that it will ask for, unless the person is still to find them too.
func solve(line []*chess.Node, secret bool) Offer {
	start, moves := line[0].Parent().Position(), make([]string, len(line))
	for i, node := range line {
		moves[i] = node.SAN()
	}
	about := msg.New("link.about-solve", "side", start.Turn(), "moves", (len(line)+1)/2, "secret", secret, "line", msg.SAN(strings.Join(moves, " ")))
	return Offer{
		Purpose: link.Solve, Label: msg.New("link.solve"), About: about,
		Write: func(l *link.Link, contents *store.Document) {
			puzzle := chess.NewGame(start)
			for _, node := range line {
				_, _ = puzzle.End().Add(node.Move()) // it was legal in the game
			}
			l.Side, contents.Body = start.Turn(), link.Pack(puzzle)
		},
	}
}
