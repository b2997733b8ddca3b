package app

import (
	"encoding/base64"
	"slices"
	"strconv"
	"strings"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/store"
)

// view is what may change in a snapshot while its game does not.
type view struct {
	orientation chess.Color
	setup       chess.Setup
	drill       *chess.Node
	parked      *store.Document
}

func (a *App) view() view {
	v := view{orientation: a.Orientation, parked: a.saves.parked}
	if a.Editor != nil {
		v.setup = a.Editor.Setup
	} else if a.Drill != nil {
		v.drill = a.Drill.node
	}
	return v
}

// snapshot is all that it takes to bring the board back: the open game, how it
// was being looked at, and the game that was parked.
func (a *App) snapshot() *store.Document {
	d := a.checkpoint()
	d.Add("markup", a.Options.markup())
	d.AddBool("loading", a.loading.markup)
	d.Add("mode", string(a.loadingMode()))
	d.Add("orientation", a.Orientation.String())
	d.Add("cursor", route(a.session.cursor))
	if a.Editor != nil {
		d.Add("setup", a.Editor.Setup.FEN())
		d.AddBool("setup-chess960", a.Editor.Setup.Chess960)
	}
	if a.puzzling() {
		var tried []string
		for _, node := range a.Drill.game.MainLine() {
			tried = append(tried, node.SAN())
		}
		d.Add("tried", strings.Join(tried, " "))
		d.AddBool("revealed", a.Drill.State == Revealing || a.Drill.State == Revealed)
	}
	if a.saves.parked != nil {
		d.Add("parked", base64.RawURLEncoding.EncodeToString([]byte(a.saves.parked.Encode())))
	}
	return d
}

// openSnapshot is the inverse of snapshot.
func (a *App) openSnapshot(d *store.Document) (opened bool) {
	s, err := readCheckpoint(d)
	if err != nil {
		return false
	}
	a.open(s, Mode(d.Get("mode")))
	a.loading.markup = d.Bool("loading")
	s.cursor = follow(s.game.Root(), d.Get("cursor"))
	if a.Orientation = chess.White; d.Get("orientation") == "black" {
		a.Orientation = chess.Black
	}
	if s.match != nil {
		s.match.turned = s.end
	}
	if setup, err := chess.ParseSetup(d.Get("setup")); err == nil && a.Editor != nil {
		setup.Chess960 = d.Bool("setup-chess960")
		a.Editor.Load(setup)
	}
	if a.Drill != nil {
		a.Drill.replay(d.Get("tried"), d.Bool("revealed"))
	}
	parked, _ := base64.RawURLEncoding.DecodeString(d.Get("parked"))
	a.saves.parked, _ = store.Decode(string(parked))
	return true
}

// route says how to find node in a copy of its game: its ply, then "ply:index"
// for each move on the way that is not its parent's first, from the last back.
func route(node *chess.Node) string {
	words := []string{strconv.Itoa(node.Ply())}
	for ; node.Parent() != nil; node = node.Parent() {
		if index := slices.Index(node.Parent().Children(), node); index > 0 {
			words = append(words, strconv.Itoa(node.Ply())+":"+strconv.Itoa(index))
		}
	}
	return strings.Join(words, " ")
}

// follow goes along a route from the root, as far as it leads.
func follow(node *chess.Node, route string) *chess.Node {
	numberAfter := func(label string) int {
		_, rest, _ := strings.Cut(" "+route, label)
		digits, _, _ := strings.Cut(rest, " ")
		n, _ := strconv.Atoi(digits)
		return max(n, 0)
	}
	for ply := range numberAfter(" ") {
		index := numberAfter(" " + strconv.Itoa(ply+1) + ":")
		if index >= len(node.Children()) {
			break
		}
		node = node.Children()[index]
	}
	return node
}
