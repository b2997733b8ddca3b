// Package qr makes QR codes (ISO/IEC 18004) of bytes, at the lowest level of
// error correction, which is enough for a screen.
package qr

import "strconv"

// A Code is a square of modules.
type Code struct {
	Size int
	// fixed marks the modules that hold no data.
	dark, fixed []bool
}

// layouts gives, for each version from 1, how many blocks it has at level L and how many check bytes in each.
var layouts = [...]struct{ blocks, checks int }{
	{1, 7}, {1, 10}, {1, 15}, {1, 20}, {1, 26}, {2, 18}, {2, 20}, {2, 24}, {2, 30}, {4, 18}, {4, 20}, {4, 24}, {4, 26},
}

// Encode returns the smallest code that holds text, or nil if that is over 425 bytes.
func Encode(text string) *Code {
	for i, layout := range layouts {
		version := i + 1
		code := blank(version)
		places := code.places()
		data := pack(text, version, len(places)/8-layout.blocks*layout.checks)
		if data != nil {
			code.fill(places, interleave(data, layout.blocks, layout.checks))
			return code
		}
	}
	return nil
}

// Path outlines the dark modules, for SVG.
func (c *Code) Path() string {
	var path []byte
	for i, dark := range c.dark {
		if dark {
			path = append(path, "M"+strconv.Itoa(i%c.Size)+" "+strconv.Itoa(i/c.Size)+"h1v1h-1z"...)
		}
	}
	return string(path)
}

// blank has the patterns by which a reader finds its way.
func blank(version int) *Code {
	size := 17 + 4*version
	c := &Code{Size: size, dark: make([]bool, size*size), fixed: make([]bool, size*size)}
	for i := range size {
		c.set(6, i, i%2 == 0)
		c.set(i, 6, i%2 == 0)
	}
	const finder, alignment = 0b01011, 0b101 // which rings are dark, from the centre
	far := size - 7
	c.rings(3, 3, 4, finder)
	c.rings(size-4, 3, 4, finder)
	c.rings(3, size-4, 4, finder)
	if version >= 2 {
		c.rings(far, far, 2, alignment)
	}
	if version >= 7 {
		mid := (6 + far) / 2
		for _, at := range [...][2]int{{mid, 6}, {6, mid}, {mid, mid}, {far, mid}, {mid, far}} {
			c.rings(at[0], at[1], 2, alignment)
		}
		for i, bits := 0, withCheckBits(version, 0x1f25, 12); i < 18; i++ {
			c.set(size-11+i%3, i/3, bits>>i&1 != 0)
			c.set(i/3, size-11+i%3, bits>>i&1 != 0)
		}
	}
	c.writeFormat()
	return c
}

func (c *Code) set(x, y int, dark bool) {
	if 0 <= min(x, y) && max(x, y) < c.Size {
		c.dark[y*c.Size+x], c.fixed[y*c.Size+x] = dark, true
	}
}

func (c *Code) rings(x, y, radius, pattern int) {
	for dy := -radius; dy <= radius; dy++ {
		for dx := -radius; dx <= radius; dx++ {
			c.set(x+dx, y+dy, pattern>>max(dx, -dx, dy, -dy)&1 != 0)
		}
	}
}

// writeFormat says, twice, that the level is L and the mask is number 0.
func (c *Code) writeFormat() {
	bits := withCheckBits(0b01_000, 0x537, 10) ^ 0x5412
	for i := range 15 {
		dark := bits>>i&1 != 0
		// Both copies step over the timing patterns, in row and column 6.
		if i < 8 {
			c.set(8, i+i/6, dark)
			c.set(c.Size-1-i, 8, dark)
		} else {
			c.set(14-i+(14-i)/6, 8, dark)
			c.set(8, c.Size-15+i, dark)
		}
	}
	c.set(8, c.Size-8, true)
}

// withCheckBits appends the remainder of value by a polynomial of that degree.
func withCheckBits(value, polynomial, degree int) int {
	rest := value
	for range degree {
		rest = rest<<1 ^ rest>>(degree-1)*polynomial
	}
	return value<<degree | rest
}

// places lists the modules for data, in order: up and down in pairs of columns, from the right.
func (c *Code) places() (places []int) {
	upward := true
	for right := c.Size - 1; right > 0; right -= 2 {
		if right == 6 {
			right-- // the timing pattern's column
		}
		for i := range 2 * c.Size {
			y := i / 2
			if upward {
				y = c.Size - 1 - y
			}
			if at := y*c.Size + right - i%2; !c.fixed[at] {
				places = append(places, at)
			}
		}
		upward = !upward
	}
	return places
}

// fill writes the bytes under a chequered mask. Masks are there to break up
// patterns, and a link that is mostly random has none, so any will do.
func (c *Code) fill(places []int, bytes []byte) {
	for i, at := range places {
		bit := i/8 < len(bytes) && bytes[i/8]>>(7-i%8)&1 != 0
		c.dark[at] = bit != ((at/c.Size+at%c.Size)%2 == 0)
	}
}
