package opener

import (
	"slices"
	"unicode/utf8"

	"github.com/tabiya/tabiya/wasm/internal/catalog"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/voice"
)

// Encodings lists those on offer by TextDecoder's labels. The first is what package pgn assumes.
var Encodings = [...]string{
	"windows-1252", "windows-1250", "iso-8859-2", "windows-1251", "koi8-r", "ibm866", "windows-1253", "windows-1254",
	"windows-1257", "windows-1255", "windows-1256", "macintosh", "gb18030", "big5", "shift_jis", "euc-kr",
}

// A Legacy is a person's file that is not Unicode. It is also the dialog that
// offers to read it in another encoding.
type Legacy struct {
	// Encoding is the one in which it was read.
	Encoding string
	// Samples is the same few words of the file in each of the Encodings, once the dialog has been shown.
	Samples []string

	opener *Opener
	files  [][]byte
	// index is the game that was opened from it, or -1.
	index int
}

// Said tells which encoding was used.
func (l *Legacy) Said() msg.Message { return msg.New("open.encoding-used", "name", l.Encoding) }

// post puts that beside the board, where it stays if the dialog is closed with no choice made.
func (l *Legacy) post() {
	offer := func() {
		l.post()
		l.Offer()
	}
	l.opener.env.Voice.Post(voice.Notice{Topic: voice.Encoding, Text: l.Said(), Remedy: msg.New("open.other-encoding"), Mend: offer})
}

// Offer shows the dialog.
func (l *Legacy) Offer() {
	words := sample(l.files[slices.IndexFunc(l.files, isLegacy)])
	l.Samples = nil
	for _, encoding := range Encodings {
		text, _ := l.opener.files.Decode(words, encoding) // a browser that lacks one says so when it is chosen
		l.Samples = append(l.Samples, string(text))
	}
	l.opener.env.Dialogs.Show(l)
}

// Choose reads the file again.
func (l *Legacy) Choose(encoding string) {
	again := *l
	again.Encoding = encoding
	files := slices.Clone(l.files)
	for i, data := range files {
		if encoding == Encodings[0] || !isLegacy(data) { // package pgn spares the lines that are UTF-8
			continue
		}
		var err error
		if files[i], err = l.opener.files.Decode(data, encoding); err != nil {
			l.opener.env.Refuse(err)
			return
		}
	}
	l.opener.openFiles(files, &again, nil)
}

func isLegacy(data []byte) bool { return !catalog.IsUnicode(data) }

// sample returns the words around the first byte that is not ASCII, as far as its tag or comment goes.
func sample(data []byte) []byte {
	const before, after = 12, 28
	at := max(slices.IndexFunc(data, func(c byte) bool { return c >= utf8.RuneSelf }), 0)
	inside := func(c byte) bool { return c >= ' ' && c != '"' }
	start, end := at, at
	for start > max(at-before, 0) && inside(data[start-1]) && data[start-1] != '{' {
		start--
	}
	for end < min(at+after, len(data)) && inside(data[end]) && data[end] != '}' {
		end++
	}
	return data[start:end]
}
