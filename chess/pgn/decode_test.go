package pgn_test

import (
	"encoding/binary"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/tabiya/tabiya/chess/pgn"
)

func inUTF16(text string, order binary.AppendByteOrder) string {
	var data []byte
	for _, unit := range utf16.Encode([]rune(text)) {
		data = order.AppendUint16(data, unit)
	}
	return string(data)
}

func TestEveryWayOfSavingReadsTheSame(t *testing.T) {
	const count = 300 // Enough to cross many blocks.
	file := strings.Repeat(annotated, count)
	windows := strings.NewReplacer("é", "\xe9", "Å", "\xc5", "–", "\x96")
	for name, data := range map[string]string{
		"UTF-8 with a BOM":      "\ufeff" + file,
		"CRLF":                  strings.ReplaceAll(file, "\n", "\r\n"),
		"spaces after lines":    strings.ReplaceAll(file, "\n", "   \n"),
		"CR":                    strings.ReplaceAll(file, "\n", "\r"),
		"Windows-1252":          windows.Replace(file),
		"two encodings, joined": strings.Repeat(annotated+windows.Replace(annotated), count/2),
		"UTF-16LE":              inUTF16("\ufeff"+strings.ReplaceAll(file, "\n", "\r\n"), binary.LittleEndian),
		"UTF-16BE":              inUTF16("\ufeff"+file, binary.BigEndian),
		"UTF-16 with no BOM":    inUTF16(file, binary.LittleEndian),
	} {
		games, damage := readAll(t, strings.NewReader(data))
		if strings.ReplaceAll(pgn.Decode([]byte(data)), "   \n", "\n") != file || len(games) != count || len(damage) != 0 {
			t.Errorf("%s: decodes wrongly, or gives %d games and %v", name, len(games), damage)
		}
		for _, game := range games {
			if got := pgn.Format(game); got != annotated {
				t.Fatalf("%s: got\n%s", name, got)
			}
		}
	}
}

func TestCharactersAcrossBlocks(t *testing.T) {
	comment := strings.Repeat("é♞😀x", 40_000)
	text := "1. e4 {" + comment + "}"
	for _, data := range []string{text, inUTF16("\ufeff"+text, binary.LittleEndian)} {
		if mustParse(t, data).End().Comment != comment {
			t.Error("the comment changed")
		}
	}
}

func TestDecodeMixedLines(t *testing.T) {
	for data, want := range map[string]string{
		"\x84Gru\xdf\x93":       "„Gruß“",
		"Réti – Café\rCaf\xe9":  "Réti – Café\nCafé",
		"\xff\xfe\x00\xd8a\x00": "\ufffda",
	} {
		if got := pgn.Decode([]byte(data)); got != want {
			t.Errorf("Decode(%q) = %q, want %q", data, got, want)
		}
	}
}
