package app

import (
	"github.com/tabiya/tabiya/wasm/internal/engine"
	"github.com/tabiya/tabiya/wasm/internal/opening"
)

// Page is what all the boards on a page share.
type Page struct {
	platform Platform
	engines  *engine.Pool
	boards   map[*App]bool

	openings       *opening.Table
	openingsWanted bool
}

// NewPage returns a page with no boards.
func NewPage(platform Platform) *Page {
	return &Page{platform: platform, engines: engine.NewPool(platform), boards: map[*App]bool{}}
}

// needOpenings fetches the names of openings once. Play goes on without them.
func (p *Page) needOpenings() {
	if p.openingsWanted {
		return
	}
	p.openingsWanted = true
	p.platform.Fetch(p.platform.Asset("openings.bin"), func(data []byte, err error) {
		if err != nil {
			return
		}
		p.openings, _ = opening.Parse(data)
		for board := range p.boards {
			board.listener.Changed()
		}
	})
}

// Opening names the opening of the position on the board.
func (a *App) Opening() string {
	if a.page.openings == nil || a.Mode != Play && a.Mode != Analysis {
		return ""
	}
	_, name := a.page.openings.Name(a.Node())
	return name
}
