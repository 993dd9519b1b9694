// Package controllers keeps a Snapshot in step with the local cluster, and recomputes the diagnoses
// that each change affects. It only reads: every write to one of Rancher's objects would run that
// object's whole chain of handlers.
package controllers

import (
	"context"
	"sync"
	"sync/atomic"
	"time"

	"k8s.io/client-go/rest"
	"k8s.io/client-go/util/flowcontrol"

	"github.com/rancher/rancher-diagnostics/internal/evidence"
)

// A Listener hears of changes. Its methods are called from many goroutines, and must not block.
type Listener interface {
	// ObjectChanged reports an add (before is nil), an update or a delete (after is nil).
	ObjectChanged(kind *evidence.Kind, before, after evidence.Object)
	// KindChanged reports that a kind's whole table, or its coverage, was replaced.
	KindChanged(kind *evidence.Kind)
}

// Caches runs one informer for each kind, at whichever version the API serves for the moment.
//
// Each has a lasso factory of its own. A shared one waits for every cache and never restarts a
// stopped informer, and a missing CRD is one of the main things that we diagnose.
type Caches struct {
	config   *rest.Config
	listener Listener
	kinds    []*kindCache
	snapshot atomic.Pointer[evidence.Snapshot]
	writing  sync.Mutex
	restarts *flowcontrol.Backoff
}

// NewCaches prepares the caches. The listener may be nil.
func NewCaches(config *rest.Config, listener Listener) *Caches {
	config = rest.CopyConfig(config)
	config.QPS, config.Burst, config.Timeout, config.WarningHandler = 50, 100, 0, rest.NoWarnings{}
	c := &Caches{config: config, listener: listener, restarts: flowcontrol.NewBackOff(2*time.Second, 30*time.Second)}
	initial := &evidence.Snapshot{}
	for _, kind := range evidence.LocalKinds() {
		initial.Install(kind, evidence.Coverage{Extent: evidence.Unreadable, Reason: "not synced yet"}, nil)
		c.kinds = append(c.kinds, &kindCache{caches: c, kind: kind, recheck: make(chan struct{}, 1), restart: make(chan struct{}, 1), settled: make(chan struct{})})
	}
	c.snapshot.Store(initial)
	return c
}

// Snapshot is the present state. Its tables keep following the cluster.
func (c *Caches) Snapshot() *evidence.Snapshot { return c.snapshot.Load() }

// Start returns once each kind has synced or failed, or after timeout. The caches run until ctx ends.
func (c *Caches) Start(ctx context.Context, timeout time.Duration) {
	for _, k := range c.kinds {
		go k.supervise(ctx)
	}
	go c.beat(ctx)
	waiting, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	for _, k := range c.kinds {
		select {
		case <-k.settled:
		case <-waiting.Done():
		}
	}
}

// update replaces the snapshot with a changed copy, so that readers need no lock.
func (c *Caches) update(change func(*evidence.Snapshot)) {
	c.writing.Lock()
	defer c.writing.Unlock()
	next := *c.Snapshot()
	change(&next)
	c.snapshot.Store(&next)
}

func (c *Caches) install(kind *evidence.Kind, coverage evidence.Coverage, store *evidence.Store) {
	c.update(func(s *evidence.Snapshot) { s.Install(kind, coverage, store) })
	if c.listener != nil {
		c.listener.KindChanged(kind)
	}
}

func (c *Caches) objectChanged(kind *evidence.Kind, name string, before, after evidence.Object) {
	if kind == evidence.CRDs {
		c.recheck(name)
	}
	if c.listener != nil {
		c.listener.ObjectChanged(kind, before, after)
	}
}

// recheck makes the kind of that CRD, or every kind, look at its served version again.
func (c *Caches) recheck(crd string) {
	for _, k := range c.kinds {
		if crd == "" || crd == k.kind.String() {
			signal(k.recheck)
		}
	}
}
