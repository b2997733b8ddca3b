package choice

import (
	"math/rand/v2"
	"slices"
	"sort"
)

// A Logit is the logarithm of a probability, plus any constant. The arithmetic here
// is in integers because math.Exp differs between platforms in its last digit.
type Logit int32

// Nat is the difference in logits that makes an option e times as likely.
const Nat Logit = 256

// Certain is the weight of a logit of zero.
const Certain = 1 << 30

// Never is a logit so low that it has no weight to speak of.
const Never = -20 * Nat

// Weight returns Certain × eˡ, and at least 1, for a logit that is not positive.
func (l Logit) Weight() int64 {
	const squarings = 14
	weight := Certain + int64(max(l, Never))*(Certain/int64(Nat)>>squarings)
	for range squarings {
		weight = weight * weight / Certain
	}
	return max(weight, 1)
}

// Log undoes Weight.
func Log(weight int64) Logit {
	return -Logit(sort.Search(int(-Never), func(gap int) bool { return Logit(-gap).Weight() <= weight }))
}

// Normalize shifts logits so that their weights add up to Certain.
func Normalize(logits []Logit) {
	top, total := slices.Max(logits), int64(0)
	for _, l := range logits {
		total += (l - top).Weight()
	}
	shift := Log(Certain*Certain/total) - top
	for i := range logits {
		logits[i] += shift
	}
}

// Draw picks an index at random, by the weights of the logits.
func Draw(logits []Logit, random *rand.Rand) int {
	top, total, chosen := slices.Max(logits), int64(0), 0
	for i, l := range logits {
		weight := (l - top).Weight()
		total += weight
		if random.Int64N(total) < weight {
			chosen = i
		}
	}
	return chosen
}
