package app

import (
	"time"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/app/engine"
	"github.com/tabiya/tabiya/wasm/internal/app/store"
	"github.com/tabiya/tabiya/wasm/internal/opening"
)

// Platform is what the app needs of a browser. Callbacks come later, never
// from within the call.
type Platform interface {
	engine.Platform
	// Now is the time since 1970.
	Now() time.Duration
	// Today is the local date in PGN's form, "2026.12.25".
	Today() string
	// Random returns a number from 1 to 2³¹ − 1.
	Random() int
	Fetch(address string, done func([]byte, error))
	// Asset is the address of one of the bundle's files.
	Asset(name string) string
	Play(Sound)
	// Storage returns what outlasts the tab, and what belongs to the tab alone.
	Storage() (lasting, tab store.Storage)
}

// Listener hears what happens on one board.
type Listener interface {
	// Changed says that there is something new to draw.
	Changed()
	Moved(Played)
	Ended(chess.Outcome)
	Failed(message string)
	// Remember is given what New needs to bring the board back.
	Remember(snapshot string)
}

// Played is a move as the element reports it.
type Played struct{ SAN, UCI, FEN string }

// Sound is one of the cues that the page can play.
type Sound uint8

// The sounds.
const (
	SoundMove Sound = iota
	SoundCapture
	SoundCheck
	SoundLowTime
	SoundEnd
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
