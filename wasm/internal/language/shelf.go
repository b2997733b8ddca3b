package language

import "github.com/tabiya/tabiya/wasm/internal/msg"

// Locales gives the rules of the language with a tag.
type Locales interface {
	Locale(tag string) msg.Locale
}

// A Shelf holds the catalogues that have come, for all the boards on a page.
type Shelf struct{ catalogs []*msg.Catalog }

// Add takes in what was fetched as a language's File. It reports false for anything else,
// such as the page with which some hosts answer for a missing file.
func (s *Shelf) Add(l *Language, file []byte, locales Locales) bool {
	catalog := msg.NewCatalog(l.Tag, locales.Locale(l.locale))
	catalog.Read(string(file))
	if !catalog.Usable() {
		return false
	}
	s.catalogs = append(s.catalogs, catalog)
	return true
}

// Catalog is nil if the language has not come.
func (s *Shelf) Catalog(l *Language, locales Locales) *msg.Catalog {
	if s.catalogs == nil {
		s.catalogs = append(s.catalogs, msg.English.In(locales.Locale(English.locale)))
	}
	for _, catalog := range s.catalogs {
		if catalog.Language == l.Tag {
			return catalog
		}
	}
	return nil
}
