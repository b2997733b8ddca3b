package chess

import "strings"

// terminations holds the Termination tag for each ending that the board may not
// show, and then how other programs' sentences about it end. Keeping a declared
// outcome in the tags lets it survive in PGN.
var terminations = [...][]string{
	ThreefoldRepetition: {"threefold repetition", "by repetition", "3-fold repetition"},
	FiftyMoves:          {"fifty moves", "50-move rule", "50 move rule", "fifty-move rule", "fifty moves rule"},
	Resignation:         {"resignation", "resigns", "resigned"},
	Agreement:           {"agreement", "draw agreed"},
	Timeout:             {"time forfeit", " on time", "timeout", "timeout vs insufficient material"},
}

// detailsTag holds a reason that is finer than the standard's values for Termination.
const detailsTag = "TerminationDetails"

// Outcome returns how the main line ends. An automatic ending on the board comes
// first, then what [Game.SetOutcome] declared. Failing those, the Result tag
// counts, as a claim if it is a draw that could be claimed, or else as Recorded.
func (g *Game) Outcome() Outcome {
	end := g.End()
	onBoard := end.Outcome()
	if onBoard.Over() {
		return onBoard
	}
	for result := WhiteWins; result <= Draw; result++ {
		if g.Tags.Get("Result") != result.String() {
			continue
		}
		reason := g.declaredReason()
		if reason != Recorded {
			return Outcome{result, reason}
		}
		claim := end.Claim()
		if claim.Result == result {
			return claim
		}
		return Outcome{result, Recorded}
	}
	return Outcome{}
}

func (g *Game) declaredReason() Reason {
	for _, tag := range [...]string{"Termination", detailsTag} {
		// Only the end counts, since a player's name comes first.
		said := strings.ToLower(strings.TrimRight(g.Tags.Get(tag), " ."))
		for reason, endings := range terminations {
			for _, ending := range endings {
				if strings.HasSuffix(said, ending) {
					return Reason(reason)
				}
			}
		}
	}
	return Recorded
}

// SetOutcome declares how the game ended, in its Result and Termination tags.
// The zero Outcome opens the game again.
func (g *Game) SetOutcome(o Outcome) {
	g.Tags.Set("Result", o.Result.String())
	if o.Reason == Recorded && g.declaredReason() == Recorded {
		return // A reason such as "adjudication" may stay.
	}
	g.Tags.Delete(detailsTag)
	if o.Over() && int(o.Reason) < len(terminations) && terminations[o.Reason] != nil {
		g.Tags.Set("Termination", terminations[o.Reason][0])
	} else {
		g.Tags.Delete("Termination")
	}
}
