//go:build !wasm

package ai

import "runtime/debug"

// releaseMemory gives what is no longer used back to the system.
func releaseMemory() { debug.FreeOSMemory() }
