package protocol

import (
	"strconv"
	"strings"
	"time"

	"github.com/tabiya/tabiya/chess"
)

// A Kind of act is the letter that stands for it in a log.
type Kind byte

// The acts that a person asks for.
const (
	Moves Kind = 'm'
	// OffersDraw also accepts one, so that offers which cross agree.
	OffersDraw       Kind = 'd'
	DeclinesDraw     Kind = 'D'
	ClaimsDraw       Kind = 'c'
	AsksTakeBack     Kind = 't'
	GrantsTakeBack   Kind = 'g'
	DeclinesTakeBack Kind = 'T'
	Resigns          Kind = 'r'
	Aborts           Kind = 'a'
	ClaimsAbsence    Kind = 'b'
	// OffersRematch also accepts one.
	OffersRematch Kind = 'n'
)

// The acts that a board makes for its clocks.
const (
	// flags admits that the actor's own time is up, and claimsTime says that the other's is.
	flags      Kind = 'f'
	claimsTime Kind = 'F'
	// charges raises the cost of the other's last move, which came later than lag can excuse.
	charges Kind = 'l'
)

// An act is one entry in a player's log.
type act struct {
	kind Kind
	// seen is how many of the other's acts the actor had taken in, and ply how far the game had come.
	seen, ply int
	move      chess.Move
	// cost is the time that the act takes off a clock.
	cost time.Duration
	// at is when it was made, by the actor's own clock. Only the actor reads it.
	at time.Duration
}

// rank orders two acts that crossed: the lower comes first. A claim thus stands
// against a move that came too late, and a move against its being taken back.
func (a act) rank() int {
	switch a.kind {
	case Moves:
		return 1
	case GrantsTakeBack, Resigns:
		return 2
	case flags:
		return 3 // a board that wakes to a fallen flag may have slept through a resignation
	default:
		return 0
	}
}

// String is the kind's letter, five numbers in base 36, and a semicolon.
func (a act) String() string {
	text := []byte{byte(a.kind)}
	for _, n := range [...]int64{int64(a.seen), int64(a.ply), int64(a.move), int64(a.cost / time.Millisecond), int64(a.at / time.Second)} {
		text = append(strconv.AppendInt(text, n, 36), ',')
	}
	text[len(text)-1] = ';'
	return string(text)
}

func parseAct(text string) (a act, ok bool) {
	var numbers [5]int64
	fields := strings.Split(text[min(1, len(text)):], ",")
	if len(fields) != len(numbers) {
		return a, false
	}
	for i, field := range fields {
		n, err := strconv.ParseUint(field, 36, 33)
		if err != nil {
			return a, false
		}
		numbers[i] = int64(n)
	}
	return act{
		kind: Kind(text[0]), seen: int(numbers[0]), ply: int(numbers[1]), move: chess.Move(numbers[2]),
		cost: time.Duration(numbers[3]) * time.Millisecond, at: time.Duration(numbers[4]) * time.Second,
	}, true
}

// maxLog bounds a log's text. It has room for a game of over a thousand moves.
const maxLog = 28 << 10

// A log is one player's acts in one game. It only ever grows.
type log struct {
	text string
	acts []act
}

// sequel is the acts by which text goes on from l. There are none if it is older, malformed, or tells another story.
func (l *log) sequel(text string) (acts []act) {
	rest, continues := strings.CutPrefix(text, l.text)
	for continues && rest != "" && len(text) <= maxLog {
		var entry string
		entry, rest, continues = strings.Cut(rest, ";")
		a, ok := parseAct(entry)
		if !continues || !ok || a.String() != entry+";" {
			return nil
		}
		acts = append(acts, a)
	}
	return acts
}

// agrees reports whether text is this log at an earlier or a later time.
func (l *log) agrees(text string) bool {
	return strings.HasPrefix(text, l.text) || strings.HasPrefix(l.text, text)
}

func (l *log) add(acts ...act) {
	for _, a := range acts {
		l.text, l.acts = l.text+a.String(), append(l.acts, a)
	}
}

// movedBefore is when the player last made a move earlier than ply. Their turn at that ply cannot have begun sooner.
func (l *log) movedBefore(ply int) (at time.Duration) {
	for _, a := range l.acts {
		if a.kind == Moves && a.ply < ply {
			at = a.at
		}
	}
	return at
}
