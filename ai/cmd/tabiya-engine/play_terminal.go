package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"github.com/tabiya/tabiya/ai"
	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/chess/pgn"
)

const terminalHelp = `Type a move, such as e4, Nf3, O-O, e8=Q or g1f3. White's pieces are the capitals.
  undo    take back your last move
  hint    suggest a move
  moves   list the legal moves
  board   show the board again
  flip    turn the board round
  fen     print the position
  pgn     print the game
  resign  give up
  quit    print the game and leave`

// A terminal is a game between the computer and a person who types.
type terminal struct {
	in  *bufio.Reader
	out *bufio.Writer // keeps the first write error for Flush

	side, view chess.Color // the person's, and the one at the bottom of the board
	rating     int         // zero for full strength
	think      time.Duration
	seed       uint64

	engine ai.Engine
	game   *chess.Game
}

func (t *terminal) run(start chess.Position) error {
	t.begin(start)
	for {
		if err := t.answer(); err != nil {
			return err
		}
		_, _ = t.out.WriteString(t.prompt())
		if err := t.out.Flush(); err != nil {
			return err
		}
		line, err := t.in.ReadString('\n')
		if err != nil && !errors.Is(err, io.EOF) {
			return err
		}
		if line == "" || t.obey(strings.TrimSpace(line)) {
			break
		}
	}
	if t.game.End().Ply() > 0 {
		t.say("\n%s", strings.TrimSpace(pgn.Format(t.game)))
	}
	return t.out.Flush()
}

func (t *terminal) begin(start chess.Position) {
	t.game, t.view = chess.NewGame(start), t.side
	opponent := "Tabiya max"
	if t.rating != 0 {
		opponent = fmt.Sprint("Tabiya ", t.rating)
	}
	t.game.Tags.Set("Date", time.Now().Format("2006.01.02"))
	t.game.Tags.Set(title(t.side), "You")
	t.game.Tags.Set(title(t.side.Other()), opponent)
	t.say("You have %s against %s. Type a move, or help.", title(t.side), opponent)
	t.show()
}

// obey carries out a line of input, and reports whether it was to quit.
func (t *terminal) obey(line string) (quit bool) {
	pos := t.position()
	var err error
	switch strings.ToLower(line) {
	case "":
	case "quit", "exit", "q":
		return true
	case "help", "?":
		t.say("%s", terminalHelp)
	case "undo", "takeback", "back":
		err = t.takeBack()
	case "hint":
		err = t.whilePlaying(t.hint)
	case "moves":
		err = t.whilePlaying(t.listMoves)
	case "flip":
		t.view = t.view.Other()
		t.show()
	case "board":
		t.show()
	case "fen":
		t.say("%s", pos.FEN())
	case "pgn":
		t.say("%s", strings.TrimSpace(pgn.Format(t.game)))
	case "resign":
		err = t.whilePlaying(t.resign)
	default:
		err = t.whilePlaying(func() error { return t.typedMove(line) })
	}
	if err != nil {
		t.say("%v", err)
	}
	return false
}

func (t *terminal) whilePlaying(action func() error) error {
	if t.game.Outcome().Over() {
		return errors.New("the game is over: type undo or quit")
	}
	return action()
}

func (t *terminal) typedMove(text string) error {
	pos := t.position()
	move, err := pos.ParseMove(text)
	switch {
	case errors.Is(err, chess.ErrMalformedMove):
		return fmt.Errorf("%w; type help for the commands", err)
	case err != nil:
		return err
	case move == chess.NullMove:
		return errors.New("you cannot pass")
	}
	if err := t.makeMove(move); err != nil {
		return err
	}
	if t.game.Outcome().Over() {
		t.show()
	}
	return nil
}

// answer makes the computer's move, if it is due.
func (t *terminal) answer() error {
	pos := t.position()
	if pos.Turn() == t.side || t.game.Outcome().Over() {
		return nil
	}
	move, err := t.choose(t.rating)
	if err != nil {
		return err
	}
	t.say("Tabiya plays %s %s", moveNumber(&pos), pos.SAN(move))
	if err := t.makeMove(move); err != nil {
		return err
	}
	t.show()
	return nil
}

func (t *terminal) choose(rating int) (chess.Move, error) {
	request := ai.Request{Start: t.game.Root().Position(), Rating: rating, MoveTime: t.think, Book: true, Seed: t.seed}
	for _, node := range t.game.MainLine() {
		request.Moves = append(request.Moves, node.Move())
	}
	result, err := t.engine.Search(context.Background(), request)
	return result.Move, err
}

// makeMove plays a move, and claims any draw that it allows.
func (t *terminal) makeMove(move chess.Move) error {
	node, err := t.game.End().Play(move)
	if err == nil && !node.Outcome().Over() {
		t.game.SetOutcome(node.Claim())
	}
	return err
}

// takeBack returns to the person's last decision, be it a move or resigning.
func (t *terminal) takeBack() error {
	if t.game.Outcome().Reason != chess.Resignation {
		node := t.game.End()
		if pos := node.Position(); pos.Turn() == t.side {
			node = node.Parent()
		}
		if node == nil || node.Parent() == nil {
			return errors.New("you have no move to take back")
		}
		node.Remove()
	}
	t.game.SetOutcome(chess.Outcome{})
	t.show()
	return nil
}

func (t *terminal) resign() error {
	t.game.SetOutcome(t.game.End().Resign(t.side))
	t.show()
	return nil
}

func (t *terminal) hint() error {
	move, err := t.choose(0)
	if pos := t.position(); err == nil {
		t.say("Try %s.", pos.SAN(move))
	}
	return err
}

func (t *terminal) listMoves() error {
	pos := t.position()
	var moves []string
	for _, move := range pos.Moves() {
		moves = append(moves, pos.SAN(move))
	}
	slices.Sort(moves)
	t.say("%s", strings.Join(moves, " "))
	return nil
}

// show prints the board, and any check or result.
func (t *terminal) show() {
	pos := t.position()
	t.say("\n%s", pos.Diagram(t.view))
	switch outcome := t.game.Outcome(); {
	case outcome.Result == chess.Draw:
		t.say("Drawn: %s. %s", outcome.Reason, outcome.Result)
	case outcome.Result == chess.Win(t.side):
		t.say("You win by %s. %s", outcome.Reason, outcome.Result)
	case outcome.Over():
		t.say("Tabiya wins by %s. %s", outcome.Reason, outcome.Result)
	case pos.InCheck():
		t.say("Check.")
	}
}

func (t *terminal) prompt() string {
	if t.game.Outcome().Over() {
		return "undo or quit > "
	}
	pos := t.position()
	return moveNumber(&pos) + " > "
}

func (t *terminal) position() chess.Position { return t.game.End().Position() }

func (t *terminal) say(format string, args ...any) { _, _ = fmt.Fprintf(t.out, format+"\n", args...) }

func moveNumber(pos *chess.Position) string {
	if pos.Turn() == chess.Black {
		return fmt.Sprint(pos.FullMove(), "...")
	}
	return fmt.Sprint(pos.FullMove(), ".")
}

func title(side chess.Color) string {
	return [...]string{chess.White: "White", chess.Black: "Black"}[side]
}
