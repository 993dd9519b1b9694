// Package live reads a cluster once, through its API. It changes nothing.
package live

import (
	"context"
	"errors"
	"fmt"
	"sync"

	json "github.com/go-json-experiment/json/v1"
	"github.com/samber/lo"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	corev1 "k8s.io/client-go/kubernetes/typed/core/v1"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/pager"

	"github.com/rancher/rancher-diagnostics/internal/evidence"
	"github.com/rancher/rancher-diagnostics/internal/redact"
	"github.com/rancher/rancher-diagnostics/internal/sources/probe"
)

// PageSize keeps a response small. CRDs carry schemas of up to a megabyte each.
func PageSize(kind *evidence.Kind) int64 { return lo.Ternary[int64](kind == evidence.CRDs, 20, 500) }

// Client reads one cluster.
type Client struct {
	core   corev1.CoreV1Interface
	host   string
	config *rest.Config
}

// NewClient prepares a client without contacting the cluster.
func NewClient(config *rest.Config) (*Client, error) {
	config = rest.CopyConfig(config)
	config.QPS, config.WarningHandler = -1, rest.NoWarnings{}
	core, err := corev1.NewForConfig(config)
	return &Client{core: core, host: config.Host, config: config}, err
}

// Local reads Rancher's local cluster. Only the management Clusters are required; any other kind
// that cannot be read is marked so in the snapshot. A cluster's owner may not list Clusters, so
// the one named clusterID is fetched instead. If kinds are given, no other is read beside the Clusters.
func (c *Client) Local(ctx context.Context, clusterID string, kinds ...*evidence.Kind) (*evidence.Snapshot, error) {
	snapshot := &evidence.Snapshot{}
	err := c.load(ctx, snapshot, evidence.Clusters, "", metav1.ListOptions{})
	if apierrors.IsForbidden(err) && clusterID != "" {
		err = c.load(ctx, snapshot, evidence.Clusters, "", metav1.ListOptions{FieldSelector: "metadata.name=" + clusterID})
		if err == nil {
			snapshot.Clusters.Extent = evidence.Collected // the others exist all the same
		}
	}
	if apierrors.IsNotFound(err) {
		return nil, fmt.Errorf("%s has no %s: it is not Rancher's local cluster", c.host, evidence.Clusters)
	}
	if err != nil {
		return nil, c.explain(evidence.Clusters, err)
	}
	var all sync.WaitGroup
	for _, kind := range lo.CoalesceSliceOrEmpty(kinds, evidence.LocalKinds()) {
		if kind != evidence.Clusters {
			// Each goroutine writes a table of its own.
			all.Go(func() {
				_ = c.load(ctx, snapshot, kind, "", metav1.ListOptions{LabelSelector: kind.Selector, FieldSelector: kind.FieldSelector})
			})
		}
	}
	all.Wait()
	return snapshot, ctx.Err()
}

func (c *Client) explain(kind *evidence.Kind, err error) error {
	var status apierrors.APIStatus
	switch {
	case apierrors.IsUnauthorized(err):
		return fmt.Errorf("%s rejected the kubeconfig's credentials", c.host)
	case apierrors.IsForbidden(err):
		return fmt.Errorf("missing permission to list %s: %w", kind, err)
	case errors.As(err, &status):
		return fmt.Errorf("%s could not list %s: %w", c.host, kind, err)
	}
	return fmt.Errorf("cannot reach the Kubernetes API at %s: %w", c.host, probe.Innermost(err))
}

// load lists a kind into the snapshot, and records there why it could not.
func (c *Client) load(ctx context.Context, snapshot *evidence.Snapshot, kind *evidence.Kind, namespace string, options metav1.ListOptions) (err error) {
	for _, version := range kind.Versions {
		objects := evidence.Objects{}
		if err = c.list(ctx, objects, kind, version, namespace, options); err == nil {
			snapshot.Install(kind, evidence.Coverage{Extent: evidence.Complete}, objects.Store(kind))
			return nil
		}
		if !apierrors.IsNotFound(err) {
			snapshot.Install(kind, evidence.Coverage{Extent: evidence.Unreadable, Reason: Reason(err)}, nil)
			return err
		}
	}
	snapshot.Install(kind, evidence.Coverage{Extent: evidence.NotInstalled}, nil)
	return err
}

// Reason says in a few stable words why a kind could not be read.
func Reason(err error) string {
	if reason := apierrors.ReasonForError(err); reason != metav1.StatusReasonUnknown {
		return string(reason)
	}
	return redact.Message(probe.Innermost(err).Error())
}

func (c *Client) list(ctx context.Context, into evidence.Objects, kind *evidence.Kind, version, namespace string, options metav1.ListOptions) error {
	pages := pager.New(func(ctx context.Context, options metav1.ListOptions) (runtime.Object, error) {
		data, err := c.core.RESTClient().Get().AbsPath(lo.Ternary(kind.Group == "", "/api", "/apis"), kind.Group, version).
			NamespaceIfScoped(namespace, kind.Namespaced && namespace != "").Resource(kind.Resource).
			SetHeader("Accept", runtime.ContentTypeJSON).
			SpecificallyVersionedParams(&options, metav1.ParameterCodec, metav1.SchemeGroupVersion).DoRaw(ctx)
		if err != nil {
			return nil, err
		}
		page := kind.NewList()
		return page, json.Unmarshal(data, page)
	})
	pages.PageSize = PageSize(kind)
	return pages.EachListItem(ctx, options, func(item runtime.Object) error {
		into.Add(kind, item.(evidence.Object))
		return nil
	})
}
