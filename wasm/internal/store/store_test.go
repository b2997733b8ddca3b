package store_test

import (
	"errors"
	"maps"
	"slices"
	"testing"

	"github.com/tabiya/tabiya/wasm/internal/fake"
	"github.com/tabiya/tabiya/wasm/internal/store"
)

func TestDocumentRoundTrip(t *testing.T) {
	for _, body := range []string{"", "\n", "a\n\nb\n"} {
		d := &store.Document{Body: body}
		d.Set("words", "two of them")
		d.Set("absent", "")
		d.SetInt("number", -7)
		d.SetBool("truth", true)
		got, err := store.Decode(d.Encode())
		if err != nil || got.Body != body || got.Get("words") != "two of them" || got.Int("number") != -7 || !got.Bool("truth") || got.Bool("absent") {
			t.Errorf("got %+v, %v", got, err)
		}
	}
}

func TestEveryCutIsDamage(t *testing.T) {
	text := (&store.Document{Body: "1. e4 *"}).Encode()
	for end := range len(text) {
		if _, err := store.Decode(text[:end]); !errors.Is(err, store.ErrDamaged) {
			t.Errorf("%q gives %v", text[:end], err)
		}
	}
	if _, err := store.Decode("tabiya 2\nanything"); !errors.Is(err, store.ErrNewer) {
		t.Errorf("a newer version gives %v", err)
	}
}

func TestStoreKeepsToItsName(t *testing.T) {
	storage := fake.NewStorage()
	storage.Items["the host's"], storage.Items["other:game:1"] = "", ""
	s := store.New(storage, "name")
	if err := errors.Join(s.Save("game:2", ""), s.Save("settings", ""), store.New(storage, "").Save("game:3", "")); err != nil {
		t.Fatal(err)
	}
	if keys := s.Keys("game:"); !slices.Equal(keys, []string{"game:2"}) || len(storage.Items) != 4 {
		t.Errorf("the keys are %q, of %q", keys, storage.Keys())
	}
}

func TestWhatDoesNotFitWaitsForRoom(t *testing.T) {
	storage := fake.NewStorage()
	s, text := store.New(storage, "name"), (&store.Document{Body: "waiting"}).Encode()
	storage.Items["name:old"], storage.Refusal = "", errors.New("full")
	if err := s.Save("new", text); err == nil {
		t.Error("the refusal was not passed on")
	}
	if d, err := s.Load("new"); err != nil || d.Body != "waiting" {
		t.Errorf("got %+v, %v", d, err)
	}
	storage.Refusal = nil
	if s.Delete("old"); !maps.Equal(storage.Items, map[string]string{"name:new": text}) {
		t.Errorf("the storage holds %q", storage.Items)
	}
}
