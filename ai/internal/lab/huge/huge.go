// Package huge allocates tables that are large and read at random. With ordinary
// pages, most reads of such a table would also miss the cache of addresses.
package huge

import "unsafe"

const pageSize = 2 << 20

// Make is make([]T, n), in huge pages where the system has them.
func Make[T any](n int) []T {
	var element T
	size := max(unsafe.Sizeof(element), 1)
	// Only whole pages can be huge, so there is room to round up.
	table := make([]T, n+int(pageSize/size)+1)
	advise(unsafe.Slice((*byte)(unsafe.Pointer(&table[0])), uintptr(len(table))*size))
	return table[:n:n]
}

// New is new(T), likewise.
func New[T any]() *T { return &Make[T](1)[0] }
