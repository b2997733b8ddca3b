package bringing

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/tabiya/tabiya/wasm/internal/library"
	"github.com/tabiya/tabiya/wasm/internal/sites"
	"github.com/tabiya/tabiya/wasm/internal/store"
)

const accountKind library.Kind = "account"

// An Account is a name whose games the person has brought.
type Account struct {
	sites.Player
	Had sites.Span
}

func keyOf(p sites.Player) library.Key {
	return library.Key{Kind: accountKind, ID: string(p.Site) + "-" + strings.ToLower(p.Name)}
}

// write puts all of it in the summary. With no body, two versions never fork: the later one stays.
func (a Account) write(d *store.Document) {
	d.Set("summary", strings.Join([]string{string(a.Site), a.Name, strconv.Itoa(a.Had.From), strconv.Itoa(a.Had.To)}, " "))
}

// readAccounts leaves out any that it cannot read, and puts the rest in an order that does not change with use.
func readAccounts(entries []library.Entry) (accounts []Account) {
	for _, entry := range entries {
		words := strings.Fields(entry.Summary)
		if len(words) < 4 || words[0] != string(sites.Lichess) && words[0] != string(sites.ChessCom) {
			continue
		}
		player, err := sites.ParsePlayer(sites.Site(words[0]), words[1])
		from, _ := strconv.Atoi(words[2])
		to, _ := strconv.Atoi(words[3])
		if err == nil {
			accounts = append(accounts, Account{player, sites.Span{From: from, To: to}})
		}
	}
	slices.SortFunc(accounts, func(a, b Account) int { return cmp.Compare(keyOf(a.Player).ID, keyOf(b.Player).ID) })
	return accounts
}
