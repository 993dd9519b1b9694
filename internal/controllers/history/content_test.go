package history

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	v1 "github.com/rancher/rancher-diagnostics/apis/diagnostics.cattle.io/v1"
)

func TestPublishedTransitionsShareMemoryAndNeverChange(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	var fresh, held []v1.Transition
	var published, copies [][]v1.Transition
	shared := 0
	for range 500 {
		fresh = slices.Clone(fresh)
		if len(fresh) > 0 && random.IntN(5) == 0 { // another replica's account differs
			at := random.IntN(len(fresh))
			fresh = slices.Delete(fresh, at, at+1)
		} else {
			fresh = newest(append(fresh, entry{Time: random.Int64N(3), State: "Healthy"}.transition()))
		}
		next := continued(held, fresh)
		require.True(t, slices.Equal(fresh, next))
		if len(held) > 0 && len(next) > 1 && &next[len(next)-2] == &held[len(held)-1] {
			shared++
		}
		held, published, copies = next, append(published, next), append(copies, slices.Clone(next))
	}
	assert.Equal(t, copies, published)
	assert.Greater(t, shared, 200)
}
