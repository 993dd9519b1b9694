package files

import (
	"slices"
	"time"

	"github.com/samber/lo"

	"github.com/rancher/rancher-diagnostics/internal/evidence"
	"github.com/rancher/rancher-diagnostics/internal/redact"
	"github.com/rancher/rancher-diagnostics/internal/rulebook/logline"
	"github.com/rancher/rancher-diagnostics/internal/sources/host"
)

// Result is what the inputs held.
type Result struct {
	evidence.Input
	// Local holds the local cluster's objects, for a caller that joins them to other sources.
	Local evidence.Objects
	// Collected is when the input was collected: its newest timestamp, an archive's own time if
	// that is clearly later, or the present if it has neither.
	Collected time.Time
	// Unread names the files in which nothing was recognised.
	Unread      []string
	Transcripts []*Transcript
	// Cluster is the one that an archive from "collect" is about. Clocked says that such an archive gave Collected.
	Cluster string
	Clocked bool
}

// Empty reports whether nothing was recognised.
func (r *Result) Empty() bool {
	return !r.HasObjects && !r.HasText && r.Downstream == nil && r.Host == nil
}

func (r *Reader) observe(t time.Time) { r.latest = lo.Latest(r.latest, t) }

func (r *Reader) observeLog(log *evidence.Log) {
	switch {
	case !log.NoZone:
		r.observe(log.End)
	case !log.NoYear && log.End.After(r.zoneless):
		r.zoneless = log.End
	}
}

// collectedAt trusts a time in an unknown zone, a log's or an archive's, only where no zone explains
// its difference from the others.
func (r *Reader) collectedAt() time.Time {
	collected := r.latest
	for _, local := range []time.Time{r.zoneless, r.collected} {
		if local.Sub(collected) > logline.MaxZoneOffset {
			collected = local
		}
	}
	if collected.IsZero() {
		return time.Now().UTC().Truncate(time.Second)
	}
	return collected
}

// extendSilence lets each pod's log run until the last of them ends: a pod that stopped writing earlier was silent since.
func (b *bundle) extendSilence() {
	ends := map[bool]time.Time{}
	for _, log := range b.podLogs {
		ends[log.NoYear] = lo.Latest(ends[log.NoYear], log.End)
	}
	for _, log := range b.podLogs {
		for _, s := range log.Sightings {
			if !s.Last.IsZero() && s.Reading.Level < logline.Fatal { // what has died is silent too
				s.Until = ends[log.NoYear]
			}
		}
	}
}

func (r *Reader) hasText() bool { return len(r.logs) > 0 || r.sawAnswer }

// Result sorts what was read into the local and the downstream cluster.
func (r *Reader) Result() *Result {
	result := &Result{Collected: r.collectedAt(), Unread: r.unread}
	result.Input = evidence.Input{Snapshot: &evidence.Snapshot{Logs: r.logs}, HasText: r.hasText(), Warnings: r.warnings}
	for _, b := range r.bundles {
		b.extendSilence()
	}
	local, downstream := newSide(), newSide()
	r.eachPlaced(func(found item, isDownstream bool) {
		if found.anchor != nil {
			found.anchor(result.Collected)
			result.HasText = true
		}
		if isDownstream {
			downstream.add(found)
			return
		}
		local.add(found)
		result.HasObjects = result.HasObjects || found.anchor == nil
	})
	result.Local, result.Transcripts = local.objects, r.transcripts
	r.addCases(result, local, downstream)
	local.installIn(result.Snapshot)
	if result.Host == nil && len(result.Clusters.List()) == 0 {
		if result.Host = r.onlyHost(); result.Host != nil {
			result.Unread = slices.DeleteFunc(slices.Clone(result.Unread), host.Wants)
		}
	}
	if len(result.Clusters.List()) == 0 {
		r.addStrays(result)
	}
	if len(downstream.coverage) > 0 {
		result.Downstream = &evidence.Snapshot{}
		downstream.installIn(result.Downstream)
	}
	r.maskSecrets(result)
	return result
}

// maskSecrets runs last, since a line may repeat a credential before another shows what it is.
func (r *Reader) maskSecrets(result *Result) {
	if r.Secrets.Empty() {
		return
	}
	for _, log := range result.Logs {
		redact.Strings(&log.Env, r.Secrets.Mask)
		for _, sighting := range log.Sightings {
			sighting.Text, sighting.Key = r.Secrets.Mask(sighting.Text), r.Secrets.Mask(sighting.Key)
		}
	}
	for _, snapshot := range []*evidence.Snapshot{result.Snapshot, result.Downstream} {
		if snapshot == nil {
			continue
		}
		for _, kind := range allKinds {
			if objects := snapshot.List(kind); len(objects) > 0 {
				redact.Strings(objects, r.Secrets.Mask)
				// A store finds by the order of names, which masking may have changed.
				snapshot.Install(kind, snapshot.Coverage(kind), evidence.NewStore(kind, objects))
			}
		}
	}
	redact.Strings([]any{result.Warnings, result.Host}, r.Secrets.Mask)
}
