// Package full is the page program that plays, analyses and keeps games. Training is left to a larger one.
package full

import (
	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/activity/drill/mistakes"
	"github.com/tabiya/tabiya/wasm/internal/activity/drill/puzzle"
	"github.com/tabiya/tabiya/wasm/internal/archive"
	"github.com/tabiya/tabiya/wasm/internal/bringing"
	"github.com/tabiya/tabiya/wasm/internal/engine"
	"github.com/tabiya/tabiya/wasm/internal/link"
	"github.com/tabiya/tabiya/wasm/internal/linking"
	"github.com/tabiya/tabiya/wasm/internal/live"
	"github.com/tabiya/tabiya/wasm/internal/match"
	"github.com/tabiya/tabiya/wasm/internal/newgame"
	"github.com/tabiya/tabiya/wasm/internal/opening"
	"github.com/tabiya/tabiya/wasm/internal/rating"
	"github.com/tabiya/tabiya/wasm/internal/reviewing"
	"github.com/tabiya/tabiya/wasm/internal/session"
	"github.com/tabiya/tabiya/wasm/internal/shell"
	"github.com/tabiya/tabiya/wasm/internal/study"
	"github.com/tabiya/tabiya/wasm/internal/variation"
	"github.com/tabiya/tabiya/wasm/internal/view"
	"github.com/tabiya/tabiya/wasm/internal/view/analysisview"
	"github.com/tabiya/tabiya/wasm/internal/view/diagramview"
	"github.com/tabiya/tabiya/wasm/internal/view/drillview"
	"github.com/tabiya/tabiya/wasm/internal/view/editorview"
	"github.com/tabiya/tabiya/wasm/internal/view/frame"
	"github.com/tabiya/tabiya/wasm/internal/view/gamesview"
	"github.com/tabiya/tabiya/wasm/internal/view/liveview"
	"github.com/tabiya/tabiya/wasm/internal/view/newgameview"
	"github.com/tabiya/tabiya/wasm/internal/view/openview"
	"github.com/tabiya/tabiya/wasm/internal/view/playview"
	"github.com/tabiya/tabiya/wasm/internal/view/ratingview"
	"github.com/tabiya/tabiya/wasm/internal/view/reviewview"
	"github.com/tabiya/tabiya/wasm/internal/view/standinview"
	"github.com/tabiya/tabiya/wasm/internal/view/viewerview"
)

// Platform is what it needs of a browser, beyond what each shell does.
type Platform interface {
	engine.Platform
	archive.Platform
	live.Platform
	Fetch(address string, done func([]byte, error))
	// Asset is the address of one of the bundle's files.
	Asset(name string) string
}

var parts = []session.Reader{reviewing.Read, match.Read, live.Read, variation.Read, study.Read, session.ReadOwnSide}

// Program returns it, for all the boards on a page to share.
func Program(platform Platform) *frame.Program {
	common := &services{
		engines:  engine.NewPool(platform),
		friends:  live.Page{Platform: platform},
		openings: opening.Download{Fetch: func(done func([]byte, error)) { platform.Fetch(platform.Asset("openings.bin"), done) }},
	}
	common.archives = archive.Page{Platform: platform, Parts: parts, Openings: &common.openings}
	return &frame.Program{
		Activities: []view.Activity{
			playview.Activity,
			standinview.Activity(activity.Puzzles, "puzzles"),
			standinview.Activity(activity.Explorer, "openings"),
			analysisview.Activity,
			viewerview.Activity(reviewview.Draw),
			drillview.Activity(&puzzle.Kind),
			diagramview.Activity,
			drillview.Activity(&mistakes.Kind),
			drillview.Activity(&linking.Solving),
			editorview.Activity,
			gamesview.Activity,
			standinview.Activity(activity.Bring, "games"),
			standinview.Activity(activity.Progress, "progress"),
		},
		Dialogs: []view.Dialog{
			newgameview.Dialog, ratingview.Dialog, openview.Form, openview.List(study.KeepFile), openview.Doubt, openview.Encodings,
			liveview.Setup, liveview.Handout, liveview.Welcome,
		},
		Links: linking.Offers,
		Shell: shell.Program{Reads: activity.Analysis, Parts: parts, Equip: common.equip},
	}
}

// services is what the boards on a page have between them.
type services struct {
	engines  *engine.Pool
	openings opening.Download
	archives archive.Page
	friends  live.Page
}

func (common *services) equip(s *shell.Shell) shell.Equipment {
	env := &s.Env
	client := common.engines.NewClient(&env.Options.Engine, env.Voice, s.Do)
	env.Engine, env.Openings = client, common.openings.For(func() { s.Do(func() {}) })
	saved := common.archives.New(env, s)
	friends := common.friends.New(env, s.Do)
	env.Archive, env.Friends = saved, friends
	follow := func(fragment string, done func()) bool { return linking.Follow(env, fragment, done) }
	s.Opener.Link = func(text string) bool {
		return follow(link.In(text), func() {}) || friends.Pasted(text) || bringing.Pasted(env, text)
	}
	return shell.Equipment{
		Archive: saved,
		Menu:    []activity.Command{newgame.Command(env)},
		Places: []activity.Command{
			{ID: "menu.empty-board", Icon: "analyse", Do: func() { env.OpenBlank(activity.Analysis) }},
			s.Opener.Command(),
			{ID: "rating.title", Icon: "trend", Do: func() { env.Dialogs.Show(&rating.Panel{}) }},
		},
		Follow: follow,
		Settle: client.Settle,
		Close: func() {
			client.Close()
			saved.Close()
			friends.Close()
		},
	}
}
