package human

// A trait is the answer to one question about a move: one of a fixed number of
// kinds. The model holds a row of weights for each kind of each trait.
type trait struct{ kind, kinds int }

// by crosses two traits, so that every pair of answers has its own weights.
func (t trait) by(u trait) trait {
	return trait{t.kind*u.kinds + u.kind, t.kinds * u.kinds}
}

// when gives every move for which the question does not arise one answer of its own.
func (t trait) when(applies bool) trait {
	if !applies {
		t.kind = t.kinds
	}
	return trait{t.kind, t.kinds + 1}
}

func whether(b bool) trait {
	if b {
		return trait{1, 2}
	}
	return trait{0, 2}
}

// within holds n to the range from low to high.
func within[N ~int | ~uint8](n, low, high N) trait {
	return trait{int(min(max(n, low), high) - low), int(high-low) + 1}
}

// band counts how many of the rising thresholds n reaches.
func band(n int, thresholds ...int) trait {
	kind := 0
	for kind < len(thresholds) && n >= thresholds[kind] {
		kind++
	}
	return trait{kind, len(thresholds) + 1}
}
