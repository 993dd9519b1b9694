package controllers

import (
	"context"
	"slices"
	"strings"
	"time"

	"github.com/samber/lo"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/tools/cache"
	watchtools "k8s.io/client-go/tools/watch"
	"k8s.io/klog/v2"

	capi "github.com/rancher/rancher-diagnostics/apis/cluster.x-k8s.io/v1beta2"
	"github.com/rancher/rancher-diagnostics/internal/diagnosis/fault"
	"github.com/rancher/rancher-diagnostics/internal/evidence"
	"github.com/rancher/rancher-diagnostics/internal/redact"
)

const rewatchDriverEvery = 10 * time.Second

// watchDrivers follows the machines of every node driver that has a CRD. It caches none of them.
func (d *Diagnoser) watchDrivers(ctx context.Context) {
	client, err := dynamic.NewForConfig(d.caches.config)
	if err != nil {
		return // the informers fail likewise, and say so
	}
	running := map[string]context.CancelFunc{}
	for {
		crds := d.caches.Snapshot().CRDs
		for name, stop := range running {
			if crds.Get("", name) == nil {
				stop()
				delete(running, name)
			}
		}
		for _, crd := range crds.List() {
			if strings.HasSuffix(crd.Name, "machines."+evidence.DriverGroup) && crd.Established() && running[crd.Name] == nil {
				machines := client.Resource(schema.ParseGroupResource(crd.Name).WithVersion("v1"))
				ctx, stop := context.WithCancel(ctx)
				running[crd.Name] = stop
				go wait.UntilWithContext(ctx, func(ctx context.Context) {
					if err := d.watchDriver(ctx, machines); err != nil && ctx.Err() == nil {
						klog.ErrorS(err, "Cannot watch a node driver's machines", "resource", crd.Name)
					}
				}, rewatchDriverEvery)
			}
		}
		select {
		case <-ctx.Done():
			return
		case <-d.crdsChanged:
		}
	}
}

// watchDriver starts at the present: a failure that lasts is on the Machine too.
func (d *Diagnoser) watchDriver(ctx context.Context, machines dynamic.ResourceInterface) error {
	present, err := machines.List(ctx, metav1.ListOptions{Limit: 1})
	if err != nil {
		return err
	}
	watcher, err := watchtools.NewRetryWatcherWithContext(ctx, present.GetResourceVersion(), &cache.ListWatch{WatchFuncWithContext: machines.Watch})
	if err != nil {
		return err
	}
	defer watcher.Stop()
	for event := range watcher.ResultChan() {
		if machine, ok := event.Object.(*unstructured.Unstructured); ok {
			d.keepDriverError(machine)
		}
	}
	return nil
}

func (d *Diagnoser) keepDriverError(machine *unstructured.Unstructured) {
	message, _, _ := unstructured.NestedString(machine.Object, "status", "failureMessage")
	reason, _, _ := unstructured.NestedString(machine.Object, "status", "failureReason")
	if message == "" || reason == "DeleteError" {
		return
	}
	key := evidence.Key(machine.GetNamespace(), machine.GetLabels()["cluster.x-k8s.io/cluster-name"])
	caught := evidence.DriverError{
		Pool: machine.GetLabels()[capi.PoolLabel], Kind: machine.GetKind(), Machine: machine.GetName(),
		Message: redact.Shorten(redact.Message(message), fault.MaxSeen), Created: machine.GetCreationTimestamp().UTC(),
	}
	d.caches.update(func(s *evidence.Snapshot) { s.DriverErrors = withDriverError(s.DriverErrors, key, caught) })
	for _, id := range ownersOf(d.caches.Snapshot(), key) {
		d.queue.Add(id)
	}
}

// withDriverError returns a changed copy, without the errors that are too old to count.
func withDriverError(held map[string][]evidence.DriverError, key string, caught evidence.DriverError) map[string][]evidence.DriverError {
	old := func(e evidence.DriverError) bool { return caught.Created.Sub(e.Created) > evidence.DriverErrorAge }
	all := lo.OmitBy(held, func(_ string, pools []evidence.DriverError) bool { return lo.EveryBy(pools, old) })
	pools := slices.DeleteFunc(slices.Clone(all[key]), old)
	if at := slices.IndexFunc(pools, func(e evidence.DriverError) bool { return e.Pool == caught.Pool }); at < 0 {
		pools = append(pools, caught)
	} else if before := pools[at]; !caught.Created.Before(before.Created) {
		caught.Repeated = before.Repeated || before.Machine != caught.Machine
		pools[at] = caught
	}
	all[key] = pools
	return all
}
