package files

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestSkimmingALargeLogChangesNothing(t *testing.T) {
	messages := []string{
		"[INFO] Watching metadata of %d", "[INFO] Watching metadata of %d", "[WARNING] the buffer of %d is full", "[ERROR] widget %d is stuck",
		"[INFO] Handling backend connection request [c-%05d]", "[INFO] a note on %d\n  that goes on",
	}
	random, start := rand.New(rand.NewPCG(1, 2)), time.Date(2026, 3, 2, 9, 0, 0, 0, time.UTC)
	var log strings.Builder
	for n := 0; log.Len() < skimAfter+16*batchBytes; n++ {
		stamp := start.Add(time.Duration(n) * time.Second).Format("2006/01/02 15:04:05 ")
		fmt.Fprintf(&log, stamp+messages[random.IntN(len(messages))]+"\n", random.IntN(20))
	}
	read := func(everyLine bool) (seen []string, bytes int64) {
		reader := NewReader()
		reader.Transcribe = everyLine
		require.NoError(t, reader.Read("server.log", strings.NewReader(log.String())))
		for _, s := range reader.Result().Snapshot.Logs[0].Sightings {
			seen = append(seen, fmt.Sprint(s.Line, s.Count, s.First, s.Last, s.Until, s.Text))
		}
		return seen, reader.read
	}
	want, _ := read(true)
	got, bytes := read(false)
	assert.Len(t, want, 21)
	assert.Equal(t, want, got)
	assert.EqualValues(t, log.Len(), bytes)
}

func TestALimitEndsTheSkimming(t *testing.T) {
	reader := NewReader()
	reader.Limits.Document = skimAfter + batchBytes
	err := reader.Read("big.yaml", strings.NewReader("kind: List\n"+strings.Repeat("# a comment\n", skimAfter/4)))
	assert.ErrorAs(t, err, new(*LimitError))
}

func TestACredentialThatALargeLogShowsLateIsMaskedWhereverItOccurs(t *testing.T) {
	const secret, routine = "tr0ub4dor&3x", "2026/03/02 09:00:00 [INFO] Watching metadata\n"
	log := "2026/03/02 09:00:00 [ERROR] the widget refused " + secret + "\n" + strings.Repeat(routine, skimAfter/len(routine)+100) +
		"2026/03/02 09:00:01 [ERROR] ran widgetctl --password " + secret + "\n"
	reader := NewReader()
	require.NoError(t, reader.Read("server.log", strings.NewReader(log)))
	sightings := reader.Result().Snapshot.Logs[0].Sightings
	require.Len(t, sightings, 2)
	for _, s := range sightings {
		assert.NotContains(t, s.Text, secret)
	}
}
