package controllers

import (
	"context"
	"io"
	"net/http"
	"slices"
	"sync"
	"time"

	"k8s.io/client-go/rest"

	"github.com/rancher/rancher-diagnostics/internal/evidence"
)

// The reasons for which a kind is stale, besides the API's own.
const (
	unreachable = "the Kubernetes API is unreachable"
	watchEnded  = "its watch has ended"
)

const (
	// A network that is lost in silence ends no watch, and shows within beatEvery and two beatTimeouts.
	beatEvery, beatEveryWhileLost, beatTimeout = 5 * time.Second, time.Second, 5 * time.Second
	// rewatchWithin is ample for an informer whose watch has merely timed out.
	rewatchWithin = 3 * time.Second
)

// beat keeps asking the API for a sign of life, over the connection that the watches share. Without
// one, every kind is stale since the last. With one, those that have failed start again.
func (c *Caches) beat(ctx context.Context) {
	client, err := rest.HTTPClientFor(c.config)
	server, _, badHost := rest.DefaultServerUrlFor(c.config)
	if err != nil || badHost != nil {
		return // the informers fail likewise, and say so
	}
	answers := func() bool {
		ctx, cancel := context.WithTimeout(ctx, beatTimeout)
		defer cancel()
		request, _ := http.NewRequestWithContext(ctx, http.MethodGet, server.JoinPath("version").String(), nil) // the URL is parsed
		response, err := client.Do(request)
		return err == nil && response.Body.Close() == nil
	}
	for heard, pause := time.Now(), beatEvery; ; {
		select {
		case <-ctx.Done():
			return
		case <-time.After(pause):
		}
		alive := answers()
		if alive = alive || answers(); alive { // the first may have timed out in a pause of our own
			heard, pause = time.Now(), beatEvery
		} else {
			pause = beatEveryWhileLost
		}
		for _, k := range c.kinds {
			if alive {
				k.revive()
			} else if c.Snapshot().Coverage(k.kind).Known() {
				k.failing(ctx, unreachable, heard)
			}
		}
	}
}

// failing keeps what was synced, and marks it stale. Only a new informer's list undoes that: an old
// one can get a 200 for its watch long before it has caught up.
func (k *kindCache) failing(ctx context.Context, reason string, since time.Time) {
	k.publish(ctx, func() {
		switch k.broken = true; {
		case k.store == nil:
			k.coverage.Extent = evidence.Unreadable
		case k.coverage.StaleSince.IsZero():
			k.coverage.StaleSince = since.Truncate(time.Second)
		}
		k.coverage.Reason = reason
	})
}

// revive has a kind that has failed start a new informer, less and less often if it keeps failing.
func (k *kindCache) revive() {
	k.mu.Lock()
	defer k.mu.Unlock()
	if name, now := k.kind.String(), time.Now(); k.broken && !k.caches.restarts.IsInBackOffSinceUpdate(name, now) {
		k.caches.restarts.Next(name, now)
		signal(k.restart)
	}
}

type roundTripper func(*http.Request) (*http.Response, error)

func (f roundTripper) RoundTrip(request *http.Request) (*http.Response, error) { return f(request) }

// observe learns an informer's health from its requests, which it does not report.
func (k *kindCache) observe(ctx context.Context) func(http.RoundTripper) http.RoundTripper {
	// An informer has one watch at a time, and closes it before it opens the next.
	watching := make(chan bool)
	go func() {
		var ended time.Time
		var overdue <-chan time.Time
		for {
			select {
			case <-ctx.Done():
				return
			case open := <-watching:
				if overdue = nil; !open {
					ended, overdue = time.Now(), time.After(rewatchWithin)
				}
			case <-overdue:
				k.mu.Lock()
				noticed := k.broken
				k.mu.Unlock()
				if !noticed {
					k.failing(ctx, watchEnded, ended)
				}
			}
		}
	}()
	report := func(open bool) {
		select {
		case watching <- open:
		case <-ctx.Done():
		}
	}
	return func(next http.RoundTripper) http.RoundTripper {
		return roundTripper(func(request *http.Request) (*http.Response, error) {
			response, err := next.RoundTrip(request)
			switch {
			case err != nil:
				k.failing(ctx, unreachable, time.Now())
			case response.StatusCode == http.StatusOK && request.URL.Query().Has("watch"):
				report(true)
				response.Body = watchBody{response.Body, sync.OnceFunc(func() { report(false) })}
			case response.StatusCode >= 400 && response.StatusCode != http.StatusGone && response.StatusCode != http.StatusTooManyRequests:
				k.failing(ctx, http.StatusText(response.StatusCode), time.Now())
			}
			return response, err
		})
	}
}

type watchBody struct {
	io.ReadCloser
	closed func()
}

func (b watchBody) Close() error {
	b.closed()
	return b.ReadCloser.Close()
}

// outOfTouch reports whether the snapshot may be behind as a whole, and not just in some lesser kind.
func outOfTouch(s *evidence.Snapshot) bool {
	return !s.Clusters.StaleSince.IsZero() || slices.ContainsFunc(evidence.LocalKinds(), func(kind *evidence.Kind) bool { return s.Coverage(kind).Reason == unreachable })
}

func signal(wake chan<- struct{}) {
	select {
	case wake <- struct{}{}:
	default:
	}
}
