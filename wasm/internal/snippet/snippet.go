// Package snippet works out the element that puts what is on the board into another page.
package snippet

import (
	"slices"
	"strconv"
	"strings"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/chess/pgn"
	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/match"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/settings"
)

// A Builder is the dialog in which a person shapes it.
type Builder struct {
	Mode activity.Mode
	// Iframe chooses the form that needs no script, and Bare leaves out the controls.
	Iframe, Bare bool
	// Whole takes all the games of the file, and Here opens at the move that is shown.
	Whole, Here bool
	Theme       string
	// Result is how the copying went.
	Result msg.Message

	env   *activity.Env
	games []*chess.Game
	index int
}

// New starts on the likeliest use of the board, whose game is at index among games.
func New(env *activity.Env, games []*chess.Game, index int) *Builder {
	b := &Builder{env: env, games: games, index: index, Whole: len(games) > 1, Theme: "auto"}
	modes := b.Modes()
	b.Mode = modes[0]
	if kind := env.Kind(); slices.Contains(modes, kind.Mode) && (kind.Fixed || b.Mode != activity.Viewer) {
		b.Mode = kind.Mode
	}
	return b
}

// OffersWhole reports whether there are other games to take. Whole games make no set of puzzles.
func (b *Builder) OffersWhole() bool {
	posed := b.env.Session().Game().Tags.Get("FEN") != "" || b.env.Kind().Poses
	return len(b.games) > 1 && (b.Mode == activity.Viewer || b.Mode == activity.Puzzle && posed)
}

// OffersHere reports whether the move shown is one that the ply attribute can name.
func (b *Builder) OffersHere() bool {
	s := b.env.Session()
	return b.Mode == activity.Viewer && s.At(s.Cursor.Ply()) == s.Cursor
}

// Modes lists those that suit what is on the board.
func (b *Builder) Modes() (modes []activity.Mode) {
	scene := b.env.Scene()
	if scene.Node != nil && b.env.Session().End().Ply() > 0 {
		modes = append(modes, activity.Viewer)
		if b.question().Next() != nil {
			modes = append(modes, activity.Puzzle)
		}
	}
	modes = append(modes, activity.Diagram)
	if position, err := scene.Position(); err == nil && len(position.Moves()) > 0 {
		modes = append(modes, activity.Play, activity.Analysis)
	}
	return modes
}

// question is where a puzzle would start: at the move shown, unless the game is one already.
func (b *Builder) question() *chess.Node {
	s := b.env.Session()
	if s.Cursor.Next() == nil && s.Game().Tags.Get("FEN") != "" || b.env.Kind().Mode == activity.Puzzle {
		return s.Game().Root()
	}
	return s.Cursor
}

// An Element is a tabiya-board.
type Element struct {
	Attributes [][2]string
	Text       string
}

func (e *Element) set(name, value string, needed bool) {
	if needed {
		e.Attributes = append(e.Attributes, [2]string{name, value})
	}
}

// Element is the one that has been asked for.
func (b *Builder) Element() (e Element) {
	s, here := b.env.Session(), b.Here && b.OffersHere()
	e.set("mode", string(b.Mode), b.Mode != activity.Play)
	switch {
	case b.Mode != activity.Viewer && b.Mode != activity.Puzzle:
		b.position(&e)
	case b.Whole && b.OffersWhole():
		for _, game := range b.games {
			e.Text += pgn.Format(game) + "\n"
		}
		e.set("game", strconv.Itoa(b.index), here && b.index > 0)
	case b.Mode == activity.Puzzle:
		e.Text = pgn.Format(excerpt(b.question()))
	default:
		e.Text = s.PGN()
	}
	e.Text = strings.TrimSpace(e.Text)
	e.set("ply", strconv.Itoa(s.Cursor.Ply()), here)
	e.set("orientation", "black", b.env.Orientation() == chess.Black && b.Mode != activity.Puzzle)
	e.set("controls", "none", b.Bare && b.Mode != activity.Diagram)
	e.set("theme", b.Theme, b.Theme != "auto" && b.Mode != activity.Diagram)
	// An owner's folder can be found from another site only by its full address.
	pieces := b.env.Pieces()
	e.set("pieces", pieces, slices.Index(settings.PieceSets, pieces) > 0 || strings.Contains(pieces, "//"))
	return e
}

func (b *Builder) position(e *Element) {
	scene := b.env.Scene()
	position, illegal := scene.Position()
	e.set("fen", scene.FEN(), position != chess.Start())
	e.set("variant", "chess960", illegal == nil && position.Chess960())
	if b.Mode == activity.Play {
		b.players(e)
	}
	if b.env.Kind().Mode == activity.Analysis {
		scene.Shapes = scene.Node.Shapes // without the engine's
	}
	var shapes []string
	for _, shape := range slices.Concat(scene.Shapes, b.env.Options.Shapes) {
		text := "GRYB"[shape.Brush:shape.Brush+1] + shape.From.String()
		if shape.To != shape.From {
			text += shape.To.String()
		}
		shapes = append(shapes, text)
	}
	e.set("shapes", strings.Join(shapes, ","), b.Mode == activity.Diagram && shapes != nil)
}

// players are those of the game being played, or else a person at the bottom against the computer.
func (b *Builder) players(e *Element) {
	terms := b.env.Options.Terms
	terms.Seats[b.env.Orientation()], terms.Seats[b.env.Orientation().Other()] = match.Person, match.Computer
	if m := match.Of(b.env.Session()); m != nil && b.env.Kind().Plays {
		terms = m.AtOneBoard()
	}
	e.set("white", string(terms.Seats[chess.White]), true)
	e.set("black", string(terms.Seats[chess.Black]), true)
	e.set("opponent", terms.Character, terms.Character != "")
	e.set("level", terms.Level.String(), terms.Character == "")
	e.set("clock", terms.Clock.String(), terms.Clock.Timed())
}

// excerpt is the tree under node, with its notes, as a game of its own.
func excerpt(node *chess.Node) *chess.Game {
	game := chess.NewGame(node.Position())
	graft(game.Root(), node)
	if node.Parent() != nil { // they were about the move that led here
		game.Root().Comment, game.Root().Shapes = "", nil
	}
	game.Root().NAGs = nil
	return game
}

func graft(to, from *chess.Node) {
	to.Comment, to.NAGs, to.Shapes = from.Comment, from.NAGs, from.Shapes
	for _, child := range from.Children() {
		copied, _ := to.Add(child.Move()) // it was legal the first time
		graft(copied, child)
	}
}
