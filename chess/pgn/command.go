package pgn

import (
	"strconv"
	"strings"
	"time"
	"unicode"

	"github.com/tabiya/tabiya/chess"
)

// brushLetters holds the letter of each chess.Brush.
const brushLetters = "GRYB"

// applyCommand records a command such as "clk 0:05:00" on a node. It reports
// false for one that it does not know, cannot read, or has had already.
func applyCommand(n *chess.Node, command string) bool {
	command = strings.TrimSpace(command)
	end := strings.IndexFunc(command, unicode.IsSpace)
	if end < 0 {
		return command == "intro" // Anywhere but first in its comment, it means nothing.
	}
	switch name, value := command[:end], strings.TrimSpace(command[end:]); name {
	case "clk":
		left, ok := parseClock(value)
		if _, taken := n.Clock(); ok && !taken {
			n.SetClock(left)
			return true
		}
	case "eval":
		eval, ok := parseEval(value, n)
		if _, taken := n.Eval(); ok && !taken {
			n.SetEval(eval)
			return true
		}
	case "csl", "cal":
		if shapes, ok := parseShapes(value); ok {
			n.Shapes = append(n.Shapes, shapes...)
			return true
		}
	}
	return false
}

// commandsOf returns the commands that record a node's annotations.
func commandsOf(n *chess.Node) (commands []string) {
	if eval, ok := n.Eval(); ok {
		commands = append(commands, "[%eval "+formatEval(eval)+"]")
	}
	if left, ok := n.Clock(); ok {
		commands = append(commands, "[%clk "+formatClock(left)+"]")
	}
	if len(commands) > 1 { // The two are short, and read best on one line.
		commands = []string{strings.Join(commands, " ")}
	}
	commands = appendShapes(commands, n.Shapes, "csl")
	commands = appendShapes(commands, n.Shapes, "cal")
	return commands
}

// parseDecimal reads an unsigned number such as "2.5" in units of a thousandth.
func parseDecimal(text string) (thousandths int64, ok bool) {
	whole, fraction, _ := strings.Cut(text, ".")
	if len(whole) > 7 || whole == "" && fraction == "" {
		return 0, false
	}
	for i := range len(text) {
		if !isDigit(text[i]) && i != len(whole) {
			return 0, false
		}
	}
	for i := range len(whole) + 3 {
		thousandths *= 10
		if i < len(whole) {
			thousandths += int64(whole[i] - '0')
		} else if i-len(whole) < len(fraction) {
			thousandths += int64(fraction[i-len(whole)] - '0')
		}
	}
	return thousandths, true
}

// parseClock reads h:mm:ss, with or without the hours and a fraction of a second.
func parseClock(text string) (left time.Duration, ok bool) {
	const longest = 100_000 * time.Hour
	parts := 0
	for part := range strings.SplitSeq(text, ":") {
		milliseconds, ok := parseDecimal(part)
		if parts++; !ok || parts > 3 || left > longest/60 {
			return 0, false
		}
		left = left*60 + time.Duration(milliseconds)*time.Millisecond
	}
	return left, parts > 1 && left <= longest
}

func formatClock(left time.Duration) string {
	padded := func(n, limit time.Duration) string { return strconv.Itoa(int(n%limit + 1000))[1:] }
	text := strconv.Itoa(int(left/time.Hour)) + ":" + padded(left/time.Minute, 60)[1:] + ":" + padded(left/time.Second, 60)[1:]
	if fraction := strings.TrimRight(padded(left/time.Millisecond, 1000), "0"); fraction != "" {
		text += "." + fraction
	}
	return text
}

// parseEval reads pawns or "#" and moves to mate, and then perhaps a comma and a depth.
func parseEval(text string, n *chess.Node) (eval chess.Eval, ok bool) {
	text, depth, hasDepth := strings.Cut(text, ",")
	if hasDepth {
		plies, err := strconv.ParseUint(depth, 10, 16)
		if err != nil {
			return eval, false
		}
		eval.Depth = int(plies)
	}
	if moves, isMate := strings.CutPrefix(text, "#"); isMate {
		mate, err := strconv.ParseInt(moves, 10, 32)
		if eval.Mate = int(mate); mate == 0 {
			p := n.Position()
			eval.Winner = chess.Win(p.Turn().Other())
		}
		return eval, err == nil
	}
	pawns, negative := strings.CutPrefix(strings.TrimPrefix(text, "+"), "-")
	thousandths, ok := parseDecimal(pawns)
	if eval.Centipawns = int((thousandths + 5) / 10); negative {
		eval.Centipawns = -eval.Centipawns
	}
	return eval, ok
}

func formatEval(eval chess.Eval) (text string) {
	if eval.Mate != 0 || eval.Winner == chess.WhiteWins || eval.Winner == chess.BlackWins {
		text = "#" + strconv.Itoa(eval.Mate)
	} else {
		size := max(eval.Centipawns, -eval.Centipawns)
		if text = strconv.Itoa(size/100) + "." + strconv.Itoa(size%100 + 100)[1:]; eval.Centipawns < 0 {
			text = "-" + text
		}
	}
	if eval.Depth > 0 {
		text += "," + strconv.Itoa(eval.Depth)
	}
	return text
}

// parseShapes reads a list such as "Ge2e4,Rd5".
func parseShapes(list string) (shapes []chess.Shape, ok bool) {
	for item := range strings.SplitSeq(list, ",") {
		if item = strings.TrimSpace(item); len(item) != len("Ge2") && len(item) != len("Ge2e4") {
			return nil, false
		}
		brush := strings.IndexByte(brushLetters, item[0])
		from, fromErr := chess.ParseSquare(item[1:3])
		to, toErr := chess.ParseSquare(item[len(item)-2:])
		if brush < 0 || fromErr != nil || toErr != nil {
			return nil, false
		}
		shapes = append(shapes, chess.Shape{From: from, To: to, Brush: chess.Brush(brush)})
	}
	return shapes, true
}

// appendShapes adds the command "csl" for the marked squares or "cal" for the arrows.
func appendShapes(commands []string, shapes []chess.Shape, name string) []string {
	var items []string
	for _, shape := range shapes {
		switch item := string(brushLetters[shape.Brush&3]) + shape.From.String(); {
		case shape.From == shape.To && name == "csl":
			items = append(items, item)
		case shape.From != shape.To && name == "cal":
			items = append(items, item+shape.To.String())
		}
	}
	if items == nil {
		return commands
	}
	return append(commands, "[%"+name+" "+strings.Join(items, ",")+"]")
}
