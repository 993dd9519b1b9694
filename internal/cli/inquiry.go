package cli

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/samber/lo"

	v1 "github.com/rancher/rancher-diagnostics/apis/diagnostics.cattle.io/v1"
	"github.com/rancher/rancher-diagnostics/internal/evidence"
	"github.com/rancher/rancher-diagnostics/internal/report"
	"github.com/rancher/rancher-diagnostics/internal/rulebook"
)

// A question is what a command asks about: one cluster, the platform, or else everything.
type question struct {
	// cluster is an id or a display name.
	cluster  string
	platform bool
	// fleet asks about everything even if the input is the case of one cluster.
	fleet bool
	// now is zero for the time at which the evidence was collected.
	now time.Time
	// forArchive leaves the installed server out, and without a cluster fetches for the platform.
	forArchive bool
	// kinds are those to read of the live local cluster; nil for all.
	kinds []*evidence.Kind
}

// An inquiry is one question on its way to an answer.
type inquiry struct {
	question
	sources *sources
	engine  report.Engine
	found   *gathered
	// id is that of the cluster, and asOf the time that the answer speaks of.
	id     string
	asOf   time.Time
	answer *report.Answer
	// served is what the installed server says, if it was asked and answered.
	served *report.Answer
	// notices say what was fetched. unsure says that the downstream cluster given may not be the right one.
	notices []v1.Message
	unsure  bool
}

// investigate reads the sources, diagnoses, fetches what the diagnosis wants, and diagnoses again. It
// prints no answer, and the commands in the answer are ready to run.
func (s *sources) investigate(ctx context.Context, engine report.Engine, q question) (*inquiry, error) {
	s.rules = engine.Rules
	found, err := s.gather(ctx, q)
	if err != nil {
		return nil, err
	}
	i := &inquiry{question: q, sources: s, engine: engine, found: found}
	if err := i.locate(ctx); err != nil {
		return nil, err
	}
	return i, i.settle(ctx)
}

// locate finds the cluster, in the objects or else among the installed server's diagnoses.
func (i *inquiry) locate(ctx context.Context) (err error) {
	name := i.cluster
	if !i.platform && !i.fleet {
		name = i.found.cluster
	}
	i.found.Inferred = i.found.Inferred && i.now.IsZero()
	i.asOf = cmp.Or(i.now, i.found.collected)
	asks := i.found.local != nil && !i.forArchive && i.now.IsZero()
	if i.found.denied != nil {
		if !asks {
			return i.found.denied
		}
		return i.relyOnServer(ctx, name)
	}
	if i.id, err = resolveCluster(i.found.Snapshot, name); err == nil && asks {
		i.consultServer(ctx)
	}
	return err
}

// settle diagnoses until nothing more can be fetched.
func (i *inquiry) settle(ctx context.Context) error {
	i.checkDownstream()
	fetcher := newFetcher(i)
	for i.judge(ctx); fetcher.round(ctx); {
		i.judge(ctx)
	}
	if ctx.Err() != nil {
		return errInterrupted
	}
	// Rancher's log brings the platform along, which was not asked about unless that log shows something.
	if platform := i.answer.Platform; i.id != "" && len(i.sources.paths()) == 0 && platform != nil && !quotesText(&platform.Status.Diagnosis) {
		i.answer.Platform = nil
	}
	i.notices = append(i.notices, fetcher.notices()...)
	if d := i.subject(); d != nil {
		// A short answer has only the first notices.
		at := lo.Ternary(whyServed(d) != "", 1, 0)
		d.Notices, d.Wants = slices.Concat(d.Notices[:at], i.notices, d.Notices[at:]), slices.DeleteFunc(d.Wants, fetcher.has)
	}
	i.aim()
	return nil
}

func (i *inquiry) judge(ctx context.Context) {
	if i.answer = (&report.Answer{}); i.found.denied == nil {
		i.answer = i.engine.Diagnose(i.found.Input, i.id, i.asOf)
	}
	if i.served != nil {
		i.adoptServed(ctx)
	}
	if i.platform && i.answer.Platform != nil {
		// Only the server's review adds to the platform: ours is part of it.
		if i.answer.Clusters = nil; i.served == nil {
			i.answer.Review = nil
		}
	}
}

// subject is the diagnosis whose wants are fetched. A list has none, unless a downstream cluster was given.
func (i *inquiry) subject() *v1.Diagnosis {
	switch {
	case i.id != "" && len(i.answer.Clusters) > 0:
		return &i.answer.Clusters[0].Status.Diagnosis
	case i.answer.Platform != nil && (i.platform || i.forArchive && i.sources.downstreamFlags() == nil):
		return &i.answer.Platform.Status.Diagnosis
	case i.sources.downstreamFlags() != nil:
		return i.ofDownstream()
	}
	return nil
}

// ofDownstream is the diagnosis that the given downstream cluster belongs to, if any.
func (i *inquiry) ofDownstream() *v1.Diagnosis {
	if clusters := i.answer.Downstream(); len(clusters) == 1 {
		return &clusters[0].Status.Diagnosis
	}
	if i.answer.Review != nil && i.id == "" {
		return &i.answer.Review.Status
	}
	return nil
}

func quotesText(d *v1.Diagnosis) bool {
	return len(d.Unexplained) > 0 || slices.ContainsFunc(d.AllFindings(), func(f v1.Finding) bool {
		return slices.ContainsFunc(f.Evidence, func(e v1.Evidence) bool { return e.File != "" })
	})
}

func notice(id string, values rulebook.Params) v1.Message {
	return rulebook.Message("notice."+id, values)
}
