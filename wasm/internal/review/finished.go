package review

import "strings"

// Finished reports whether a text is what Encode wrote of a finished review. It reads no more than the end.
func Finished(encoded string) bool { return strings.HasSuffix(encoded, " "+doneMark) }
