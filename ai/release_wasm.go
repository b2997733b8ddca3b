package ai

import "runtime"

// releaseMemory frees what is no longer used. WebAssembly cannot give it back, but can use it again.
func releaseMemory() { runtime.GC() }
