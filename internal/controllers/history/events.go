package history

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/samber/lo"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/kubernetes"
	core "k8s.io/client-go/kubernetes/typed/core/v1"
	"k8s.io/client-go/tools/record"
	"k8s.io/client-go/util/flowcontrol"

	v1 "github.com/rancher/rancher-diagnostics/apis/diagnostics.cattle.io/v1"
)

// Kubernetes' own limit is for each object, and would let a whole fleet's outage through.
const (
	eventBurst      = 50
	eventsPerSecond = 0.1
)

// An announcer emits an Event for each transition that was stored, as far as its budget goes.
type announcer struct {
	recorder record.EventRecorder
	budget   flowcontrol.PassiveRateLimiter
}

func newAnnouncer(ctx context.Context, client kubernetes.Interface) *announcer {
	broadcaster := record.NewBroadcaster(record.WithContext(ctx))
	broadcaster.StartRecordingToSink(&core.EventSinkImpl{Interface: client.CoreV1().Events("")})
	return &announcer{
		recorder: broadcaster.NewRecorder(runtime.NewScheme(), corev1.EventSource{Component: "rancher-diagnostics"}),
		budget:   flowcontrol.NewTokenBucketPassiveRateLimiter(eventsPerSecond, eventBurst),
	}
}

func (a *announcer) announce(moves []move) {
	slices.SortStableFunc(moves, func(a, b move) int {
		return cmp.Or(a.to.Time.Compare(b.to.Time.Time), cmp.Compare(a.cluster, b.cluster))
	})
	for i, m := range moves {
		if !a.budget.TryAccept() {
			platform := &corev1.ObjectReference{APIVersion: v1.SchemeGroupVersion.String(), Kind: "PlatformDiagnostic", Name: v1.PlatformName}
			a.recorder.Eventf(platform, corev1.EventTypeWarning, "TooManyTransitions", "%d more transitions have no Event; see status.history", len(moves)-i)
			return
		}
		eventType := lo.Ternary(m.to.Verdict.Wrong(), corev1.EventTypeWarning, corev1.EventTypeNormal)
		cluster := &corev1.ObjectReference{APIVersion: v1.SchemeGroupVersion.String(), Kind: "ClusterDiagnostic", Name: m.cluster, UID: m.uid}
		a.recorder.Eventf(cluster, eventType, string(m.to.Verdict), "%s, was %s", describe(m.to), describe(m.from))
	}
}

func describe(t v1.Transition) string {
	return strings.TrimSuffix(string(t.Verdict)+": "+string(t.Code), ": ")
}
