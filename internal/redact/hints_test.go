package redact

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestEveryHintIsFoundWhereverItStands(t *testing.T) {
	for _, hint := range learnHints {
		whole, cut := string(hint), string(hint[:len(hint)-1])
		for _, line := range []string{whole, "a " + whole, whole + " b", cut + whole + cut} {
			assert.True(t, hasLearnHint([]byte(line)), line)
		}
		assert.False(t, hasLearnHint([]byte("a "+cut+" b")), cut)
	}
}
