package pgn

import (
	"strings"

	"github.com/tabiya/tabiya/chess"
)

// familiarNames holds the Seven Tag Roster, in its order, and then the other
// tags that this package acts on or takes as a sure sign of chess.
var familiarNames = [...]string{
	"Event", "Site", "Date", "Round", "White", "Black", "Result",
	"FEN", "SetUp", "Variant", "Termination", "ECO", "WhiteElo", "BlackElo", "TimeControl", "Orientation",
}

const rosterSize = 7

// familiarName returns the standard spelling of a familiar name in any case, or "".
func familiarName(name string) string {
	for _, familiar := range familiarNames {
		if len(name) == len(familiar) && strings.EqualFold(name, familiar) {
			return familiar
		}
	}
	return ""
}

// readTags reads a game's tag section. The result that closes the moves stands
// in for a Result tag that is missing or open; otherwise the tag wins.
func readTags(text string, closing chess.Result) chess.Tags {
	var tags chess.Tags
	if text != "" {
		tags = make(chess.Tags, 0, min(strings.Count(text, "["), 64))
	}
	for l := (lexer{text: text}); l.next() != endToken; {
		if l.kind != tagToken {
			continue
		}
		if familiar := familiarName(l.tag.Name); familiar != "" {
			l.tag.Name = familiar
		}
		tags = append(tags, l.tag)
	}
	result := parseResult(strings.ReplaceAll(tags.Get("Result"), " ", ""))
	if result == chess.NoResult {
		result = closing
	}
	if result != chess.NoResult {
		tags.Set("Result", result.String())
	}
	return tags
}

func isNameByte(c byte) bool {
	return isLetter(c) || isDigit(c) || c == '_' || c == '-' || c == '+' || c == '#' || c == '=' || c == ':'
}

func skipBlanks(text string, i int) int {
	for i < len(text) && (text[i] == ' ' || text[i] == '\t' || strings.HasPrefix(text[i:], "\u00a0")) {
		if i++; text[i-1] > ' ' {
			i++
		}
	}
	return i
}

// nameSpan returns where the name lies in text that starts with a bracket.
func nameSpan(text string) (start, end int) {
	start = skipBlanks(text, 1)
	for end = start; end < len(text) && isNameByte(text[end]); end++ {
		continue
	}
	return start, end
}

// startsTag reports whether a tag begins at the bracket that starts text. Its
// value may lack the opening quote if it has a familiar name or follows a tag.
func startsTag(text string, afterTag bool) bool {
	start, end := nameSpan(text)
	value := skipBlanks(text, end)
	if start == end || value == len(text) || !isLetter(text[start]) && !isDigit(text[start]) {
		return false
	}
	return text[value] == '"' || afterTag && value > end || familiarName(text[start:end]) != ""
}

// cutTag reads the tag that starts text, and returns how long it is.
func cutTag(text string) (name, value string, length int) {
	start, end := nameSpan(text)
	name, start = text[start:end], skipBlanks(text, end)
	if start < len(text) && text[start] == '"' {
		value, length = cutQuoted(text[start+1:])
		return name, value, start + 1 + length
	}
	rest := text[start:]
	if end = strings.IndexAny(rest, "]\n"); end < 0 {
		end = len(rest)
	}
	length = start + end
	if strings.HasPrefix(rest[end:], "]") {
		length++
	}
	return name, strings.Trim(rest[:end], " \t\"'“”‘’„«»"), length
}

// cutQuoted reads from after a value's opening quote to the end of its tag. A
// well-formed value always reads as the standard says. Beyond that, it may hold
// bare quotes, end in a bare backslash, lack its closing quote or bracket, or
// have been wrapped onto a second line.
func cutQuoted(text string) (value string, length int) {
	bracket, beforeTag := -1, false // where the tag ends if no quote closes it
	i := 0
scan:
	for ; i < len(text) && text[i] != '\n'; i++ {
		switch text[i] {
		case '\\':
			if i+1 < len(text) && (text[i+1] == '\\' || text[i+1] == '"') {
				i++
			}
		case '"':
			if next := skipBlanks(text, i+1); strings.HasPrefix(text[next:], "]") {
				return unescape(text[:i]), next + 1
			}
			if beforeTag {
				break scan // This quote opens the value of the next tag on the line.
			}
		case ']':
			if !beforeTag {
				bracket, beforeTag = i, strings.HasPrefix(text[skipBlanks(text, i+1):], "[")
			}
		}
	}
	value, length = text[:i], i
	if bracket >= 0 {
		value, length = text[:bracket], bracket+1
	} else if rest := wrappedValue(text[i:]); rest != "" {
		value, length = strings.TrimRight(value, " \t")+" "+strings.TrimSpace(rest), i+len(rest)+1
	}
	return unescape(strings.TrimSuffix(strings.TrimRight(value, " \t"), `"`)), length
}

// wrappedValue returns the text up to a tag's closing bracket, given text that
// starts at a line break, or "" if the next line does not finish a tag.
func wrappedValue(text string) string {
	if text == "" {
		return ""
	}
	end := 1 + strings.IndexAny(text[1:], "[]{\n")
	if text[end] != ']' || text[end-1] != '"' {
		return ""
	}
	return text[:end]
}

func unescape(value string) string {
	if !strings.Contains(value, `\`) {
		return value
	}
	plain := make([]byte, 0, len(value))
	for i := 0; i < len(value); i++ {
		if value[i] == '\\' && i+1 < len(value) && (value[i+1] == '\\' || value[i+1] == '"') {
			i++
		}
		plain = append(plain, value[i])
	}
	return string(plain)
}
