// Package opener puts positions and games on the board: those that the host page
// loads, and those that a person pastes, drops or chooses.
package opener

import (
	"slices"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/chess/pgn"
	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/catalog"
	"github.com/tabiya/tabiya/wasm/internal/cause"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/session"
	"github.com/tabiya/tabiya/wasm/internal/task"
)

// An Opener opens one thing at a time.
type Opener struct {
	// File lists the games of the file that was opened last, if it has more than one.
	File *catalog.Catalog
	// Link, unless nil, opens a pasted text if that is a link, and reports whether it was.
	Link func(text string) bool
	// SameFile is set while the game being opened is from the same file as the open one.
	SameFile bool

	env   *activity.Env
	files Files
	// legacy is set if File is a person's, and not Unicode.
	legacy  *Legacy
	target  Target
	reading reading
	// listed is File's dialog, which keeps its search from one showing to the next.
	listed   *List
	visit    visit
	provider provider
}

// A Target says in which activity things open.
type Target interface {
	// Loading is the kind for what the host page loads. Markup is set while that
	// is the element's own src, text or fen.
	Loading() (kind *activity.Kind, markup bool)
	// Reading is the mode for what a person opens.
	Reading() activity.Mode
}

// Files is what the browser does for an Opener.
type Files interface {
	Fetch(address string, done func([]byte, error))
	// Unpack gives the chess files in a zip or gzip archive, one after another.
	Unpack(archive []byte, done func([]byte, error))
	// Decode turns text in an encoding that TextDecoder knows into UTF-8.
	Decode(text []byte, encoding string) ([]byte, error)
}

// New returns an opener with nothing under way. Do runs an action.
func New(env *activity.Env, target Target, files Files, do func(action func())) *Opener {
	return &Opener{env: env, target: target, files: files, reading: reading{time: env.Time, files: files, do: do}}
}

// Settle keeps a download or the reading of a long file under way.
func (o *Opener) Settle(tasks *task.Set) { o.reading.settle(tasks) }

// Abandon gives up on whatever is on its way. Its caller hears why, or that it was superseded.
func (o *Opener) Abandon(why error) { o.reading.abandon(why) }

// A Request says which game of an input the host page wants, and how to read it.
type Request struct {
	Index int
	// Encoding, unless empty, is a label for TextDecoder.
	Encoding string
	pgn.Options
}

// Loaded is what came of a Request.
type Loaded struct {
	Games int
	pgn.Report
}

// Load opens a game or a position for the host page. The mode stays.
func (o *Opener) Load(data []byte, request Request, done func(Loaded, error)) {
	o.readFile(data, request.Encoding, func(file *catalog.Catalog, err error) {
		var loaded Loaded
		if err == nil {
			loaded, err = o.loadFrom(file, request)
		}
		done(loaded, err)
	})
}

func (o *Opener) readFile(data []byte, encoding string, done func(*catalog.Catalog, error)) {
	o.reading.unpack(data, func(data []byte, err error) {
		if err == nil && encoding != "" {
			data, err = o.files.Decode(data, encoding)
		}
		if err != nil {
			done(nil, err)
			return
		}
		o.reading.read([][]byte{data}, nil, done)
	})
}

func (o *Opener) download(address string, done func([]byte, error)) {
	o.reading.await(func(arrive func([]byte, error)) { o.files.Fetch(address, arrive) }, done)
}

func (o *Opener) loadFrom(file *catalog.Catalog, request Request) (Loaded, error) {
	item, err := file.Item(request.Index)
	if err != nil {
		return Loaded{}, err
	}
	kind, markup := o.target.Loading()
	request.Salvage = request.Salvage || markup && kind.Salvages
	report, err := o.openItem(item, request.Options, kind.Mode)
	if err != nil {
		return Loaded{}, err
	}
	// The markup can show its game again, and a fixed board saves no games.
	o.env.Session().Kept = !markup && !kind.Fixed && !item.IsPosition()
	o.list(file, nil)
	o.note(item)
	o.env.Voice.Host.Loaded(request.Index, len(file.Items))
	o.provider = byScript
	if markup {
		o.provider = byMarkup
		o.tell(report)
	}
	return Loaded{len(file.Items), report}, nil
}

// Fetch loads the game at index of the file at address.
func (o *Opener) Fetch(address string, index int, done func(err error)) {
	finish := func(_ Loaded, err error) {
		if err != nil && !Abandoned(err) {
			err = msg.NewError("open.src-failed", "address", address, "cause", cause.Of(err))
		}
		done(err)
	}
	o.download(address, func(data []byte, err error) {
		if err != nil {
			finish(Loaded{}, err)
		} else {
			o.Load(data, Request{Index: index}, finish)
		}
	})
}

// Position opens a FEN in an activity of that kind. One that arranges takes an
// illegal position too, to be mended.
func (o *Opener) Position(fen string, kind *activity.Kind) error {
	setup, err := o.env.Options.ParseSetup(fen)
	if err != nil {
		return err
	}
	position, err := setup.Position()
	switch {
	case err == nil:
		o.Abandon(nil)
		o.openGame(chess.NewGame(position), kind.Mode)
	case kind.Arranges:
		o.env.Switch(kind.Mode)
		o.env.Scene().Arranger.Load(setup)
	default:
		return err
	}
	return nil
}

func (o *Opener) openItem(item *catalog.Item, how pgn.Options, mode activity.Mode) (pgn.Report, error) {
	entry := item.Entry
	if entry.IsPosition() {
		// A FEN cannot always say which game it is from, and a fault in it needs no line number.
		if _, err := o.env.Options.ParseFEN(entry.Tags.Get("FEN")); err != nil {
			return pgn.Report{}, err
		}
		if o.env.Options.Terms.Chess960 {
			entry.Tags = slices.Concat(entry.Tags, chess.Tags{{Name: "Variant", Value: "Chess960"}})
		}
	}
	game, report, err := entry.Read(how)
	if err == nil {
		o.openGame(game, mode)
	}
	return report, err
}

func (o *Opener) openGame(game *chess.Game, mode activity.Mode) {
	turned := o.env.Session().Game().Tags.Get("Orientation") != "" || game.Tags.Get("Orientation") != ""
	o.env.Open(session.New(game), mode)
	if turned {
		o.env.FacePerson()
	}
	o.env.Voice.Say(msg.New("open.opened"), o.env.Status())
}

func (o *Opener) list(file *catalog.Catalog, legacy *Legacy) {
	o.Forget()
	if len(file.Items) > 1 {
		o.File, o.legacy = file, legacy
	}
}
