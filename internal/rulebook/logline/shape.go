package logline

// Shape is the same for messages of one writer that differ only in names and numbers. It hashes, as
// FNV-1a does, the words that have no digit.
func Shape(text []byte, writer string) uint64 {
	const prime = 1099511628211
	shape := uint64(14695981039346656037)
	for i := range len(writer) {
		shape = (shape ^ uint64(writer[i])) * prime
	}
	for at := 0; at < len(text); at++ {
		withWord, classes := shape, uint8(0)
		for ; at < len(text) && classOf[text[at]] != 0; at++ {
			withWord, classes = (withWord^uint64(text[at]|0x20))*prime, classes|classOf[text[at]]
		}
		if classes&digit == 0 {
			shape = withWord
		}
	}
	return shape
}

const letter, digit = 1, 2

// classOf is 0 for the bytes between words.
var classOf = func() (classes [256]uint8) {
	for i := range classes {
		if b := byte(i); isDigit(b) {
			classes[i] = digit
		} else if (b|0x20)-'a' < 26 || b == '-' || b == '.' || b >= 0x80 {
			classes[i] = letter
		}
	}
	return classes
}()
