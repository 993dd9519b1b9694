package logs

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/rancher/rancher-diagnostics/internal/rulebook/reading"
)

func TestAnEarlyReadingOfWhicheverLineChangesNothing(t *testing.T) {
	lines := []string{
		"2026/01/28 06:20:23 [INFO] Handling backend connection request [c-4hx9w]",
		"2026/01/28 06:20:24 [ERROR] error syncing 'c-8tq3n': handler widget: it could not be frobnicated, requeuing",
		`2026/01/28 06:20:25 [ERROR] Get "https://rancher.example.com/ping": dial tcp 192.0.2.1:443: connect: connection refused`,
		"INFO: Environment: CATTLE_SERVER=https://rancher.example.com", // gives the line above another target
	}
	random, offered := rand.New(rand.NewPCG(7, 8)), 0
	for range 200 {
		plain, helped := NewStream(nil, "log", "", false), NewStream(nil, "log", "", false)
		for number := range 12 {
			if early, ok := ReadEarly(reading.For(nil), []byte(lines[random.IntN(len(lines))])); ok {
				helped.Early, offered = &early, offered+1
			}
			line := []byte(lines[random.IntN(len(lines))])
			plain.Add(line, nil, number+1)
			helped.Add(line, nil, number+1)
		}
		require.Equal(t, plain.Finish(), helped.Finish())
	}
	require.NotZero(t, offered)
}
