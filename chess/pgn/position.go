package pgn

import (
	"cmp"
	"strings"

	"github.com/tabiya/tabiya/chess"
)

// The fields of a FEN.
const (
	boardField = iota
	turnField
	castlingField
	enPassantField
	halfMovesField
	fullMoveField
)

// position is a FEN as it was found in text. A field that was left out is empty.
type position struct {
	fields  [6]string
	variant string // named by a Lichess address
	length  int    // of the text up to its last field, or 0 if there is none
}

// cutPosition finds a FEN, sound or not, whose board starts in the first word of text.
func cutPosition(text string) (p position) {
	const longestAddress = 512
	end := wordLength(text[:min(len(text), longestAddress)])
	if word := text[:min(end+2, len(text))]; !strings.Contains(word, "/") && !strings.Contains(word, "%2") {
		return p
	}
	// Each stand-in is as long as what it replaces, so that offsets hold.
	text = text[:min(len(text), end+lookAhead)]
	for _, pair := range [...][2]string{
		{"%2F", " / "}, {"%2f", " / "}, {"%20", "   "}, {"+", " "}, {`\_`, "  "}, {"_", " "}, {",", " "}, {"\t", " "}, {">", " "},
		{"\u00a0", "  "}, {"–", "  -"}, {"—", "  -"},
	} {
		text = strings.ReplaceAll(text, pair[0], pair[1])
	}
	for start := 0; start < end; start++ {
		ranks, full, length := cutRanks(text[start:])
		start += length
		turn, _, _ := cutField(text[start:])
		// A date such as 17/8/26 has whole ranks too, so a board that is cut short must show more.
		cutShort := len(ranks) > 1 && full > 0 && (isTurn(turn) || full > 1 && isFullRank(ranks[0]) && !isNumber(ranks[0]))
		if full < 4 && !cutShort {
			continue
		}
		for folder := ""; len(ranks) > 8 && !isFullRank(ranks[0]); folder, ranks = ranks[0], ranks[1:] {
			if folder == "analysis" {
				p.variant = ranks[0]
			}
		}
		p.fields[boardField] = strings.Join(ranks, "/")
		p.length = start + p.readFields(text[start:])
		break
	}
	return p
}

// cutRanks reads words parted by slashes, and counts those that are whole ranks.
// A line may have been broken anywhere among them.
func cutRanks(text string) (ranks []string, full, length int) {
	for rest := text; rest != "" && isAlphanumeric(rest[0]); {
		rank, after := cutAlphanumeric(rest)
		more, afterMore := cutAlphanumeric(strings.TrimLeft(after, " \n"))
		if !isFullRank(rank) && len(ranks) > 0 && isFullRank(rank+more) {
			rank, after = rank+more, afterMore
		}
		if full >= 8 && isTurn(rank) { // The board ended in a slash.
			return ranks, full, len(text) - len(rest)
		}
		if isFullRank(rank) {
			full++
		}
		ranks, length = append(ranks, rank), len(text)-len(after)
		next, slash := strings.CutPrefix(strings.TrimLeft(after, " \n"), "/")
		if !slash {
			break
		}
		rest = strings.TrimLeft(next, " \n")
	}
	return ranks, full, length
}

func cutAlphanumeric(text string) (word, rest string) {
	end := 0
	for end < len(text) && isAlphanumeric(text[end]) {
		end++
	}
	return text[:end], text[end:]
}

func isFullRank(rank string) bool {
	width := len(rank)
	for i := range len(rank) {
		if isDigit(rank[i]) {
			width += int(rank[i]) - '1'
		}
	}
	return width == 8 && consistsOf(rank, "pnbrqkPNBRQK12345678")
}

// readFields tells the fields after the board by their shapes, since any may be
// missing, and returns how much of text they take.
func (p *position) readFields(text string) (length int) {
	for next := turnField; next <= fullMoveField; {
		word, rest, newLine := cutField(text[length:])
		after, afterRest, afterBreak := cutField(rest)
		counterFollows := isNumber(after) && !endsMoveNumber(afterRest)
		field := boardField
		switch {
		case word == "-":
			field = max(next, castlingField)
		case next == turnField && isTurn(word):
			field = turnField
		case next == turnField && !newLine && (strings.EqualFold(word, "white") || strings.EqualFold(word, "black")):
			if !strings.HasPrefix(rest, ":") && (after == "" || after == "-" || consistsOf(after, "KQkq")) { // No sentence starts here.
				field, word = turnField, word[:1]
			}
		case len(word) <= 4 && consistsOf(word, "KQkq"):
			field = castlingField
			if afterBreak && consistsOf(after, "Qkq") { // The line was broken inside it.
				word, rest = word+after, afterRest
			}
		case isPassedSquare(word) && (next == enPassantField && !newLine || counterFollows):
			field = enPassantField
		case isNumber(strings.TrimPrefix(word, "-")):
			if next == fullMoveField && !newLine || !endsMoveNumber(rest) && (next == fullMoveField || !isMove(after)) {
				field = max(next, halfMovesField)
			}
		case word == "", newLine, isMove(word):
		case next == castlingField && len(word) <= 4 && (isPassedSquare(after) || consistsOf(word, "KQkqABCDEFGHabcdefgh") && word < "a"),
			next == turnField && isTurn(word[:1]) && consistsOf(word[1:], "KQkq-0123456789"),
			next <= enPassantField && after == "-", next == turnField && consistsOf(after, "KQkq"), next == enPassantField && counterFollows:
			field = next // It is Chess960's castling, or else damage that ParseSetup will name.
		}
		if field < next {
			break
		}
		if word != "-" || field <= enPassantField {
			p.fields[field] = word
		}
		next, length = field+1, len(text)-len(rest)
	}
	return length
}

// cutField reads the next word. It may be on the next line, or further on where a
// mail has doubled the line breaks and the rest of a FEN follows.
func cutField(text string) (word, rest string, newLine bool) {
	text, newLine = strings.CutPrefix(strings.TrimLeft(text, " "), "\n")
	text = strings.TrimLeft(text, " ")
	further := strings.TrimLeft(text, " \n")
	if line := further[:lineLength(further)]; strings.Contains(line, " ") && strings.ContainsAny(line, "-Kkq") && consistsOf(line, "wbKQkq- 0123456789acdefgh") {
		text = further
	}
	end := 0
	for end < len(text) && (isAlphanumeric(text[end]) || text[end] == '-') {
		end++
	}
	return text[:end], text[end:], newLine
}

func consistsOf(word, letters string) bool { return word != "" && strings.Trim(word, letters) == "" }
func isNumber(word string) bool            { return consistsOf(word, "0123456789") }
func isTurn(word string) bool              { return len(word) == 1 && consistsOf(word, "wbWB") }
func endsMoveNumber(rest string) bool      { return rest != "" && (rest[0] == '.' || rest[0] == ')') }

func isPassedSquare(word string) bool {
	return len(word) == 2 && 'a' <= word[0] && word[0] <= 'h' && (word[1] == '3' || word[1] == '6')
}

// fen fills in the missing fields. White is to move unless Black is in check, and
// a king and rook at home may castle.
func (p *position) fen() string {
	fields := p.fields
	for i, usual := range [...]string{"", "w", "KQkq", "-", "0", "1"} {
		fields[i] = cmp.Or(fields[i], usual)
	}
	fen := strings.Join(fields[:], " ")
	setup, err := chess.ParseSetup(fen)
	if err != nil || p.fields[turnField] != "" && p.fields[castlingField] != "" {
		return fen
	}
	setup.Chess960 = setup.Chess960 && p.fields[castlingField] != ""
	start, err := setup.Position()
	if err != nil && p.fields[turnField] == "" {
		setup.Turn = chess.Black
		start, err = setup.Position()
	}
	if err != nil {
		return fen
	}
	return start.FEN()
}

// readOperations takes an EPD line's counters, and returns its name and the rest.
func (p *position) readOperations(line string) (id, others string) {
	for operation := range strings.SplitAfterSeq(line, ";") {
		opcode, operand, _ := strings.Cut(strings.Trim(operation, " \t;"), " ")
		switch opcode {
		case "hmvc":
			p.fields[halfMovesField] = operand
		case "fmvn":
			p.fields[fullMoveField] = operand
		case "id":
			id = strings.Trim(operand, `" `)
		default:
			others += operation
		}
	}
	return id, strings.Trim(others, " \t;")
}

// isOperations reports whether the rest of a position's line is EPD's.
func isOperations(line string) bool {
	opcode, _, _ := cutField(line)
	switch opcode {
	case "am", "bm", "pm", "sm", "pv", "id", "c0":
		return true
	}
	return strings.Contains(line, ";")
}

// turnIn returns the side that prose last gives the move to, as a FEN writes it, or "".
func turnIn(prose string) string {
	prose = strings.ToLower(prose[max(len(prose)-4*lookAhead, 0):])
	white, black := strings.LastIndex(prose, "white to "), strings.LastIndex(prose, "black to ")
	switch {
	case white > black:
		return "w"
	case black > white:
		return "b"
	}
	return ""
}

// describe gives an entry the position, and what the rest of its line says.
func (p *position) describe(e *Entry, line string) {
	id := ""
	if isOperations(line) {
		id, e.notes = p.readOperations(strings.ToValidUTF8(line, ""))
	}
	orientation := ""
	if strings.Contains(line, "color=black") {
		orientation = "black"
	}
	for _, tag := range [...][2]string{{"Event", id}, {"FEN", p.fen()}, {"Variant", p.variant}, {"Orientation", orientation}} {
		if tag[1] != "" && e.Tags.Get(tag[0]) == "" {
			e.Tags.Set(tag[0], strings.Clone(tag[1]))
		}
	}
}
