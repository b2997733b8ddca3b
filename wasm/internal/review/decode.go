package review

import (
	"slices"
	"strconv"
	"strings"

	"github.com/tabiya/tabiya/chess"
)

// firstVersion has a field for each position in turn, with no ply, and only the first three rounds.
const firstVersion = "r1"

// Decode restores a review of g that Encode wrote, in this version or the first.
func Decode(g *chess.Game, text string) (*Review, error) {
	r, err := New(g)
	if err != nil {
		return nil, err
	}
	text = strings.TrimSpace(text)
	body, done := strings.CutSuffix(text, " "+doneMark)
	fields := strings.Fields(body)
	switch {
	case len(fields) < 2 || fields[0] != formatVersion && fields[0] != firstVersion:
		return nil, ErrFormat
	case fields[1] != r.fingerprint():
		return nil, ErrOtherMoves
	}
	for i, field := range fields[2:] {
		last := rounds - 1
		if fields[0] == firstVersion {
			field, last = strconv.Itoa(i)+","+field, thirdLook
		}
		if !r.parseField(strings.Split(field, ","), last) {
			return nil, ErrDamaged
		}
	}
	// The game may have been declared drawn when it was reviewed, and opened again since.
	if done && !slices.ContainsFunc(r.studies, func(s study) bool { return !s.known() }) {
		r.sealed = text
	}
	return r, nil
}

func (r *Review) parseField(parts []string, last round) bool {
	if len(parts) < 3 {
		return false
	}
	ply, plyOK := parseNumber(parts[0], 0, len(r.studies)-1)
	number, roundOK := parseNumber(parts[1], int(glance), int(last))
	if !plyOK || !roundOK {
		return false
	}
	s := &r.studies[ply]
	if round(number) == askPeople {
		s.people = parsePeople(s.node.Position(), parts[2:])
		return s.people != nil
	}
	s.answers[number] = parseLine(s.node.Position(), parts[2:])
	return s.answers[number] != nil
}

func parseNumber(text string, least, most int) (int, bool) {
	n, err := strconv.Atoi(text)
	return n, err == nil && least <= n && n <= most
}

func parseMove(pos *chess.Position, text string) (chess.Move, bool) {
	m, err := pos.ParseUCI(text)
	return m, err == nil && m != chess.NullMove
}

func parseLine(pos chess.Position, parts []string) *Line {
	digits, isMate := strings.CutPrefix(parts[0], "#")
	score, ok := parseNumber(digits, -maxScore, maxScore)
	if !ok || len(parts) > 1+maxLine {
		return nil
	}
	line := &Line{Eval: chess.Eval{Centipawns: score}}
	if isMate {
		line.Eval = chess.Eval{Mate: score}
	}
	for _, text := range parts[1:] {
		m, ok := parseMove(&pos, text)
		if !ok {
			return nil
		}
		pos.Make(m)
		line.Moves = append(line.Moves, m)
	}
	return line
}

func parsePeople(pos chess.Position, parts []string) *people {
	rating, ok := parseNumber(parts[0], 1, 9999)
	if !ok {
		return nil
	}
	p := &people{rating: rating}
	for _, part := range parts[1:] {
		move, thousandths, _ := strings.Cut(part, ":")
		m, moveOK := parseMove(&pos, move)
		share, shareOK := parseNumber(thousandths, 0, 1000)
		if !moveOK || !shareOK {
			return nil
		}
		p.moves, p.thousandths = append(p.moves, m), append(p.thousandths, share)
	}
	return p
}
