package redact

import (
	"bytes"
	"slices"
)

// learnHints spare nearly all lines of a log the search for keys. Each has three bytes or more.
var learnHints = bytes.Fields([]byte("oken OKEN assw ASS assphrase ecret= ecret: ecret_ ecretK ECRET creds sKey iKey -key _key _KEY 密 令"))

// hintEnds marks the last three bytes of each hint, so that one pass looks for them all.
var hintEnds = func() (ends [1 << 14]bool) {
	for _, hint := range learnHints {
		var window uint32
		for _, b := range hint {
			window = window<<8 | uint32(b)
		}
		ends[lastThree(window)] = true
	}
	return ends
}()

func lastThree(window uint32) uint32 { return (window << 8) * 0x9E3779B1 >> 18 }

func hasLearnHint(text []byte) bool {
	var window uint32
	for i, b := range text {
		if window = window<<8 | uint32(b); hintEnds[lastThree(window)] && endsInHint(text[:i+1]) {
			return true
		}
	}
	return bytes.IndexByte(text, '@') >= 0
}

func endsInHint(text []byte) bool {
	return slices.ContainsFunc(learnHints, func(hint []byte) bool { return bytes.HasSuffix(text, hint) })
}
