package room

import (
	"testing"

	"github.com/tabiya/tabiya/wasm/internal/fake"
)

func TestOnlyAGenuineMessageOpens(t *testing.T) {
	browser := fake.NewBrowser(1)
	var ada, eve Key
	var here, elsewhere *cipher
	NewKey(browser, func(k Key) { ada = k })
	NewKey(browser, func(k Key) { eve = k })
	derive(browser, "secret", "terms", func(c *cipher) { here = c })
	derive(browser, "secret", "other terms", func(c *cipher) { elsewhere = c })
	browser.Pass(0)
	adasPublic, _ := ada.halves()
	_, evesPrivate := eve.halves()

	for name, test := range map[string]struct {
		cipher *cipher
		key    Key
		from   string
	}{
		"genuine":                 {here, ada, ada.Name()},
		"signed with another key": {here, Key(encode(adasPublic + evesPrivate)), ""},
		"from another room":       {elsewhere, ada, ""},
		"signed for another room": {&cipher{browser, here.key, elsewhere.topic}, ada, ""},
	} {
		got := "no answer"
		test.cipher.seal(test.key, "text", func(sealed string) { here.open(sealed, func(from, _ string) { got = from }) })
		browser.Pass(0)
		if got != test.from {
			t.Errorf("%s: it is from %q, want %q", name, got, test.from)
		}
	}
}
