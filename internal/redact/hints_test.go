package redact

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestEveryHintIsFoundWhereverItStands(t *testing.T) {
	var known hintless
	for _, hint := range slices.Concat(learnHints, learnHints) {
		whole, cut := string(hint), string(hint[:len(hint)-1])
		for _, line := range []string{whole, "a " + whole, whole + " b", cut + whole + cut} {
			assert.False(t, known.has([]byte(line)), line)
		}
		assert.True(t, known.has([]byte("a "+cut+" b")), cut)
	}
}
