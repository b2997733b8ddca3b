package protocol

import (
	"strings"
	"testing"
	"time"

	"github.com/tabiya/tabiya/chess"
)

const tick = 10 * time.Millisecond

// table is a game that has begun with those moves. The host has White.
func table(t *testing.T, control, moves string) (n *network, white, black *board) {
	n = newNetwork(0, control, "host", "guest")
	n.pass(time.Second, tick)
	for i, move := range strings.Fields(moves) {
		n.move(t, n.boards[i%2], move)
		n.pass(100*time.Millisecond, tick)
	}
	return n, n.boards[0], n.boards[1]
}

func parse(t *testing.T, b *board, text string) chess.Move {
	t.Helper()
	position := b.Game.End.Position()
	move, err := position.ParseMove(text)
	if err != nil {
		t.Fatal(err)
	}
	return move
}

func (n *network) move(t *testing.T, b *board, text string) {
	t.Helper()
	if !b.Do(Moves, parse(t, b, text), n.time(b)) {
		t.Fatalf("%s cannot play %s", b.key, text)
	}
}

// forge has a changed board publish an act, whatever the rules say.
func (n *network) forge(b *board, a act) {
	a.seen = b.Game.taken[b.Side().Other()]
	b.add(b.Side(), []act{a}, n.time(b))
	b.line.news = true
	n.pass(100*time.Millisecond, tick)
}

func wantGame(t *testing.T, b *board, plies int, result chess.Result, reason chess.Reason) {
	t.Helper()
	if g := b.Game; g.End.Ply() != plies || g.Outcome != (chess.Outcome{Result: result, Reason: reason}) {
		t.Errorf("%s has %s, want %d plies, %v by %v", b.key, describe(g), plies, result, reason)
	}
}

func TestActsThatCross(t *testing.T) {
	for name, test := range map[string]struct {
		before, white, black Kind
		plies                int
		result               chess.Result
		reason               chess.Reason
	}{
		"two offers of a draw":            {0, OffersDraw, OffersDraw, 2, chess.Draw, chess.Agreement},
		"two resignations":                {0, Resigns, Resigns, 2, chess.BlackWins, chess.Resignation},
		"a move and a resignation":        {0, Moves, Resigns, 3, chess.WhiteWins, chess.Resignation},
		"a move and a granted take-back":  {AsksTakeBack, Moves, GrantsTakeBack, 3, chess.NoResult, 0},
		"a resignation and an acceptance": {OffersDraw, Resigns, OffersDraw, 2, chess.Draw, chess.Agreement},
	} {
		t.Run(name, func(t *testing.T) {
			n, white, black := table(t, "5+0", "e4 e5")
			white.Do(test.before, chess.NoMove, n.time(white))
			n.pass(time.Second, tick)
			if !white.Do(test.white, parse(t, white, "Nf3"), n.time(white)) || !black.Do(test.black, chess.NoMove, n.time(black)) {
				t.Fatal("an act was refused")
			}
			n.mend()
			n.wantAgreement(t, 0)
			wantGame(t, black, test.plies, test.result, test.reason)
		})
	}
}

func TestMoveDeclinesOnlyAnOfferThatItHasSeen(t *testing.T) {
	n, white, black := table(t, "", "e4 e5")
	black.Do(OffersDraw, chess.NoMove, n.time(black))
	n.move(t, white, "Nf3")
	n.mend()
	if !white.Game.OffersDraw(chess.Black) {
		t.Error("the offer was lost to a move that crossed it")
	}
	n.move(t, black, "Nc6")
	n.mend()
	n.move(t, white, "Bb5")
	if white.Game.OffersDraw(chess.Black) {
		t.Error("the offer outlasted a move")
	}
}

func TestMoveRacesTheFlag(t *testing.T) {
	for _, test := range []struct {
		late   time.Duration
		plies  int
		result chess.Result
		reason chess.Reason
	}{
		{0, 3, chess.NoResult, 0},
		{LagAllowance - 200*time.Millisecond, 3, chess.NoResult, 0},
		{LagAllowance + 400*time.Millisecond, 2, chess.BlackWins, chess.Timeout},
		{time.Minute, 2, chess.BlackWins, chess.Timeout},
	} {
		n, white, black := table(t, "0.25+5", "e4 e5")
		n.pass(white.Game.Banked(chess.White)-white.Spent(n.time(white))-50*time.Millisecond, tick)
		white.offline = true
		n.move(t, white, "Nf3")
		n.pass(test.late, tick)
		n.connect(white)
		n.pass(time.Second, tick)
		n.mend()
		n.wantAgreement(t, 0)
		wantGame(t, black, test.plies, test.result, test.reason)
	}
}

func TestTimeAwayIsChargedLessTheAllowance(t *testing.T) {
	n, white, black := table(t, "1+0", "e4 e5")
	black.asleep = true
	n.move(t, white, "Nf3")
	n.pass(21*time.Second, tick)
	n.connect(black)
	n.pass(time.Second, tick)
	if spent := black.Spent(n.time(black)); spent < 19*time.Second || spent > 21*time.Second {
		t.Errorf("Black's own clock shows %v gone of 22 seconds", spent)
	}
}

func TestMoveThatOwnsToNoThinkingIsCharged(t *testing.T) {
	n, white, black := table(t, "1+0", "e4 e5")
	n.pass(20*time.Second, tick)
	n.forge(white, act{kind: Moves, ply: 2, move: parse(t, white, "Nf3")})
	n.mend()
	n.wantAgreement(t, 0)
	if left := black.Game.Banked(chess.White).Round(time.Second); left != 40*time.Second+LagAllowance {
		t.Errorf("White has %v", left)
	}
}

func TestNeitherSideActsForTheOther(t *testing.T) {
	n, white, black := table(t, "5+0", "e4 e5")
	n.forge(black, act{kind: Moves, ply: 2, move: parse(t, black, "f3")})
	for _, kind := range []Kind{flags, GrantsTakeBack, ClaimsDraw, Aborts, claimsTime, '?'} {
		n.forge(black, act{kind: kind, ply: 2})
	}
	// A watcher, who has the link, says that the guest has resigned.
	black.Do(Resigns, chess.NoMove, n.time(black))
	white.Hear("watcher", black.Speak(n.time(black)), false, n.time(white))
	wantGame(t, white, 2, chess.NoResult, 0)
}

func TestOnlyLegalMovesAreAllowed(t *testing.T) {
	_, white, _ := table(t, "", "e4 d5 e5 f5")
	allowed := 0
	for move := range 1 << 16 {
		if white.Game.allows(chess.White, act{kind: Moves, ply: 4, move: chess.Move(move)}) {
			allowed++
		}
	}
	if position := white.Game.End.Position(); allowed != len(position.Moves()) {
		t.Errorf("%d moves are allowed, and %d legal", allowed, len(position.Moves()))
	}
}

func TestFalseClaimLoses(t *testing.T) {
	for _, claim := range []act{{kind: claimsTime, ply: 4, cost: 5 * time.Minute}, {kind: ClaimsAbsence, ply: 4}} {
		n, white, black := table(t, "5+0", "e4 e5 Nf3 Nc6")
		n.pass(40*time.Second, tick)
		n.forge(black, claim)
		n.pass(Patience+beatInterval, tick)
		if !white.Distrusts || !white.Do(ClaimsAbsence, chess.NoMove, n.time(white)) {
			t.Errorf("the claim %v was believed", claim)
		}
		wantGame(t, white, 4, chess.WhiteWins, chess.Recorded)
	}
}

func TestHistoryCannotBeRewritten(t *testing.T) {
	n, white, black := table(t, "", "e4")
	twin, _ := Read(black.Record())
	n.move(t, black, "e5")
	n.mend()
	twin.Do(Moves, parse(t, &board{Party: twin}, "c5"), n.time(black))
	white.Hear("guest", twin.Speak(n.time(black)+time.Second), false, n.time(white))
	if san := white.Game.End.SAN(); san != "e5" {
		t.Errorf("the last move has become %s", san)
	}
}

func TestStaleTabGivesWayToWhatWasPublished(t *testing.T) {
	n, _, black := table(t, "", "e4")
	stale, _ := Read(black.Record())
	n.move(t, black, "e5")
	n.mend()
	black.Party = stale
	n.move(t, black, "c5")
	n.mend()
	n.wantAgreement(t, 0)
}

func TestMalformedLogsAddNothing(t *testing.T) {
	for _, text := range []string{";", "m", "m;", "m0,0,0,0;", "m0,0,0,0,0", "m0,0,0,0,-1;", "m0,0,zzzzzz,0,0;", "m00,0,0,0,0;", strings.Repeat("d0,0,0,0,0;", 3000)} {
		if acts := new(log).sequel(text); acts != nil {
			t.Errorf("%.20q gives %v", text, acts)
		}
	}
}

func TestInvitationSurvivesALink(t *testing.T) {
	want := newNetwork(3, "0.5+1.5", "host").boards[0].Invitation
	fragment := want.Fragment()
	if got, err := ParseInvitation(fragment + ")."); got != want || err != nil {
		t.Errorf("got %v, %v, want %v", got, err, want)
	}
	for cut := range fragment {
		if _, err := ParseInvitation(fragment[:cut] + fragment[cut+1:]); err == nil {
			t.Errorf("it opens without its character %d", cut)
		}
	}
}

func TestNamesAreOneShortLine(t *testing.T) {
	for name, want := range map[string]string{
		"Ada\nlog m0,0,0,0,0;": "Ada log m0,0,0,0,0;", "a\u202eb\x00": "a b", strings.Repeat("é", 99): strings.Repeat("é", MaxName), "\xff": "\ufffd",
	} {
		if got := CleanName(name); got != want {
			t.Errorf("%q becomes %q, want %q", name, got, want)
		}
	}
}
