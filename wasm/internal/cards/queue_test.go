package cards

import (
	"slices"
	"strconv"
	"testing"
)

func numbered(supplier string, count int) stock {
	s := stock{supplier: supplier}
	for i := range count {
		s.ids = append(s.ids, strconv.Itoa(i))
	}
	return s
}

func (s schedule) do(day Day, what act, keys ...Key) {
	for _, key := range keys {
		s[key] = s[key].after(event{day: day, act: what, Key: key})
	}
}

func TestNewCardsComeFromEachSupplierInTurn(t *testing.T) {
	got := schedule{}.queue([]stock{numbered("a", 100), numbered("b", 2)}, 1, 0)
	if want := []Key{{"a", "0"}, {"b", "0"}, {"a", "1"}, {"b", "1"}, {"a", "2"}}; len(got) != newLimit+2 || !slices.Equal(got[:5], want) {
		t.Errorf("got %v", got)
	}
}

func TestNoDayIsLongerForTheDaysThatWereMissed(t *testing.T) {
	s, stocks := schedule{}, []stock{numbered("a", 500), numbered("b", 500)}
	for _, day := range []Day{1, 2, 3, 4, 5, 6, 40, 41} {
		queue := s.queue(stocks, day, 0)
		if len(queue) == 0 || len(queue) > DailyLimit {
			t.Fatalf("day %d has %d cards", day, len(queue))
		}
		if day >= 40 && slices.ContainsFunc(queue, func(key Key) bool { return !s[key].Seen() }) {
			t.Errorf("day %d has new cards while old ones wait", day)
		}
		s.do(day, "good", queue...)
		if left := s.queue(stocks, day, 0); len(left) != 0 {
			t.Errorf("day %d goes on with %v", day, left)
		}
	}
	if more := s.queue(stocks, 41, 5); len(more) != 5 {
		t.Errorf("asking for five more gives %d", len(more))
	}
}

func TestAForgottenCardIsAskedAtOnceAndThenTomorrow(t *testing.T) {
	s, stocks, key := schedule{}, []stock{numbered("a", 50)}, Key{"a", "3"}
	s.do(1, "easy", s.queue(stocks, 1, DailyLimit)...)
	s.do(1, forgot, key)
	if got := s.queue(stocks, 1, 0); !slices.Equal(got, []Key{key}) {
		t.Fatalf("got %v", got)
	}
	s.do(1, "good", key)
	if got := s[key]; got.Forgotten || got.Due != 2 {
		t.Errorf("got %+v", got)
	}
}

func TestOnlyTheFirstAnswerOfADayCounts(t *testing.T) {
	s, once, twice := schedule{}, Key{"a", "0"}, Key{"a", "1"}
	s.do(1, "again", once, twice)
	s.do(1, "easy", twice)
	if s[once] != s[twice] {
		t.Errorf("%+v and %+v", s[once], s[twice])
	}
}

func TestADroppedCardComesBackWithItsHistory(t *testing.T) {
	s, stocks, key := schedule{}, []stock{numbered("a", 1)}, Key{"a", "0"}
	s.do(1, "good", key)
	before := s[key]
	s.do(9, dropped, key)
	if got := s.queue(stocks, 9, 0); len(got) != 0 {
		t.Errorf("got %v", got)
	}
	s.do(9, restored, key)
	if s[key] != before || len(s.queue(stocks, 9, 0)) != 1 {
		t.Errorf("got %+v, want %+v", s[key], before)
	}
}

func TestDayOf(t *testing.T) {
	for date, want := range map[string]Day{"1970.01.02": 1, "2026.12.25": 20812, "2026.??.??": 0, "": 0} {
		if got := DayOf(date); got != want {
			t.Errorf("%q is day %d, want %d", date, got, want)
		}
	}
}
