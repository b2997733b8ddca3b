package huge

import "syscall"

// advise is only a wish: the memory works the same if it is refused.
func advise(memory []byte) { _ = syscall.Madvise(memory, syscall.MADV_HUGEPAGE) }
