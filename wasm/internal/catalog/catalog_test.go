package catalog_test

import (
	"fmt"
	"testing"

	"github.com/tabiya/tabiya/wasm/internal/catalog"
)

func TestSearchKeepsUpWithReading(t *testing.T) {
	file := catalog.New([]byte(`[White "Tal"] [Black "Botvinnik"] 1. e4 1-0
[White "Botvinnik"] [Black "Tal"] 1. d4 0-1
[White "Smyslov"] [Event "Moscow"] 1. c4 1-0`))
	numbers := func(query string) (found []int) {
		for _, item := range file.Search(query, func(date string) string { return date }) {
			found = append(found, item.Number)
		}
		return found
	}
	for file.Reading() {
		if err := file.ReadOne(); err != nil {
			t.Fatal(err)
		}
		numbers("tal")
	}
	for _, test := range []struct{ query, want string }{
		{"tal", "[1 2]"}, {"TAL 1-0", "[1]"}, {"mosc", "[3]"}, {" ", "[1 2 3]"}, {"fischer", "[]"},
	} {
		if got := fmt.Sprint(numbers(test.query)); got != test.want {
			t.Errorf("%q finds %s, want %s", test.query, got, test.want)
		}
	}
}
