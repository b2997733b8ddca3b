package practice

import (
	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/catalog"
	"github.com/tabiya/tabiya/wasm/internal/cause"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/opener"
	"github.com/tabiya/tabiya/wasm/internal/puzzleset"
	"github.com/tabiya/tabiya/wasm/internal/voice"
)

// Sets is the dialog that lists the player's sets, and opens a file as another.
type Sets struct {
	// Reading is set while a file is on its way.
	Reading bool
	env     *activity.Env
}

// ShowSets opens it.
func ShowSets(env *activity.Env) { env.Dialogs.Show(&Sets{env: env}) }

// A File is one that the player has chosen. Each function calls done as an action.
type File struct {
	Name  string
	Start func(size int, done func([]byte, error))
	Whole func(done func([]byte, error))
}

// Open starts on a set where it was left.
func (s *Sets) Open(id string) { s.env.Lead(activity.Puzzles, setWish(id)) }

// Add keeps a file as a set, and opens it. Only an archive is read whole, since Lichess's CSV has a gigabyte.
func (s *Sets) Add(file File) {
	s.Reading, s.env.Dialogs.Problem = true, msg.Message{}
	keep := s.unlessFailed(func(data []byte) { s.keep(file.Name, data) })
	file.Start(puzzleset.MaxSize+1, s.unlessFailed(func(start []byte) {
		if catalog.IsArchive(start) {
			file.Whole(s.unlessFailed(func(archive []byte) { opener.Of(s.env).Unpack(archive, keep) }))
		} else {
			keep(start, nil)
		}
	}))
}

func (s *Sets) unlessFailed(next func([]byte)) func([]byte, error) {
	return func(data []byte, err error) {
		if err != nil {
			s.refuse(msg.NewError("practice.file-unread", "cause", cause.Of(err)))
			return
		}
		next(data)
	}
}

func (s *Sets) refuse(err error) {
	s.Reading = false
	s.env.Refuse(err)
}

func (s *Sets) keep(name string, data []byte) {
	set, err := puzzleset.Read(data)
	if err != nil {
		s.refuse(err)
		return
	}
	puzzleset.Of(s.env).Add(name, set, func(id string, err error) {
		if err != nil {
			s.refuse(msg.NewError("practice.set-not-kept", "cause", cause.Of(err)))
			return
		}
		if s.env.Dialogs.Current() == s { // or else the player has gone on to something else
			s.Open(id)
		}
		s.env.Voice.Post(voice.Notice{Text: report(set), Lasting: true})
	})
}

func report(set *puzzleset.Set) msg.Message {
	kept := msg.New("practice.set-kept", "count", set.Len(), "cut", set.Cut)
	if len(set.Skipped) == 0 {
		return kept
	}
	return msg.Join(kept, msg.New("practice.set-skipped", "count", len(set.Skipped), "cause", cause.Of(set.Skipped[0])))
}

// Remove asks, and then deletes a set.
func (s *Sets) Remove(set puzzleset.Listing) {
	remove := func() {
		s.env.Dialogs.Show(s)
		puzzleset.Of(s.env).Remove(set.ID, s.env.Refuse)
	}
	s.env.Dialogs.Show(&activity.Question{
		Title: msg.New("practice.remove-title", "name", set.Name), Detail: msg.New("practice.remove-detail"),
		Yes: activity.Command{ID: "practice.remove-yes", Do: remove}, No: "practice.remove-no",
	})
}
