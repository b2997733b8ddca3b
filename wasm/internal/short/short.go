// Package short sorts short lists. Package slices costs every visitor 2 to 4 kB of
// download for each type that it sorts, and is no quicker on so few.
package short

// Sort is stable, and takes time with the square of the length.
func Sort[T any](list []T, less func(a, b T) bool) {
	for i := range list {
		for j := i; j > 0 && less(list[j], list[j-1]); j-- {
			list[j], list[j-1] = list[j-1], list[j]
		}
	}
}
