package diagnosis

import (
	"cmp"
	"slices"
	"strconv"
	"time"

	"github.com/samber/lo"

	v1 "github.com/rancher/rancher-diagnostics/apis/diagnostics.cattle.io/v1"
	"github.com/rancher/rancher-diagnostics/internal/diagnosis/assess"
	"github.com/rancher/rancher-diagnostics/internal/diagnosis/fault"
	"github.com/rancher/rancher-diagnostics/internal/diagnosis/flow"
	"github.com/rancher/rancher-diagnostics/internal/diagnosis/node"
	"github.com/rancher/rancher-diagnostics/internal/diagnosis/platform"
	"github.com/rancher/rancher-diagnostics/internal/diagnosis/review"
	"github.com/rancher/rancher-diagnostics/internal/diagnosis/text"
	"github.com/rancher/rancher-diagnostics/internal/evidence"
	"github.com/rancher/rancher-diagnostics/internal/rulebook/reading"
)

// Decisions are all that an input allows.
type Decisions struct {
	// Clusters are ordered worst first.
	Clusters []*Cluster
	// Platform is nil without objects of the local cluster.
	Platform *platform.Platform
	// Review covers what joined no cluster; it is nil if everything did.
	Review *assess.Decision
}

// A sorting hands an input's lines and downstream objects to the clusters that they are about.
type sorting struct {
	Engine
	now     time.Time
	lines   text.Lines
	index   *text.Index
	ofInput []v1.Message
	// loose are the downstream objects, until a cluster has taken them.
	loose *evidence.Snapshot
}

func (e Engine) sort(in evidence.Input, now time.Time) *sorting {
	e.Unclocked = unclocked(in)
	lines := text.Read(reading.For(e.Rules), in.Logs)
	return &sorting{Engine: e, now: now, lines: lines, index: lines.ByCluster(), ofInput: noticesOf(in, now), loose: in.Downstream}
}

// Decide covers the cluster with the given id, or all if it is empty.
//
// Logs join a cluster that is given, is the only downstream one, or is named by their lines.
func (e Engine) Decide(in evidence.Input, id string, now time.Time) *Decisions {
	s, all := e.sort(in, now), &Decisions{}
	rancher := platform.Decide(s.newPass(in.Snapshot, now), s.lines, s.ofInput...)
	clusters, chosen := in.Clusters.List(), id
	if downstream := slices.DeleteFunc(slices.Clone(clusters), assess.IsLocal); id == "" && len(downstream) == 1 {
		chosen = downstream[0].Name
	}
	for _, cluster := range clusters {
		if id == "" || cluster.Name == id {
			pass := s.newPass(in.Snapshot, now)
			assessed := flow.Assess(pass, rancher, cluster)
			if s.join(assessed, cluster.Name == chosen); id != "" {
				noteLeftOut(assessed.Assessment, s.index.Foreign())
			}
			assessed.Notice(s.ofInput...)
			all.Clusters = append(all.Clusters, decided(pass, rancher, assessed))
		}
	}
	slices.SortStableFunc(all.Clusters, func(a, b *Cluster) int { return cmp.Compare(a.Verdict.Rank(), b.Verdict.Rank()) })
	// Findings from Rancher's own logs stay in the platform's diagnosis, so it comes along with them.
	if in.HasObjects && (id == "" || slices.ContainsFunc(s.lines, platform.Concerns)) {
		all.Platform = rancher
	}
	rest := s.index.Loose()
	if id == "" {
		rest = append(rest, s.index.Foreign()...)
	}
	if len(rest) > 0 || s.loose != nil || !in.HasObjects || in.Host != nil {
		all.Review = new(s.assessRest(in.Snapshot, rest, faultsForReview(rancher, in.HasObjects, rest)).Decide(e.Rules.OrBuiltin()))
	}
	rancher.Given = slices.Concat(rancher.Given, in.Fetched)
	for _, cluster := range all.Clusters {
		cluster.Given = slices.Concat(cluster.Given, in.Fetched)
	}
	return all
}

// join gives a cluster its share, and reports whether it has any.
func (s *sorting) join(cluster *flow.Cluster, chosen bool) bool {
	if cluster.Flow == v1.FlowLocal {
		return false
	}
	var beside *evidence.Snapshot
	if chosen {
		beside, s.loose = s.loose, nil
	}
	own := s.index.Take(cluster.Object.Name, cluster.Registration.CAPICluster, chosen, review.Fits(cluster.Flow))
	if len(own) == 0 && beside == nil {
		return false
	}
	review.Join(s.newPass(&evidence.Snapshot{}, s.now), cluster, own, beside)
	return true
}

// assessRest covers what joined no cluster.
func (s *sorting) assessRest(snapshot *evidence.Snapshot, rest text.Lines, ofPlatform fault.List) (a *assess.Assessment) {
	pass := s.newPass(snapshot, s.now)
	if pass.Notices = pass.RuleProblems(); snapshot.Host != nil {
		a = node.Assess(pass, s.lines, rest, s.loose, ofPlatform)
	} else {
		a = review.Alone(pass, rest, s.loose, ofPlatform)
	}
	a.Notice(s.ofInput...)
	return a
}

// noteLeftOut names the faults of others than the one cluster that was asked about.
func noteLeftOut(a *assess.Assessment, others text.Lines) {
	if codes := others.Faulty().Standing().Codes(); len(codes) > 0 {
		a.Notice(assess.Notice("otherSubjects", fault.Params{"names": fault.Few(codes)}))
	}
}

// faultsForReview picks the platform's faults that the text shows or that explain it. Those from
// objects alone have a PlatformDiagnostic of their own.
func faultsForReview(rancher *platform.Platform, hasObjects bool, rest text.Lines) fault.List {
	if !hasObjects {
		return rancher.Faults
	}
	quoted, refused := rancher.Faults.Where(func(f fault.Fault) bool { return f.Quoted() }), rancher.Gates.MeetsGate(rest)
	return rancher.Faults.Where(func(f fault.Fault) bool { return quoted.Has(f.Code) || refused && rancher.Gates.CAPI.Has(f.Code) })
}

// DecideReview gives the one answer that matters most for pasted evidence, without any live state.
func (e Engine) DecideReview(pasted evidence.Input, now time.Time) assess.Decision {
	all := e.Decide(pasted, "", now)
	var answers []assess.Decision
	if clusters := slices.DeleteFunc(all.Clusters, func(c *Cluster) bool { return c.Flow == v1.FlowLocal }); len(clusters) > 0 {
		worst := clusters[0]
		if len(clusters) > 1 {
			worst.Notice(assess.Notice("severalClusters", fault.Params{"count": strconv.Itoa(len(clusters)), "name": worst.Object.Name}))
		}
		answers = append(answers, worst.Decision)
	}
	if all.Review != nil {
		answers = append(answers, *all.Review)
	}
	if all.Platform != nil {
		answers = append(answers, all.Platform.Decision)
	}
	return answers[max(0, slices.IndexFunc(answers, func(d assess.Decision) bool { return d.Verdict.Wrong() }))]
}

// unclocked holds unless something in the input ticks: Rancher's leader renews its Lease every few seconds.
func unclocked(in evidence.Input) bool {
	return in.Inferred && in.Leases.Get(evidence.KubeSystemNamespace, evidence.LeaderLease) == nil
}

// noticesOf say what the input lacks, and what the age of a wait rests on.
func noticesOf(in evidence.Input, now time.Time) (notices []v1.Message) {
	if in.Inferred {
		notices = append(notices, assess.Notice("collectedAt", fault.Params{"time": fault.Timestamp(now)}))
		if log, found := lo.Find(in.Logs, func(log *evidence.Log) bool { return log.NoZone && log.End.After(now) }); found {
			notices = append(notices, assess.Notice("noZoneAhead", fault.Params{"name": log.File}))
		}
	}
	if !in.HasObjects && !in.HasText && in.Downstream == nil && in.Host == nil {
		notices = append(notices, assess.Notice("nothingRecognised", nil))
	}
	var more []v1.Message
	for _, warning := range assess.AtMost(&more, in.Warnings, fault.MaxNames, "moreSkipped") {
		notices = append(notices, assess.Notice("skippedInput", fault.Params{"problem": warning}))
	}
	return append(notices, more...)
}
