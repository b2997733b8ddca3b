package pgn

import (
	"strings"

	"github.com/tabiya/tabiya/chess"
)

// PGN has no escapes in comments. So that any text survives, a closing brace and
// a would-be command or marker are written with full-width lookalikes and read back.
const (
	escapedBrace   = "｝"
	escapedCommand = "[％"
	escapedDiagram = "[＃]"
	escapedMarker  = "@＠"
	// diagramMark asks for a diagram in print. It is kept with the commands.
	diagramMark, diagramCommand = "[#]", "[%#]"
	// hardBreak, a space of no width, ends a line whose break belongs to the
	// text. Any other single break is only where a writer wrapped the line.
	hardBreak = "\u200b"
	// introMarker opens a comment about the next move, where its place does not show that.
	introMarker = "[%intro]"
)

// notes puts comments on nodes. Further pieces for a field that is already set
// wait until the end, since joining them one by one would take quadratic time.
type notes struct {
	pieces map[*string][]string
}

func (n *notes) add(field *string, text string) {
	if *field == "" {
		*field = text
		return
	}
	if n.pieces == nil {
		n.pieces = map[*string][]string{}
	}
	n.pieces[field] = append(n.pieces[field], text)
}

func (n *notes) finish() {
	for field, pieces := range n.pieces {
		*field += " " + strings.Join(pieces, " ")
	}
}

// read applies a comment's commands to a node, and returns its words.
func (n *notes) read(node *chess.Node, raw string) string {
	raw = strings.ReplaceAll(dropMarkers(blankControls(raw)), diagramMark, diagramCommand)
	var words []byte
	for {
		before, command, after, found := cutCommand(raw)
		if !found {
			break
		}
		if !applyCommand(node, command) {
			n.add(&node.Commands, strings.ReplaceAll(tidyCommand(command), escapedBrace, "}"))
		}
		if raw = after; strings.TrimLeft(after, " \n") != after {
			before = strings.TrimRight(before, " \n") // The space on one side is enough.
		}
		if len(words) > 0 || strings.TrimSpace(before) != "" {
			words = append(words, before...)
		}
	}
	if words != nil {
		raw = string(append(words, raw...))
	}
	text := unwrap(strings.TrimSpace(raw))
	for i := 0; i < len(escapes) && text != ""; i++ {
		text = strings.ReplaceAll(text, escapes[i][1], escapes[i][0])
	}
	return text
}

var escapes = [...][2]string{{"}", escapedBrace}, {"[%", escapedCommand}, {diagramMark, escapedDiagram}, {"@@", escapedMarker}}

// dropMarkers turns Chessable's markers, such as "@@StartBracket@@", into what they stand for.
func dropMarkers(text string) string {
	if !strings.Contains(text, "@@") {
		return text
	}
	var plain []byte
	for {
		before, rest, found := strings.Cut(text, "@@")
		plain = append(plain, before...)
		if !found {
			return string(plain)
		}
		name, after := cutAlphanumeric(rest)
		after, closed := strings.CutPrefix(after, "@@")
		if !closed || !strings.Contains(name, "Start") && !strings.Contains(name, "End") {
			plain, text = append(plain, '@'), text[len(before)+1:]
			continue
		}
		text = after
		switch name {
		case "StartBracket":
			plain = append(plain, '(')
		case "EndBracket":
			plain = append(plain, ')')
		case "StartSquare":
			plain = append(plain, '[')
		case "EndSquare":
			plain = append(plain, ']')
		case "HeaderEnd", "StartBlockQuote", "EndBlockQuote":
			plain = append(plain, "\n\n"...)
		case "StartFEN": // The position for a line in the text, which is no prose.
			text = text[max(strings.IndexByte(text, '@'), 0):]
		}
	}
}

// unquote takes a mail's ">" off the lines of a comment, if the game is quoted.
func unquote(comment string, quoted bool) string {
	if !quoted {
		return comment
	}
	lines := strings.Split(comment, "\n")
	for i := 1; i < len(lines); i++ {
		lines[i] = strings.TrimLeft(lines[i], "> ")
	}
	return strings.Join(lines, "\n")
}

// cutCommand finds the first "[%name value]" and returns what is inside it.
func cutCommand(text string) (before, command, after string, found bool) {
	if before, after, found = strings.Cut(text, "[%"); found {
		command, after, found = strings.Cut(after, "]")
	}
	return before, command, after, found
}

// tidyCommand returns a command in its brackets, on one line.
func tidyCommand(command string) string {
	return strings.ReplaceAll("[%"+strings.Join(strings.Fields(blankControls(command)), " ")+"]", diagramCommand, diagramMark)
}

// blankControls puts a space for each control character, which PGN forbids.
func blankControls(text string) string {
	var blanked []byte
	for i := range len(text) {
		if c := text[i]; c < ' ' && c != '\n' && c != '\t' {
			if blanked == nil {
				blanked = []byte(text)
			}
			blanked[i] = ' '
		}
	}
	if blanked == nil {
		return text
	}
	return string(blanked)
}

// unwrap joins the lines of a comment, keeping empty lines and hard breaks.
func unwrap(text string) string {
	if !strings.Contains(text, "\n") && !strings.Contains(text, hardBreak) {
		return text
	}
	var joined strings.Builder
	broken := false
	for line := range strings.SplitSeq(text, "\n") {
		words := strings.TrimRight(strings.ReplaceAll(line, hardBreak, ""), " \t")
		switch {
		case joined.Len() == 0:
		case broken || words == "":
			joined.WriteByte('\n')
			words = strings.TrimPrefix(words, " ")
		default:
			joined.WriteByte(' ')
			words = strings.TrimLeft(words, " \t")
		}
		joined.WriteString(words)
		broken = words == "" || strings.HasSuffix(strings.TrimRight(line, " \t"), hardBreak)
	}
	return strings.TrimSpace(joined.String())
}

// escapeComment makes text safe between braces, with no space at the end of any line.
func escapeComment(text string) string {
	if text == "" {
		return ""
	}
	text = strings.ReplaceAll(strings.ToValidUTF8(text, "\ufffd"), "\r\n", "\n")
	text = blankControls(strings.ReplaceAll(strings.ReplaceAll(text, "\r", "\n"), hardBreak, ""))
	lines := strings.Split(strings.TrimSpace(text), "\n")
	for i, line := range lines {
		lines[i] = strings.TrimRight(line, " \t")
	}
	text = strings.Join(lines, "\n")
	for _, escape := range escapes {
		text = strings.ReplaceAll(text, escape[0], escape[1])
	}
	return text
}
