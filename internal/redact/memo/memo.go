// Package memo spares a long log, which repeats itself, asking the same of a message again.
package memo

import "hash/maphash"

// Size is how many answers are kept. As many questions come first, so that a short log pays for no table.
const Size = 1 << 16

var seed = maphash.MakeSeed()

// Answers remembers those of one test. Its zero value is ready, for one goroutine.
type Answers struct {
	asked int
	// slots hold hashes of texts, with the answer in the last bit.
	slots []uint64
}

// Of returns test(text).
func (a *Answers) Of(text []byte, test func([]byte) bool) bool {
	if a.asked++; a.asked < Size {
		return test(text)
	}
	if a.slots == nil {
		a.slots = make([]uint64, Size)
	}
	id := maphash.Bytes(seed, text) >> 1
	slot := &a.slots[id%Size]
	if *slot>>1 != id {
		if *slot = id << 1; test(text) {
			*slot |= 1
		}
	}
	return *slot&1 == 1
}
