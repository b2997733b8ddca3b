package play

import (
	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/match"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/session"
)

// standingBy reports whether the game is not this tab's to run.
func (p *Play) standingBy() bool {
	_, standing := p.env.Archive.Standby()
	return standing
}

// elsewhere says so if another tab has the game.
func (p *Play) elsewhere() msg.Message {
	why, _ := p.env.Archive.Standby()
	return why
}

func (p *Play) takeOverCommand() activity.Command {
	return activity.Command{ID: "library.take-over", Icon: "play", Do: p.takeOver, Main: true}
}

// takeOver has this tab run the game. Whatever a person does to a game here takes it over.
func (p *Play) takeOver() {
	if p.standingBy() {
		p.env.Archive.TakeOver()
		p.timer.run(p.going(), p.seats[p.match.Turn()])
	}
}

// keepFinished leaves a finished game's record as it is, when e is about to take its end back.
func (p *Play) keepFinished(e match.Event) {
	if e.Kind == match.TakesBack && p.match.Over() && p.match.CanTakeBack(e.Side) && p.session.Kept && p.env.Options.StorageKey != "" {
		p.env.Save()
		p.session.Filing = session.Filing{Kept: true, Origin: p.session.Origin}
		p.env.Voice.Inform(msg.New("library.finished-kept"))
	}
}
