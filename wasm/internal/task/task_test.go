package task_test

import (
	"strings"
	"testing"

	"github.com/tabiya/tabiya/wasm/internal/task"
)

func TestWorkLastsAsLongAsItIsKept(t *testing.T) {
	var tasks task.Set
	var log []string
	for _, round := range []struct{ kept, want string }{
		{"a b a", "+a +b"},
		{"b a", ""},
		{"c b", "-a +c"},
		{"", "-c -b"},
		{"a", "+a"},
	} {
		log = nil
		for key := range strings.FieldsSeq(round.kept) {
			tasks.Keep(key, func() func() {
				log = append(log, "+"+key)
				return func() { log = append(log, "-"+key) }
			})
		}
		tasks.Commit()
		if got := strings.Join(log, " "); got != round.want {
			t.Errorf("keeping %q does %q, want %q", round.kept, got, round.want)
		}
	}
}
