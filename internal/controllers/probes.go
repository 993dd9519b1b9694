package controllers

import (
	"context"
	"reflect"
	"time"

	"github.com/rancher/rancher-diagnostics/internal/evidence"
)

// confirmAfter is the pause before a changed result is probed again.
const confirmAfter = 2 * time.Second

// probeForever runs beside the worker, so that a hanging server-url delays no diagnosis.
func (d *Diagnoser) probeForever(ctx context.Context) {
	unconfirmed, pause := false, d.ProbeInterval
	for {
		snapshot := d.caches.Snapshot()
		target := snapshot.ProbeTarget()
		// What has just changed often changes back, as in a restart, so the pauses grow only by degrees.
		pause = min(2*pause, d.ProbeInterval)
		if target.URL != "" {
			result := d.Probe(ctx, target)
			d.counters.lastProbe.Store(time.Now().UnixNano())
			switch held := snapshot.Probe; {
			case ctx.Err() != nil, reflect.DeepEqual(result, held):
				unconfirmed = false
			case held != nil && held.Target == target && !unconfirmed:
				// One dropped connection must not change the diagnosis of a whole fleet.
				unconfirmed, pause = true, min(pause, confirmAfter)
			default:
				unconfirmed = false
				d.caches.update(func(s *evidence.Snapshot) { s.Probe = result })
				d.queue.Add(platformKey)
			}
		}
		if !d.awaitProbe(ctx, target, pause) {
			return
		}
	}
}

// awaitProbe waits out the pause, or until the settings name another target.
func (d *Diagnoser) awaitProbe(ctx context.Context, target evidence.ProbeTarget, pause time.Duration) bool {
	timer := time.NewTimer(pause)
	defer timer.Stop()
	for {
		select {
		case <-ctx.Done():
			return false
		case <-timer.C:
			return true
		case <-d.reprobe:
			if d.caches.Snapshot().ProbeTarget() != target {
				return true
			}
		}
	}
}
