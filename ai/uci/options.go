package uci

import (
	"errors"
	"math"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/tabiya/tabiya/ai"
	"github.com/tabiya/tabiya/chess"
)

// The options, as indexes into options and settings.
const (
	hash = iota
	threads
	ponder
	moveOverhead
	multiPV
	chess960
	limitStrength
	elo
	ownBook
	seed
	style
	manners
	optionCount
)

// An option is a number in a range, a switch held as 0 or 1, or the index of one of some choices.
type option struct {
	name               string
	initial, low, high int
	isSwitch           bool
	choices            []string
}

var options = [optionCount]option{
	hash:          {name: "Hash", initial: ai.DefaultHash, low: 1, high: nativeOr(1024, 256)},
	threads:       {name: "Threads", initial: 1, low: 1, high: nativeOr(ai.MaxThreads, 1)},
	ponder:        {name: "Ponder", isSwitch: true},
	moveOverhead:  {name: "Move Overhead", initial: int(ai.DefaultOverhead / time.Millisecond), high: 5000},
	multiPV:       {name: "MultiPV", initial: 1, low: 1, high: chess.MaxMoves},
	chess960:      {name: "UCI_Chess960", isSwitch: true},
	limitStrength: {name: "UCI_LimitStrength", isSwitch: true},
	elo:           {name: "UCI_Elo", initial: 1200, low: ai.MinRating, high: ai.MaxRating},
	ownBook:       {name: "OwnBook", isSwitch: true},
	seed:          {name: "Seed", high: math.MaxInt32},
	style:         {name: "Style", choices: styleNames()},
	manners:       {name: "Manners", isSwitch: true},
}

// nativeOr chooses a limit. A worker has one thread, and running out of memory kills it.
func nativeOr(native, worker int) int {
	if runtime.GOARCH == "wasm" {
		return worker
	}
	return native
}

type settings [optionCount]int

func defaultSettings() (s settings) {
	for i, o := range options {
		s[i] = o.initial
	}
	return s
}

func (s *settings) on(option int) bool { return s[option] != 0 }

func (o option) declaration() string {
	if o.isSwitch {
		return "option name " + o.name + " type check default false"
	}
	if o.choices != nil {
		return "option name " + o.name + " type combo default " + o.choices[0] + " var " + strings.Join(o.choices, " var ")
	}
	return "option name " + o.name + " type spin default " + strconv.Itoa(o.initial) +
		" min " + strconv.Itoa(o.low) + " max " + strconv.Itoa(o.high)
}

func (o option) parse(text string) (int, error) {
	if o.isSwitch {
		if value := slices.Index([]string{"false", "true"}, strings.ToLower(text)); value >= 0 {
			return value, nil
		}
		return 0, errors.New(o.name + " must be true or false, not " + strconv.Quote(text))
	}
	if o.choices != nil {
		if value := slices.Index(o.choices, strings.ToLower(text)); value >= 0 {
			return value, nil
		}
		return 0, errors.New(o.name + " must be one of " + strings.Join(o.choices, ", ") + ", not " + strconv.Quote(text))
	}
	value, err := strconv.Atoi(text)
	if err != nil || value < o.low || value > o.high {
		return 0, errors.New(o.name + " must be a whole number from " + strconv.Itoa(o.low) +
			" to " + strconv.Itoa(o.high) + ", not " + strconv.Quote(text))
	}
	return value, nil
}

func (s *session) setOption(args []string) {
	if err := s.set(args); err != nil {
		s.complain(err)
	}
	if s.engine.Hash != s.settings[hash] || s.engine.Threads != s.settings[threads] {
		s.engine.Hash, s.engine.Threads = s.settings[hash], s.settings[threads]
		s.engine.Prepare()
	}
}

func (s *session) set(args []string) error {
	nameWords, valueWords := cut(args, "value")
	if len(nameWords) < 2 || nameWords[0] != "name" {
		return errors.New("expected setoption name NAME value VALUE")
	}
	name := strings.Join(nameWords[1:], " ")
	if strings.EqualFold(name, repertoireOption) {
		return s.setRepertoire(strings.Join(valueWords, " "))
	}
	for i, o := range options {
		if strings.EqualFold(o.name, name) {
			value, err := o.parse(strings.Join(valueWords, " "))
			if err == nil {
				s.settings[i] = value
			}
			return err
		}
	}
	return errors.New("there is no option " + strconv.Quote(name))
}

// cut splits words round the first that is keyword.
func cut(words []string, keyword string) (before, after []string) {
	if i := slices.Index(words, keyword); i >= 0 {
		return words[:i], words[i+1:]
	}
	return words, nil
}

func styleNames() (names []string) {
	for style := range ai.Keeper + 1 {
		names = append(names, style.String())
	}
	return names
}

const repertoireOption = "Repertoire"

// setRepertoire reads lines of moves from the usual start, with commas between them.
func (s *session) setRepertoire(text string) error {
	var lines [][]chess.Move
	for line := range strings.SplitSeq(strings.TrimPrefix(text, "<empty>"), ",") {
		pos, moves := chess.Start(), []chess.Move(nil)
		for word := range strings.FieldsSeq(line) {
			move, err := pos.ParseMove(word)
			if err == nil && move == chess.NullMove {
				err = errors.New("a line cannot pass")
			}
			if err != nil {
				return errors.New(repertoireOption + ": " + err.Error())
			}
			moves = append(moves, move)
			pos.Make(move)
		}
		lines = append(lines, moves)
	}
	s.repertoire = lines
	return nil
}
