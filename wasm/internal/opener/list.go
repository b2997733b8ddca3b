package opener

import (
	"cmp"

	"github.com/tabiya/tabiya/wasm/internal/catalog"
)

// List reads a person's file or archive, and opens none of its games. Legacy is set if it is not Unicode.
func (o *Opener) List(data []byte, done func(file *catalog.Catalog, legacy bool, err error)) {
	o.reading.unpack(data, func(data []byte, err error) {
		if err = cmp.Or(err, refuseBackup(data)); err != nil {
			done(nil, false, err)
			return
		}
		o.reading.read([][]byte{data}, nil, func(file *catalog.Catalog, err error) { done(file, isLegacy(data), err) })
	})
}
