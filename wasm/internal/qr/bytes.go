package qr

// pack is text in byte mode, padded to size. It is nil if the text does not fit.
func pack(text string, version, size int) []byte {
	const byteMode, padding = 0b0100, "\xec\x11"
	head := []byte{byteMode, byte(len(text))}
	if version >= 10 {
		head = []byte{byteMode, byte(len(text) >> 8), byte(len(text))}
	}
	// The mode takes half a byte, so all that follows is shifted, and four zero bits end it.
	aligned := append(append(head, text...), 0)
	if len(aligned)-1 > size {
		return nil
	}
	data := make([]byte, size)
	for i := range data {
		if spare := i - (len(aligned) - 1); spare >= 0 {
			data[i] = padding[spare%2]
		} else {
			data[i] = aligned[i]<<4 | aligned[i+1]>>4
		}
	}
	return data
}

// interleave cuts data into blocks, the longer ones last, and deals out their bytes and then their check bytes.
func interleave(data []byte, blocks, checks int) []byte {
	size, short := len(data), len(data)/blocks
	dealt := make([]byte, size+blocks*checks)
	for b := range blocks {
		length := len(data) / (blocks - b)
		for i, value := range data[:short] {
			dealt[i*blocks+b] = value
		}
		if length > short {
			dealt[size-blocks+b] = data[short]
		}
		for i, value := range reedSolomon(data[:length], checks) {
			dealt[size+i*blocks+b] = value
		}
		data = data[length:]
	}
	return dealt
}

// reedSolomon is the remainder of block by (x − 1)(x − 2)(x − 4)…, with n factors.
func reedSolomon(block []byte, n int) []byte {
	generator := make([]byte, n+1)
	generator[0] = 1
	for degree, root := 1, byte(1); degree <= n; degree, root = degree+1, multiply(root, 2) {
		for i := degree; i > 0; i-- {
			generator[i] ^= multiply(generator[i-1], root)
		}
	}
	rest := make([]byte, len(block)+n)
	copy(rest, block)
	for i := range block {
		for j := 1; j <= n; j++ {
			rest[i+j] ^= multiply(generator[j], rest[i])
		}
	}
	return rest[len(block):]
}

// multiply is in the field of 256 elements, modulo x⁸ + x⁴ + x³ + x² + 1.
func multiply(a, b byte) (product byte) {
	for ; b != 0; b >>= 1 {
		product ^= a * (b & 1)
		a = a<<1 ^ a>>7*0x1d
	}
	return product
}
