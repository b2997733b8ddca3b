// Command deep does all that makes the runtime read its table of functions: it
// grows its stack, collects with pointers on it, switches goroutines, recovers, and panics.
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

// collatz jumps both ways, in a goroutine that is switched out and resumed in the middle.
func collatz(steps chan<- int) {
	for start := 1; start <= 1000; start++ {
		for n := start; n != 1; steps <- 1 {
			if n%2 == 0 {
				n /= 2
			} else {
				n = 3*n + 1
			}
		}
	}
	close(steps)
}

//go:noinline
func fail(why string) { panic(why) }

func main() {
	println("sum", *sum(2000))
	steps, total := make(chan int), 0
	go collatz(steps)
	for step := range steps {
		total += step
	}
	println("steps", total)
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
