package protocol

import (
	"strings"
	"time"

	"github.com/tabiya/tabiya/wasm/internal/store"
)

// A status is the one kind of message: all that a player has to say.
type status struct {
	from string
	// beat is larger in each status than in the last, which tells news from a replay.
	beat        time.Duration
	name, guest string
	round       int
	halfPoints  [2]int // by role
	log, before string
	// heard is how many of the other player's acts the sender has.
	heard int
	// waited is how long the sender has been waiting for the move of that turn.
	turn   string
	waited time.Duration
}

// Speak is this party's status, to be signed and published. A watcher has none.
func (p *Party) Speak(now time.Duration) string {
	own := p.own()
	if p.line.spoke == 0 {
		p.Version++ // the seat has been asked for
	}
	p.line.spoke = max(now, p.line.spoke+time.Millisecond)
	p.line.spokeAt, p.line.news = now, false

	d := &store.Document{}
	d.SetDuration("beat", p.line.spoke)
	d.Set("name", own.name)
	d.Set("log", own.log.text)
	d.Set("before", own.before)
	d.SetInt("heard", p.Acts()-len(own.log.acts))
	p.writeSeries(d)
	return d.Encode()
}

// writeSeries adds the fields that a status and a record share.
func (p *Party) writeSeries(d *store.Document) {
	d.Set("guest", p.guest)
	d.SetInt("round", p.Round)
	d.SetInt("host-score", p.players[Host].halfPoints)
	d.SetInt("guest-score", p.players[Guest].halfPoints)
	d.Set("turn", p.turn.id)
	d.SetDuration("waited", p.turn.waited)
}

// maxRounds is more rematches than anyone plays.
const maxRounds = 1000

func readStatus(from string, d *store.Document) status {
	bounded := func(name string, most int) int { return min(max(d.Int(name), 0), most) }
	return status{
		from: from, beat: d.Duration("beat"), name: CleanName(d.Get("name")), guest: d.Get("guest"),
		round: bounded("round", maxRounds), halfPoints: [2]int{bounded("host-score", 2*maxRounds), bounded("guest-score", 2*maxRounds)},
		log: d.Get("log"), before: d.Get("before"), heard: d.Int("heard"), turn: d.Get("turn"), waited: d.Duration("waited"),
	}
}

// MaxName is the most characters in a name.
const MaxName = 24

// CleanName makes one short line of a name, with nothing in it that could turn the text around it.
func CleanName(name string) string {
	visible := strings.Map(func(r rune) rune {
		if r < ' ' || '\x7f' <= r && r <= '\u009f' || '\u202a' <= r && r <= '\u202e' || '\u2066' <= r && r <= '\u2069' {
			return ' '
		}
		return r
	}, name)
	letters := []rune(strings.Join(strings.Fields(visible), " "))
	return strings.TrimSpace(string(letters[:min(len(letters), MaxName)]))
}

var roleNames = [...]string{Host: "host", Guest: "guest"}

// Record is all that Read needs to bring the party back.
func (p *Party) Record() *store.Document {
	d := &store.Document{}
	d.Set("invitation", p.Fragment())
	d.Set("self", p.self)
	d.SetBool("distrusts", p.Distrusts)
	d.SetDuration("spoke", p.line.spoke)
	d.SetDuration("began", p.turn.began)
	for role, name := range roleNames {
		each := &p.players[role]
		d.Set(name+"-name", each.name)
		d.Set(name+"-log", each.log.text)
		d.Set(name+"-before", each.before)
		d.SetInt(name+"-heard", each.heard)
		d.SetDuration(name+"-beat", each.beat)
	}
	p.writeSeries(d)
	return d
}

// Read is the inverse of Record.
func Read(d *store.Document) (*Party, error) {
	inv, err := ParseInvitation(d.Get("invitation"))
	if err != nil {
		return nil, err
	}
	series := readStatus("", d)
	p := &Party{Invitation: inv, Round: series.round, Game: newGame(inv), Distrusts: d.Bool("distrusts"), self: d.Get("self"), guest: series.guest}
	for role, name := range roleNames {
		each := &p.players[role]
		each.name, each.halfPoints, each.before = d.Get(name+"-name"), series.halfPoints[role], d.Get(name+"-before")
		each.heard, each.beat = d.Int(name+"-heard"), d.Duration(name+"-beat")
		each.log.add(each.log.sequel(d.Get(name + "-log"))...)
	}
	p.replay(d.Duration("began"))
	p.turn.waited, p.line.spoke = series.waited, d.Duration("spoke")
	return p, nil
}
