package logs

import (
	"encoding/binary"
	"fmt"
)

// The matcher finds any of a hundred phrases while looking at only every fourth position of a
// line: wherever a phrase starts, one of its first four 8-byte windows falls on such a position.
// That makes it several times faster than an automaton, which must step through every byte.
const (
	window    = 8
	stride    = 4
	minPhrase = window + stride - 1
	hashBits  = 15
)

type candidate struct {
	signature int
	phrase    string
	offset    int
}

type matcher struct {
	// slots holds, for each hash, one more than its index in buckets.
	slots   [1 << hashBits]uint16
	buckets [][]candidate
}

var known = newMatcher(signatures)

func hashWindow(text []byte) uint64 {
	return binary.LittleEndian.Uint64(text) * 0x9E3779B97F4A7C15 >> (64 - hashBits)
}

func newMatcher(all []signature) *matcher {
	m := &matcher{}
	for i, g := range all {
		for _, phrase := range g.phrases {
			if len(phrase) < minPhrase {
				panic(fmt.Sprintf("log phrase %q is shorter than %d bytes", phrase, minPhrase))
			}
			for offset := range stride {
				slot := &m.slots[hashWindow([]byte(phrase[offset:]))]
				if *slot == 0 {
					m.buckets = append(m.buckets, nil)
					*slot = uint16(len(m.buckets))
				}
				m.buckets[*slot-1] = append(m.buckets[*slot-1], candidate{i, phrase, offset})
			}
		}
	}
	return m
}

// find returns the earliest signature in the table that the line satisfies, and what follows its phrase.
func (m *matcher) find(s *Stream, line []byte) (best *candidate, rest []byte) {
	for at := 0; at+window <= len(line); at += stride {
		slot := m.slots[hashWindow(line[at:])]
		if slot == 0 {
			continue
		}
		bucket := m.buckets[slot-1]
		for i := range bucket {
			c := &bucket[i]
			start := at - c.offset
			end := start + len(c.phrase)
			if best != nil && best.signature <= c.signature || start < 0 || end > len(line) || string(line[start:end]) != c.phrase {
				continue
			}
			if when := signatures[c.signature].when; when == nil || when(s, line) {
				best, rest = c, line[end:]
			}
		}
	}
	return best, rest
}
