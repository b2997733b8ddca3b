// Maze is suspended and resumed in every kind of loop, and prints a hash of the path that it took.
package main

import "runtime"

var hash uint64

// step lets another goroutine run, so that every caller has to be resumed.
//
//go:noinline
func step(n int) int {
	hash = hash*1099511628211 + uint64(n) + 1
	runtime.Gosched()
	return int(hash >> 40 % 7)
}

func nested() {
outer:
	for i := range 40 {
		for j := range step(i) {
			switch step(j) {
			case 0:
				continue outer
			case 1:
				continue
			case 2:
				for k := range i {
					hash += uint64(k * j)
				}
			case 3:
				if i > 35 {
					break outer
				}
			}
			step(i * j)
		}
	}
}

// tangled has a loop with two ways in.
func tangled(n int) {
	if step(n) > 3 {
		goto second
	}
first:
	hash++
second:
	if step(1) > 1 {
		goto first
	}
	if step(2) > 2 {
		goto second
	}
}

// deep outgrows its stack.
func deep(n int) {
	for i := 0; n > 0 && i < 2; i++ {
		if i == 1 {
			deep(n - 1)
		}
		hash ^= uint64(n)
	}
}

func recovering() {
	defer func() { step(recover().(int)) }()
	for i := 0; ; i++ {
		defer step(i)
		if step(i) == 0 {
			panic(i)
		}
	}
}

func main() {
	for round := range 20 {
		nested()
		tangled(round)
		deep(100 * round)
		recovering()
	}
	runtime.GC()
	println(hash)
}
