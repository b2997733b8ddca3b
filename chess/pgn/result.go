package pgn

import (
	"strings"
	"unicode/utf8"

	"github.com/tabiya/tabiya/chess"
)

// cutResult reads the result that starts text, however its dash and halves are
// typed, and returns how long it is, or 0.
func cutResult(text string) (result chess.Result, length int) {
	white, rest := cutScore(text)
	if white < 0 {
		return chess.NoResult, 0
	}
	complete := white == 1 && !strings.HasPrefix(text, "0,") // "1/2" needs no second half.
	for _, dash := range [...]string{"--", "-", "–", "—", "−", "‑", ":"} {
		second, found := strings.CutPrefix(strings.TrimLeft(rest, " "), dash)
		if !found {
			continue
		}
		black, after := cutScore(strings.TrimLeft(second, " "))
		if white+black == 2 {
			complete, rest = true, after
		}
		break
	}
	if !complete || rest != "" && (isAlphanumeric(rest[0]) || rest[0] == '-' || rest[0] == '/') {
		return chess.NoResult, 0
	}
	return [...]chess.Result{chess.BlackWins, chess.Draw, chess.WhiteWins}[white], len(text) - len(rest)
}

// cutScore reads one side's score in half points, or gives -1.
func cutScore(text string) (halves int, rest string) {
	for _, half := range [...]string{"1/2", "½", "0.5", "0,5", "1 / 2"} {
		if rest, found := strings.CutPrefix(text, half); found {
			return 1, rest
		}
	}
	if text == "" || text[0] != '0' && text[0] != '1' {
		return -1, text
	}
	return 2 * int(text[0]-'0'), text[1:]
}

// parseResult reads a text that is a result and no more, such as a tag's value.
func parseResult(text string) chess.Result {
	text = strings.Trim(text, "()[] ")
	if result, length := cutResult(text); length == len(text) {
		return result
	}
	return chess.NoResult
}

// bracketedResult returns the length of a "(1-0)" or "[1-0]" that starts text, or 0.
func bracketedResult(text string) int {
	inside := strings.TrimPrefix(text[1:], " ")
	_, length := cutResult(inside)
	rest := strings.TrimPrefix(inside[length:], " ")
	if length == 0 || inside[:length] == "0.5" || rest == "" || rest[0] != ')' && rest[0] != ']' { // "(0.5)" is an evaluation.
		return 0
	}
	return len(text) - len(rest) + 1
}

// ending is how a game ended, where that is said in words. A resignation with
// no result is that of the side to move.
type ending chess.Outcome

// endings holds the phrases that may follow "White", and those that stand alone.
var endings = [...]struct {
	phrases string
	named   bool
	ending
}{
	{"resigns|resigned", true, ending{chess.BlackWins, chess.Resignation}},
	{"wins by resignation|won by resignation", true, ending{chess.WhiteWins, chess.Resignation}},
	{"loses on time|lost on time", true, ending{chess.BlackWins, chess.Timeout}},
	{"wins on time|won on time", true, ending{chess.WhiteWins, chess.Timeout}},
	{"wins|won|mates|wins by checkmate|won by checkmate", true, ending{chess.WhiteWins, chess.Recorded}},
	{"resigns|resigned|resign", false, ending{chess.NoResult, chess.Resignation}},
	{"draw agreed|agreed drawn|draw by agreement|drawn by agreement", false, ending{chess.Draw, chess.Agreement}},
	{"draw|drawn|stalemate|draw by repetition", false, ending{chess.Draw, chess.Recorded}},
	{"", false, ending{}}, // The label "Result:" and nothing else.
}

// cutEnding reads a phrase such as "and White resigns" at the start of text, and
// returns how long it is, or 0. It must be whole: "White wins a pawn" ends nothing.
func cutEnding(text string) (_ ending, length int) {
	const longest = 48
	for length < min(len(text), longest) && (isLetter(text[length]) || text[length] == ' ' || text[length] == ':' || length == 0 && text[0] == '(') {
		length++
	}
	rest := text[length:]
	_, result := cutResult(rest)
	next, _ := utf8.DecodeRuneInString(rest)
	if length < len("draw") || result == 0 && rest != "" && !strings.ContainsRune("\n.,!(){*`\"<•", next) {
		return ending{}, 0
	}
	phrase := strings.Trim(strings.ToLower(text[:length]), "( ")
	if phrase == "" {
		return ending{}, 0
	}
	phrase = strings.TrimLeft(strings.TrimPrefix(strings.TrimPrefix(phrase, "and "), "result"), ": ")
	phrase, white := strings.CutPrefix(phrase, "white ")
	phrase, black := strings.CutPrefix(phrase, "black ")
	if text[0] == '(' {
		if !strings.HasPrefix(rest, ")") {
			return ending{}, 0
		}
		length++
	}
	for _, known := range endings {
		if known.named == (white || black) && strings.Contains("|"+known.phrases+"|", "|"+phrase+"|") {
			if black {
				known.Result = chess.WhiteWins + chess.BlackWins - known.Result
			}
			return known.ending, length
		}
	}
	return ending{}, 0
}

// declare gives a game the outcome, as far as its board, tags and result leave it open.
func (e ending) declare(game *chess.Game, cutShort bool) {
	if e.Reason == 0 {
		return
	}
	outcome, known, end := chess.Outcome(e), game.Outcome(), game.End().Position()
	switch {
	case known.Over() && known.Reason == chess.Recorded && (e.Result == known.Result || e.Result == chess.NoResult):
		outcome.Result = known.Result
	case known.Over(), cutShort && e.Result == chess.NoResult:
		return
	case e.Reason == chess.Resignation && !cutShort:
		outcome = game.End().Resign([...]chess.Color{end.Turn(), chess.Black, chess.White}[e.Result])
	}
	game.SetOutcome(outcome)
}
