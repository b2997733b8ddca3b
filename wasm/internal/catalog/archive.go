package catalog

import (
	"strings"
	"unicode/utf8"

	"github.com/tabiya/tabiya/chess/pgn"
	"github.com/tabiya/tabiya/wasm/internal/msg"
)

// IsArchive reports whether data is a zip or gzip archive.
func IsArchive(data []byte) bool {
	switch string(data[:min(len(data), 3)]) {
	case "PK\x03", "PK\x05", "\x1f\x8b\x08":
		return true
	}
	return false
}

// ArchiveError is the error for one of the reasons that web/src/unpack.js gives.
func ArchiveError(reason string) error {
	switch reason {
	case "too-large":
		return ErrTooLarge
	case "word":
		return pgn.ErrWordFile
	case "chessbase":
		return pgn.ErrChessBaseFile
	}
	return msg.NewError("open.archive", "reason", reason)
}

// IsChessBase reports whether a file's name is that of a ChessBase database, or of one
// of its many parts. Few of them can be told by their contents.
func IsChessBase(name string) bool {
	dot := strings.LastIndexByte(name, '.')
	extension := strings.TrimPrefix(strings.ToLower(name[dot+1:]), "2")
	return dot >= 0 && (len(extension) == len("cbh") && strings.HasPrefix(extension, "cb") || extension == "cbone")
}

// IsUnicode reports whether data is UTF-8, or starts as UTF-16 does.
func IsUnicode(data []byte) bool {
	head := string(data[:min(len(data), 2)])
	return head == "\xff\xfe" || head == "\xfe\xff" || strings.Contains(head, "\x00") || utf8.Valid(data)
}
