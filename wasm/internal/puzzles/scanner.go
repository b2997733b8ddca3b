package puzzles

import "strings"

// A scanner splits CSV into records. Package encoding/csv would bring fmt into the page.
type scanner struct {
	rest      string
	separator byte
	fields    []string // of the last record, trimmed; the next scan reuses the slice
	line      int      // on which that record starts
	breaks    int      // line breaks inside its fields
}

// scan reads the next record, if there is one.
func (s *scanner) scan() bool {
	if s.rest == "" {
		return false
	}
	s.line += 1 + s.breaks
	s.fields, s.breaks = s.fields[:0], 0
	for {
		s.fields = append(s.fields, strings.TrimSpace(s.field()))
		if s.rest == "" {
			return true
		}
		end := s.rest[0]
		s.rest = s.rest[1:]
		if end == '\r' {
			s.rest = strings.TrimPrefix(s.rest, "\n")
		}
		if end != s.separator {
			return true
		}
	}
}

// field takes the text up to the next separator or line break.
func (s *scanner) field() string {
	s.rest = strings.TrimLeft(s.rest, " ")
	quoted, ok := s.quotedField()
	if ok {
		return quoted
	}
	end := 0
	for !s.endsField(s.rest[end:]) {
		end++
	}
	field := s.rest[:end]
	s.rest = s.rest[end:]
	return field
}

// quotedField takes a field in quotes. A quote that is not closed at the end of a
// field counts as plain text, so that it spoils one row and not all that follow.
func (s *scanner) quotedField() (field string, ok bool) {
	inside, ok := strings.CutPrefix(s.rest, `"`)
	after := inside
	for ok {
		_, after, ok = strings.Cut(after, `"`)
		if !strings.HasPrefix(after, `"`) {
			break
		}
		after = after[1:]
	}
	rest := strings.TrimLeft(after, " ")
	if !ok || !s.endsField(rest) {
		return "", false
	}
	field = inside[:len(inside)-len(after)-1]
	s.rest = rest
	s.breaks += strings.Count(field, "\n")
	return strings.ReplaceAll(field, `""`, `"`), true
}

func (s *scanner) endsField(rest string) bool {
	return rest == "" || rest[0] == s.separator || rest[0] == '\n' || rest[0] == '\r'
}

func (s *scanner) isBlank() bool {
	for _, field := range s.fields {
		if field != "" {
			return false
		}
	}
	return true
}
