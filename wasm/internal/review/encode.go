package review

import (
	"hash/fnv"
	"strconv"
	"strings"

	"github.com/tabiya/tabiya/chess"
)

const (
	formatVersion = "r2"
	// doneMark keeps a finished review finished, whatever later budgets may be.
	doneMark = "."
)

// Encode writes the review, finished or not, as one line of ASCII:
//
//	r2 FINGERPRINT PLY,ROUND,SCORE,MOVE,MOVE... PLY,ROUND,RATING,MOVE:SHARE...
//
// Only the engine's answers are kept; judgements and reasons are derived afresh.
// docs/review.md has the details.
func (r *Review) Encode() string {
	if r.sealed != "" {
		return r.sealed
	}
	done := r.Done()
	fields := []string{formatVersion, r.fingerprint()}
	for ply := range r.studies {
		s := &r.studies[ply]
		answers := s.answers
		if done {
			answers = r.lastingAnswers(ply)
		}
		for this, answer := range answers {
			if answer != nil {
				fields = append(fields, join(ply, this, formatLine(s.node.Position(), *answer)))
			}
		}
		if s.people != nil {
			fields = append(fields, join(ply, int(askPeople), formatPeople(s.node.Position(), s.people)))
		}
	}
	if done {
		fields = append(fields, doneMark)
	}
	return strings.Join(fields, " ")
}

// lastingAnswers returns as much of a position's answers as a finished review needs.
func (r *Review) lastingAnswers(ply int) (answers [rounds]*Line) {
	s, moves := &r.studies[ply], r.Moves()
	if s.over {
		return answers
	}
	judged := func(i int) bool { return i >= 0 && i < len(moves) && moves[i].Judgement != None }
	line := r.lines[ply]
	switch {
	case judged(ply-1) || judged(ply):
	case ply > 0 && r.studies[ply-1].answers[rivalLook] != nil: // to see whether a sacrifice is taken
		line = line.cut(2)
	default:
		line = line.cut(1)
	}
	answers[s.look(lastLook)], answers[easierMove] = &line, s.answers[easierMove]
	if s.answers[rivalLook] != nil {
		rival := s.answers[rivalLook].cut(1)
		answers[rivalLook] = &rival
	}
	return answers
}

func (l Line) cut(plies int) Line { return Line{l.Eval, l.Moves[:min(len(l.Moves), plies)]} }

func join(ply, this int, answer []string) string {
	return strconv.Itoa(ply) + "," + strconv.Itoa(this) + "," + strings.Join(answer, ",")
}

func formatLine(pos chess.Position, l Line) []string {
	parts := []string{strconv.Itoa(l.Eval.Centipawns)}
	if l.Eval.Mate != 0 {
		parts[0] = "#" + strconv.Itoa(l.Eval.Mate)
	}
	for _, m := range l.Moves {
		parts = append(parts, pos.UCI(m))
		pos.Make(m)
	}
	return parts
}

func formatPeople(pos chess.Position, p *people) []string {
	parts := []string{strconv.Itoa(p.rating)}
	for i, m := range p.moves {
		parts = append(parts, pos.UCI(m)+":"+strconv.Itoa(p.thousandths[i]))
	}
	return parts
}

// fingerprint identifies the main line by its text, which no version will change.
func (r *Review) fingerprint() string {
	start := r.studies[0].node.Position()
	words := []string{start.FEN()}
	for i := range r.moves {
		words = append(words, r.studies[i+1].node.SAN())
	}
	h := fnv.New32a()
	_, _ = h.Write([]byte(strings.Join(words, " "))) // a hash never fails
	return strconv.FormatUint(uint64(h.Sum32()), 16)
}
