package review

import (
	"errors"
	"hash/fnv"
	"strconv"
	"strings"

	"github.com/tabiya/tabiya/chess"
)

const formatVersion = "r1"

// Encode writes the review, finished or not, as one line of ASCII:
//
//	r1 FINGERPRINT LOOKS,SCORE,MOVE,MOVE... LOOKS,SCORE,MOVE...
//
// with a field for each position searched so far, from the start. Only the
// engine's answers are kept; judgements and reasons are derived afresh.
// docs/review.md has the details.
func (r *Review) Encode() string {
	moves, done := r.Moves(), r.Done()
	judged := func(i int) bool { return i >= 0 && i < len(moves) && moves[i].Judgement != None }

	fields := []string{formatVersion, r.fingerprint()}
	for i, s := range r.studies {
		if s.looks == 0 {
			break
		}
		line := s.line
		if done { // only a judged move needs more of a line than its first move
			if line = r.lines[i]; !judged(i-1) && !judged(i) {
				line.Moves = line.Moves[:min(len(line.Moves), 1)]
			}
		}
		fields = append(fields, strconv.Itoa(s.looks)+","+formatLine(s.node.Position(), line))
	}
	if done {
		fields = append(fields, doneMark)
	}
	return strings.Join(fields, " ")
}

// doneMark keeps a finished review finished, whatever later budgets may be.
const doneMark = "."

func formatLine(pos chess.Position, l Line) string {
	parts := []string{strconv.Itoa(l.Eval.Centipawns)}
	if l.Eval.Mate != 0 {
		parts[0] = "#" + strconv.Itoa(l.Eval.Mate)
	}
	for _, m := range l.Moves {
		parts = append(parts, pos.UCI(m))
		pos.Make(m)
	}
	return strings.Join(parts, ",")
}

// fingerprint identifies the main line by its text, which no version will change.
func (r *Review) fingerprint() string {
	start := r.studies[0].node.Position()
	words := []string{start.FEN()}
	for _, s := range r.studies[1:] {
		words = append(words, s.node.SAN())
	}
	h := fnv.New32a()
	_, _ = h.Write([]byte(strings.Join(words, " "))) // a hash never fails
	return strconv.FormatUint(uint64(h.Sum32()), 16)
}

var errDamaged = errors.New("the saved review is damaged")

// Decode restores a review of g that Encode wrote.
func Decode(g *chess.Game, text string) (*Review, error) {
	r, err := New(g)
	if err != nil {
		return nil, err
	}
	text, r.sealed = strings.CutSuffix(strings.TrimSpace(text), " "+doneMark)
	fields := strings.Fields(text)
	switch {
	case len(fields) < 2 || fields[0] != formatVersion:
		return nil, errors.New("the saved review is not in a format that this version reads")
	case fields[1] != r.fingerprint():
		return nil, errors.New("the saved review is of different moves")
	case len(fields)-2 > len(r.studies):
		return nil, errDamaged
	}
	for i, field := range fields[2:] {
		if !r.studies[i].parse(field) {
			return nil, errDamaged
		}
	}
	return r, nil
}

func (s *study) parse(field string) bool {
	parts := strings.Split(field, ",")
	if len(parts) < 2 || len(parts) > 2+maxLine {
		return false
	}
	looks, err := strconv.Atoi(parts[0])
	if err != nil || looks < 1 || looks > len(lookNodes) {
		return false
	}
	digits, isMate := strings.CutPrefix(parts[1], "#")
	score, err := strconv.ParseInt(digits, 10, 16)
	if err != nil {
		return false
	}
	line := Line{Eval: chess.Eval{Centipawns: int(score)}}
	if isMate {
		line.Eval = chess.Eval{Mate: int(score)}
	}
	pos := s.node.Position()
	for _, text := range parts[2:] {
		m, err := pos.ParseUCI(text)
		if err != nil || m == chess.NullMove {
			return false
		}
		pos.Make(m)
		line.Moves = append(line.Moves, m)
	}
	if !s.over { // the game may have been declared drawn since
		s.looks, s.line = looks, line
	}
	return true
}
