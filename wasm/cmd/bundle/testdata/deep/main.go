// Command deep does all that makes the runtime read its table of functions: it
// grows its stack, collects with pointers on it, recovers, and panics.
package main

import "runtime"

func sum(n int) *int {
	if n == 0 {
		runtime.GC()
		return new(0)
	}
	own := new(n)
	rest := sum(n - 1)
	*own += *rest
	return own
}

//go:noinline
func fail(why string) { panic(why) }

func main() {
	println("sum", *sum(2000))
	func() {
		defer func() {
			if recover() != nil {
				println("recovered")
			}
		}()
		fail("first")
	}()
	fail("last")
}
