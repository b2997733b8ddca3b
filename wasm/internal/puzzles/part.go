package puzzles

// A Part is one file of our puzzles: all those in a band of rating.
type Part struct {
	Name            string
	Lowest, Highest int // the ratings in it, both included
}

// MaxPartSize is the most bytes in a part, before compression.
const MaxPartSize = 100_000

// Parts lists ours, from the easiest up.
var Parts = [...]Part{
	{"0500", 500, 699},
	{"0700", 700, 899},
	{"0900", 900, 1099},
	{"1100", 1100, 1299},
	{"1300", 1300, 1499},
	{"1500", 1500, 1699},
	{"1700", 1700, 1899},
	{"1900", 1900, 2099},
	{"2100", 2100, 2299},
	{"2300", 2300, 2499},
}

// Asset returns the part's name in the bundle, which is also its path under web.
func (p Part) Asset() string { return "puzzles/" + p.Name + ".csv" }

// PartFor returns the part that holds a rating, or else the nearest.
func PartFor(rating int) Part {
	for _, part := range Parts {
		if rating <= part.Highest {
			return part
		}
	}
	return Parts[len(Parts)-1]
}
