package certificate

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestARenewalTrustsItsPredecessorAndNoOlderOne(t *testing.T) {
	const host = "api.example.svc"
	now := time.Now()
	var generations []material
	var bundle []byte
	for range 3 {
		issued, err := issue(host, bundle, now)
		require.NoError(t, err)
		generations, bundle = append(generations, issued), issued.bundle
	}
	for i, trusted := range []bool{false, true, true} {
		generations[i].bundle = bundle
		assert.Equal(t, trusted, generations[i].validAt(host, now), "generation %d", i)
	}

	newest := generations[2]
	assert.True(t, newest.validAt(host, now.Add(renewBefore)))
	assert.False(t, newest.validAt(host, now.Add(lifetime+time.Minute)))
	assert.False(t, newest.validAt("other.example.svc", now))
	assert.False(t, material{}.validAt(host, now))
}
