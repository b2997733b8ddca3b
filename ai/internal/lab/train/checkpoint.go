package train

import (
	"encoding/binary"
	"errors"
	"fmt"
	"io/fs"
	"os"
)

// save writes the model to path, whole or not at all.
func (m *model) save(path string) error {
	data, err := binary.Append(nil, binary.LittleEndian, m)
	if err != nil {
		return err
	}
	if err := os.WriteFile(path+".new", data, 0o644); err != nil {
		return err
	}
	return os.Rename(path+".new", path)
}

// restore reads the model from path, if there is such a file.
func (m *model) restore(path string) error {
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err != nil {
		return err
	}
	if len(data) != binary.Size(m) {
		return fmt.Errorf("%s is not a checkpoint of a network of this width", path)
	}
	_, err = binary.Decode(data, binary.LittleEndian, m)
	return err
}
