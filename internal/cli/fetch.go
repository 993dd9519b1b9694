package cli

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"

	v1 "github.com/rancher/rancher-diagnostics/apis/diagnostics.cattle.io/v1"
	"github.com/rancher/rancher-diagnostics/internal/diagnosis/fault"
	"github.com/rancher/rancher-diagnostics/internal/evidence"
	"github.com/rancher/rancher-diagnostics/internal/rulebook"
	"github.com/rancher/rancher-diagnostics/internal/sources/files"
	"github.com/rancher/rancher-diagnostics/internal/sources/live"
)

const (
	// maxRounds is enough to go from a symptom to the agent, and from there to what it depends on.
	maxRounds = 3
	fetchTime = time.Minute
)

// A fetcher gets what an inquiry's diagnosis wants, with the caller's rights, and keeps an account of it.
type fetcher struct {
	*inquiry
	rounds   int
	deadline time.Time
	// met has the wants that were tried, and says whether there is no more to get of them.
	met map[string]bool
	// proxied says that Rancher's proxy was tried.
	proxied bool

	read, cut, absent []string
	// refused has the missing rights by place, and failed the names by reason.
	refused map[v1.Place][]string
	failed  map[string][]string
	more    []v1.Message
}

func newFetcher(i *inquiry) *fetcher {
	return &fetcher{inquiry: i, deadline: time.Now().Add(fetchTime), met: map[string]bool{}, refused: map[v1.Place][]string{}, failed: map[string][]string{}}
}

func keyOf(want v1.Want) string { return fmt.Sprint(want.Where, want.Fetch) }

// has reports whether a want was met, though it may have shown nothing.
func (f *fetcher) has(want v1.Want) bool { return f.met[keyOf(want)] }

// round fetches the wants that are new, and reports whether it got anything.
func (f *fetcher) round(ctx context.Context) bool {
	subject := f.subject()
	if f.rounds++; !f.sources.fetch || subject == nil || f.rounds > maxRounds {
		return false
	}
	ctx, cancel := context.WithDeadline(ctx, f.deadline)
	defer cancel()
	reader := files.NewReader()
	reader.Rules, reader.Transcribe, reader.Secrets = f.engine.Rules, f.sources.transcribe || f.served != nil, f.found.secrets
	before := len(f.read)
	for _, want := range slices.Concat(f.ofGivenCluster(), subject.Wants) {
		if _, tried := f.met[keyOf(want)]; tried || want.Fetch == nil {
			continue
		}
		if client := f.clientFor(ctx, want.Where); client != nil {
			// The pods came with the downstream cluster's other objects.
			f.met[keyOf(want)] = want.Fetch.Resource == v1.FetchPods || f.fetch(ctx, client, want, reader)
		}
	}
	got, found := reader.Result(), f.found
	found.Logs, found.HasText = slices.Concat(found.Logs, got.Logs), found.HasText || got.HasText
	found.transcripts, found.Warnings = append(found.transcripts, got.Transcripts...), append(found.Warnings, got.Warnings...)
	return len(f.read) > before
}

// ofGivenCluster is the agent's log. Whoever names a downstream cluster wants that, whatever the objects say.
func (f *fetcher) ofGivenCluster() (wants []v1.Want) {
	book := f.engine.Rules.OrBuiltin()
	for _, want := range book.Wants {
		if worded, applies := book.WordWant(want, nil); applies && want.Source == string(evidence.SourceAgent) && f.sources.downstreamFlags() != nil {
			wants = append(wants, worded)
		}
	}
	return wants
}

// clientFor returns nil for a cluster that the caller has given no way to.
func (f *fetcher) clientFor(ctx context.Context, where v1.Place) *live.Client {
	found := f.found
	if where == v1.PlaceLocal {
		if f.id == "" && !f.platform && !f.forArchive {
			return nil
		}
		return found.local
	}
	if found.local != nil && found.Downstream == nil && f.sources.downstreamFlags() == nil && f.id != "" && f.id != evidence.LocalClusterID && !f.proxied {
		f.proxied = true
		f.readThroughRancher(ctx)
	}
	if found.Downstream == nil || !found.Downstream.Pods.Known() {
		return nil
	}
	return found.downstream
}

func (f *fetcher) readThroughRancher(ctx context.Context) {
	client := f.found.local.Through(f.answer.Clusters[0].Status.Registration.ServerURL, f.id)
	if client == nil {
		return
	}
	f.sources.fetching("the downstream cluster, through Rancher")
	snapshot, err := client.Downstream(ctx)
	if proxy, down := errors.AsType[*live.ProxyError](err); down {
		f.more = append(f.more, notice("proxyFailed", rulebook.Params{"reason": proxy.Reason}))
	} else if apierrors.IsForbidden(err) {
		f.refused[v1.PlaceDownstream] = []string{"list pods -n " + evidence.SystemNamespace}
	} else if err != nil {
		f.more = append(f.more, notice("proxyFailed", rulebook.Params{"reason": live.Reason(err)}))
	} else {
		f.found.downstream, f.found.Downstream, f.read = client, snapshot, append(f.read, "downstream:"+evidence.SystemNamespace)
	}
}

// fetch reports whether all that there is of a want was read.
func (f *fetcher) fetch(ctx context.Context, client *live.Client, want v1.Want, reader *files.Reader) (whole bool) {
	f.sources.fetching(want.Source)
	texts, morePods := client.Fetch(ctx, want.Fetch)
	if len(texts) == 0 {
		f.absent = append(f.absent, want.Source)
		return false
	}
	if morePods > 0 {
		f.more = append(f.more, notice("fetchedSomePods", rulebook.Params{"count": strconv.Itoa(morePods), "name": texts[0].Name}))
	}
	var cluster *v1.ClusterDiagnostic
	if f.id != "" && len(f.answer.Clusters) > 0 {
		cluster = f.answer.Clusters[0]
	}
	whole, relevance := true, files.NewRelevance(f.engine.Rules, f.found.Snapshot, cluster)
	for _, text := range texts {
		name := strings.ToLower(string(want.Where)) + ":" + text.Name
		if text.Err == nil {
			kept, _ := relevance.Lines(context.WithoutCancel(ctx), want, text.Content) // what arrived in time counts
			text.Err = reader.ReadLog(name, bytes.NewReader(kept))
		}
		switch whole = whole && text.Err == nil; {
		case text.Right != "":
			f.refused[want.Where] = append(f.refused[want.Where], text.Right)
		case text.Err != nil:
			f.failed[live.Reason(text.Err)] = append(f.failed[live.Reason(text.Err)], name)
		case text.Cut:
			f.cut = append(f.cut, name)
			fallthrough
		default:
			f.read = append(f.read, name)
		}
	}
	if whole {
		f.found.Fetched = append(f.found.Fetched, want.Source)
	}
	return whole
}

// notices say what was read, and what was not.
func (f *fetcher) notices() (all []v1.Message) {
	add := func(id string, names []string, values rulebook.Params) {
		if names = fault.Distinct(names); len(names) > 0 {
			all = append(all, notice(id, rulebook.Merged(values, rulebook.Params{"names": strings.Join(names, ", "), "rights": `"` + strings.Join(names, `", "`) + `"`})))
		}
	}
	add("fetched", f.read, nil)
	add("fetchedTail", f.cut, rulebook.Params{"count": strconv.Itoa(live.TailLines)})
	add("fetchFoundNoPod", f.absent, nil)
	add("fetchRefused", f.refused[v1.PlaceLocal], nil)
	add("fetchRefusedDownstream", f.refused[v1.PlaceDownstream], nil)
	for _, reason := range slices.Sorted(maps.Keys(f.failed)) {
		add("fetchFailed", f.failed[reason], rulebook.Params{"reason": reason})
	}
	return append(all, f.more...)
}
