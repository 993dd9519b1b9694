package logs

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/rancher/rancher-diagnostics/internal/redact/memo"
)

func TestALongLogHasTheRoutineLinesOfAShortOne(t *testing.T) {
	messages := map[bool]string{
		true:  "[INFO] Updating project p-d5r7k of c-%d",
		false: "[INFO] Handling backend connection request [c-%d]",
	}
	random, routine := rand.New(rand.NewPCG(5, 6)), Routine(nil)
	for n := range 4 * memo.Size {
		want := random.IntN(2) == 0
		line := fmt.Appendf(nil, "2026/01/28 06:20:%02d "+messages[want], n%60, random.IntN(memo.Size))
		if routine(line) != want {
			require.Failf(t, "wrong answer", "line %d: %s", n, line)
		}
	}
}
