package controllers

import (
	"context"
	"slices"
	"sync"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/discovery"
	"k8s.io/klog/v2"

	"github.com/rancher/rancher-diagnostics/apis/builtin"
	"github.com/rancher/rancher-diagnostics/internal/evidence"
)

// rediscoverEvery is how often a kind looks for its version when the CRDs cannot be watched.
const rediscoverEvery = 30 * time.Second

// served identifies what an informer reads; a CRD that was deleted and created again is another one.
// Its zero value means that the kind is not installed.
type served struct {
	version string
	crd     types.UID
}

// A kindCache starts and stops the informers of one kind.
type kindCache struct {
	caches  *Caches
	kind    *evidence.Kind
	recheck chan struct{}
	restart chan struct{}
	settled chan struct{}
	settle  sync.Once

	mu       sync.Mutex
	coverage evidence.Coverage
	store    *evidence.Store
	// broken says that the running informer has failed since it started.
	broken bool
}

func (k *kindCache) supervise(ctx context.Context) {
	var running *served
	stop := func() {}
	defer func() { stop() }()
	ticker := time.NewTicker(rediscoverEvery)
	defer ticker.Stop()
	for {
		if wanted, known := k.resolve(ctx); known && (running == nil || *running != wanted) {
			klog.InfoS("Following kind", "resource", k.kind.String(), "version", wanted.version, "installed", wanted.version != "")
			stop()
			running, stop = &wanted, k.start(ctx, wanted.version)
		}
		select {
		case <-ctx.Done():
			return
		case <-k.recheck:
		case <-ticker.C:
		case <-k.restart:
			if running != nil {
				stop()
				stop = k.start(ctx, running.version)
			}
		}
	}
}

func (k *kindCache) start(ctx context.Context, version string) (stop func()) {
	ctx, stop = context.WithCancel(ctx)
	k.publish(ctx, func() { k.broken = false })
	if version == "" {
		k.publish(ctx, func() { k.coverage, k.store = evidence.Coverage{Extent: evidence.NotInstalled}, nil })
		return stop
	}
	// The previous version's objects stay in the snapshot until this one has synced.
	go func() {
		if err := k.follow(ctx, version); err != nil && ctx.Err() == nil {
			klog.ErrorS(err, "Cannot follow kind", "resource", k.kind.String())
			k.failing(ctx, "internal error", time.Now())
		}
	}()
	return stop
}

func (k *kindCache) resolve(ctx context.Context) (wanted served, known bool) {
	if !k.kind.Custom() {
		return served{version: k.kind.Versions[0]}, true
	}
	crds := k.caches.Snapshot().CRDs
	if crds.Known() {
		return servedBy(crds.Get("", k.kind.String()), k.kind), true
	}
	select {
	case <-k.caches.kinds[0].settled: // the CRDs, which have failed
		return k.discover(ctx)
	default:
		return served{}, false
	}
}

// servedBy prefers the storage version: any other may need a conversion webhook, which may be down.
func servedBy(crd *builtin.CustomResourceDefinition, kind *evidence.Kind) served {
	if crd == nil || !crd.Established() {
		return served{}
	}
	for _, needStorage := range []bool{true, false} {
		for _, version := range kind.Versions {
			if slices.ContainsFunc(crd.Spec.Versions, func(v builtin.CRDVersion) bool { return v.Name == version && v.Served && (v.Storage || !needStorage) }) {
				return served{version, crd.UID}
			}
		}
	}
	return served{}
}

func (k *kindCache) discover(ctx context.Context) (wanted served, known bool) {
	client, err := discovery.NewDiscoveryClientForConfig(k.caches.config)
	if err != nil {
		return served{}, false
	}
	for _, version := range k.kind.Versions {
		resources, err := client.ServerResourcesForGroupVersion(schema.GroupVersion{Group: k.kind.Group, Version: version}.String())
		if apierrors.IsNotFound(err) {
			continue
		}
		if err != nil {
			k.failing(ctx, unreachable, time.Now())
			return served{}, false
		}
		for _, resource := range resources.APIResources {
			if resource.Name == k.kind.Resource {
				return served{version: version}, true
			}
		}
	}
	return served{}, true
}

// publish applies a change, unless it comes from an informer that has been stopped.
func (k *kindCache) publish(ctx context.Context, change func()) {
	k.mu.Lock()
	defer k.mu.Unlock()
	if ctx.Err() != nil {
		return
	}
	coverage, store := k.coverage, k.store
	if change(); coverage != k.coverage || store != k.store {
		k.caches.install(k.kind, k.coverage, k.store)
		k.settle.Do(func() { close(k.settled) })
		if k.kind == evidence.CRDs {
			k.caches.recheck("")
		}
	}
}
