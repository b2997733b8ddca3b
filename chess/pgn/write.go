package pgn

import (
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/tabiya/tabiya/chess"
)

// Format returns a game in the export format, ending in one newline.
func Format(g *chess.Game) string {
	var w writer
	result := resultOf(g)
	w.tags(g, result)
	w.comment(g.Root(), g.Root().Intro)
	if first := g.Root().Next(); first != nil {
		w.line(first, g.Root().Position())
	}
	w.word(result)
	w.endLine()
	return w.out.String()
}

// Write writes a game as [Format] does, and then an empty line, so that the next may follow.
func Write(out io.Writer, g *chess.Game) error {
	_, err := io.WriteString(out, Format(g)+"\n")
	return err
}

// resultOf returns the result to write. A recorded one is kept unless the board
// shows mate or stalemate, since the other automatic draws have not always been law.
func resultOf(g *chess.Game) string {
	outcome := g.Outcome()
	recorded := parseResult(g.Tags.Get("Result"))
	if recorded != chess.NoResult && outcome.Reason != chess.Checkmate && outcome.Reason != chess.Stalemate {
		return recorded.String()
	}
	return outcome.Result.String()
}

// writer writes one game.
type writer struct{ layout }

func (w *writer) tags(g *chess.Game, result string) {
	tags, start := slices.Clone(g.Tags), g.Root().Position()
	for i := range tags {
		tags[i].Name = legalName(tags[i].Name)
	}
	tags.Set("Result", result)
	describeStart(&tags, &start)
	standardTermination(&tags, g.Outcome())
	for _, name := range familiarNames[:rosterSize] {
		switch i := slices.IndexFunc(tags, func(t chess.Tag) bool { return t.Name == name }); {
		case i >= 0:
			w.tag(name, tags[i].Value)
		case name == "Date":
			w.tag(name, "????.??.??")
		default:
			w.tag(name, "?")
		}
	}
	slices.SortStableFunc(tags, func(a, b chess.Tag) int { return strings.Compare(a.Name, b.Name) })
	for _, tag := range tags {
		if !slices.Contains(familiarNames[:rosterSize], tag.Name) {
			w.tag(tag.Name, tag.Value)
		}
	}
	w.out.WriteByte('\n')
}

// standardTermination leaves Termination one of the standard's values, and moves
// any other to the tag in which [chess.Game.Outcome] looks next.
func standardTermination(tags *chess.Tags, outcome chess.Outcome) {
	const detailsTag = "TerminationDetails"
	said, details := tags.Get("Termination"), tags.Get(detailsTag)
	value := strings.ToLower(said)
	switch value {
	case "abandoned", "adjudication", "death", "emergency", "normal", "rules infraction", "time forfeit", "unterminated":
		tags.Delete("Termination")
		tags.Set("Termination", value)
		return
	}
	tags.Delete("Termination")
	if said == "" {
		return
	}
	tags.Set(detailsTag, strings.TrimPrefix(details+"; "+said, "; "))
	switch {
	case outcome.Reason == chess.Timeout:
		tags.Set("Termination", "time forfeit")
	case strings.HasSuffix(value, "abandoned"):
		tags.Set("Termination", "abandoned")
	case outcome.Over() && outcome.Reason != chess.Recorded:
		tags.Set("Termination", "normal")
	}
}

// legalName returns a tag's name with "_" for whatever the standard forbids in one.
func legalName(name string) string {
	if familiar := familiarName(name); familiar != "" {
		return familiar
	}
	if name == "" || !isLetter(name[0]) && !isDigit(name[0]) {
		name = "X" + name
	}
	return strings.Map(func(r rune) rune {
		if r > '~' || !isLetter(byte(r)) && !isDigit(byte(r)) {
			return '_'
		}
		return r
	}, name)
}

func (w *writer) tag(name, value string) {
	w.out.WriteString("[" + name + ` "`)
	for _, r := range value {
		if r == '"' || r == '\\' {
			w.out.WriteByte('\\')
		}
		w.out.WriteRune(max(r, ' '))
	}
	w.out.WriteString("\"]\n")
}

// line writes the moves from n on, given the position before it. It calls itself
// for each variation, so its depth is their nesting and not their length.
func (w *writer) line(n *chess.Node, p chess.Position) {
	for needsNumber, branched := true, false; n != nil; n = n.Next() {
		siblings := n.Parent().Children()
		continues := siblings[0] == n
		if intro := escapeComment(n.Intro); intro != "" {
			if continues && !branched {
				intro = introMarker + " " + intro
			}
			w.braces(nil, intro)
			needsNumber = true
		}
		w.move(n, &p, needsNumber)
		branched = continues && len(siblings) > 1
		needsNumber = w.comment(n, "") || branched
		for i := 1; branched && i < len(siblings); i++ {
			w.open('(')
			w.line(siblings[i], p)
			w.close(')')
		}
		if afterword := escapeComment(n.Afterword); afterword != "" {
			w.braces(nil, afterword)
			needsNumber = true
		}
		p.Make(n.Move())
	}
}

func (w *writer) move(n *chess.Node, before *chess.Position, needsNumber bool) {
	switch san := before.SAN(n.Move()); {
	case before.Turn() == chess.White:
		w.word(strconv.Itoa(before.FullMove()) + ". " + san)
	case needsNumber:
		w.word(strconv.Itoa(before.FullMove()) + "... " + san)
	default:
		w.word(san)
	}
	for _, nag := range n.NAGs {
		w.word("$" + strconv.Itoa(int(nag)))
	}
}

// comment writes what follows a move in braces, and reports whether there was any.
func (w *writer) comment(n *chess.Node, preface string) bool {
	commands, text := commandsOf(n), escapeComment(n.Comment)
	for rest := strings.ReplaceAll(n.Commands, diagramMark, diagramCommand); ; {
		_, command, after, found := cutCommand(rest)
		if !found {
			break
		}
		commands, rest = append(commands, strings.ReplaceAll(tidyCommand(command), "}", escapedBrace)), after
	}
	if preface != "" {
		text = escapeComment(preface + " " + n.Comment)
	}
	if commands == nil && text == "" {
		return false
	}
	w.braces(commands, text)
	return true
}

func (w *writer) braces(commands []string, text string) {
	w.open('{')
	for _, command := range commands {
		w.word(command)
	}
	w.prose(text)
	w.close('}')
}
