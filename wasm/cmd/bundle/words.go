package main

import (
	"bytes"
	"encoding/binary"
	"strings"

	"github.com/tabiya/tabiya/wasm/internal/language"
	"github.com/tabiya/tabiya/wasm/internal/msg"
)

// addWords appends the messages that a module can say: those whose ids are among
// its strings, whole or as far as their last dot.
func addWords(module []byte) []byte {
	words := msg.English.Extract(func(id string) bool {
		prefix := id[:strings.LastIndex(id, ".")+1]
		return bytes.Contains(module, []byte(id)) || strings.Count(prefix, ".") > 1 && bytes.Contains(module, []byte(prefix))
	})
	return addSection(module, "words", words)
}

// addSection appends a text for the loader to find by name.
func addSection(module []byte, name, text string) []byte {
	const customSection = 0
	section := append(binary.AppendUvarint(nil, uint64(len(name))), name+text...)
	return append(binary.AppendUvarint(append(module, customSection), uint64(len(section))), section...)
}

// loaderWords is what the loader says before any program can, by language.
func loaderWords() map[string]map[string]string {
	words := map[string]map[string]string{}
	for _, l := range language.All {
		catalog := msg.Source(l.Tag)
		words[l.Tag] = map[string]string{"loading": catalog.Say("board.loading"), "retry": catalog.Say("standin.retry"), "failed": catalog.Say("standin.failed")}
	}
	return words
}
