package memo

import (
	"math/rand/v2"
	"strconv"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestRepeatedTextsKeepTheirAnswersAndAreMostlySparedTheTest(t *testing.T) {
	var answers Answers
	random, tested := rand.New(rand.NewPCG(1, 2)), 0
	odd := func(text []byte) bool {
		tested++
		return text[len(text)-1]%2 == 1
	}
	for range 8 * Size {
		n := random.IntN(Size / 4) // enough for many to share a slot
		if answers.Of([]byte(strconv.Itoa(n)), odd) != (n%2 == 1) {
			require.Fail(t, "wrong answer", n)
		}
	}
	require.Less(t, tested, 4*Size)
}
