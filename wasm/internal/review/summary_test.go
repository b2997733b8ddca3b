package review_test

import (
	"reflect"
	"slices"
	"testing"

	"github.com/tabiya/tabiya/chess"
	"github.com/tabiya/tabiya/wasm/internal/review"
	"github.com/tabiya/tabiya/wasm/internal/review/reason"
)

// In this game White hangs a knight at ply 7, Black leaves it, and White hangs it again at ply 11.
const swings = "1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. Ng5 a6 5. Nf3 d6 6. Nh4 Qxh4"

func sans(moves []*review.Move) (list []string) {
	for _, m := range moves {
		list = append(list, m.Node.SAN())
	}
	return list
}

func TestSummary(t *testing.T) {
	r := finish(t, begin(t, parse(t, swings)))
	r.SetBook(func(n *chess.Node) bool { return n.Ply() == 2 || n.Ply() == 6 })
	moves := r.Moves()
	for ply, want := range map[int]review.Label{1: review.Book, 6: review.Book, 7: review.NoLabel, 8: review.Miss, 12: review.Best} {
		if moves[ply-1].Label != want {
			t.Errorf("%s is %q, want %q", moves[ply-1].Node.SAN(), moves[ply-1].Label, want)
		}
	}
	if r.LeftBook() != &moves[6] || r.TurningPoint() != &moves[10] {
		t.Errorf("left the book and turned at %v", sans([]*review.Move{r.LeftBook(), r.TurningPoint()}))
	}
	theme, examples := r.Lesson(chess.White)
	if theme != reason.LoosePieces || len(examples) != 2 {
		t.Errorf("White's lesson is %q, from %v", theme, sans(examples))
	}
	if got := sans(r.KeyMoments(chess.Black)); !slices.Equal(got, []string{"a6", "Nh4"}) {
		t.Errorf("Black's key moments are %v", got)
	}
	whole, _ := r.Accuracy(chess.White)
	opening, _ := r.PhaseAccuracy(chess.White, review.Opening)
	if _, reached := r.PhaseAccuracy(chess.White, review.Endgame); reached || opening != whole {
		t.Errorf("the opening's accuracy is %v of %v, and the ending was reached: %v", opening, whole, reached)
	}
}

func TestGoodMoves(t *testing.T) {
	for game, want := range map[string]review.Label{
		// The queen is given for a smothered mate, where nothing else wins.
		`[FEN "r4r1k/6pp/7N/q7/2Q5/8/6PP/1R5K w - - 0 1"] 1. Qg8+ Rxg8 2. Nf7#`: review.Brilliant,
		// The same, but with so much more that anything wins.
		`[FEN "5r1k/6pp/7N/8/2Q5/8/BB4PP/1R2R1K1 w - - 0 1"] 1. Qg8+ Rxg8 2. Nf7#`: review.Best,
		`[FEN "r3k3/pp5p/8/3N4/8/8/PP5P/4K3 w - - 0 1"] 1. Nc7+ Kd7`:               review.Great,
		"1. e4 d5 2. Nc3 Qd6 3. Nf3 Qa3 4. bxa3 a6":                                review.Best,
	} {
		moves := finish(t, begin(t, parse(t, game))).Moves()
		m := moves[0]
		if len(moves) > 6 {
			m = moves[6]
		}
		if m.Label != want {
			t.Errorf("%s in %s is %q, want %q", m.Node.SAN(), game, m.Label, want)
		}
	}
}

// finishWithPeople answers for people that they play the given moves, and no others.
func finishWithPeople(t *testing.T, r *review.Review, shares map[string]float64) {
	t.Helper()
	r.AskPeople(review.Ratings(r.Game(), [2]int{}))
	for request, more := r.Next(); more; request, more = r.Next() {
		if request.Rating == 0 {
			r.Answer(request, search(t, request))
			continue
		}
		var choices []review.Choice
		pos := request.Node.Position()
		for _, m := range pos.Moves() {
			choices = append(choices, review.Choice{Move: m, Share: shares[pos.SAN(m)]})
		}
		r.AnswerPeople(request, choices)
	}
}

func TestAGoodMoveThatPeopleFindIsPreferred(t *testing.T) {
	g := parse(t, `[BlackElo "1730"] `+swings)
	r := begin(t, g)
	finishWithPeople(t, r, map[string]float64{"Nxe5": 0.3, "d3": 0.3, "Nh4": 0.05})
	restored, err := review.Decode(g, r.Encode())
	if err != nil || !reflect.DeepEqual(restored.Moves(), r.Moves()) {
		t.Fatalf("%v, or the review differs once restored from %s", err, r.Encode())
	}
	m := r.Moves()[10]
	line, share := m.Advice()
	before := m.Node.Parent().Position()
	if m.People.Rating != 1730 || m.People.Played != 0.05 || before.SAN(line[0]) != "d3" || share != 0.3 {
		t.Errorf("advises %s, found by %v: %+v", before.SAN(line[0]), share, m.People)
	}
}

func TestAvoidableMistakesComeFirst(t *testing.T) {
	r := begin(t, parse(t, swings))
	finishWithPeople(t, r, map[string]float64{"Ng5": 0.5, "Nf3": 0.9, "Nh4": 0.02})
	if got := sans(r.Mistakes(chess.White)); !slices.Equal(got, []string{"Nh4", "Ng5", "Nf3"}) {
		t.Errorf("got %v", got)
	}
}

func TestRatings(t *testing.T) {
	for tags, want := range map[string][2]int{
		`[WhiteElo "?"]`: {1200, 1200}, `[WhiteElo "900"]`: {900, 900}, `[WhiteElo "2850"] [BlackElo "100"]`: {2400, 400},
	} {
		if got := review.Ratings(parse(t, tags+" 1. e4"), [2]int{}); got != want {
			t.Errorf("%s: got %v, want %v", tags, got, want)
		}
	}
}
