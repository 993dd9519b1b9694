package controlplane

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"golang.org/x/sync/errgroup"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/client-go/dynamic"

	"github.com/rancher/rancher-diagnostics/test/fixture"
)

// Resource returns the client for an object's kind and namespace.
func (c *ControlPlane) Resource(object *unstructured.Unstructured) dynamic.ResourceInterface {
	resource, _ := meta.UnsafeGuessKindToResource(object.GroupVersionKind())
	return c.Dynamic.Resource(resource).Namespace(object.GetNamespace())
}

// Apply creates or replaces objects, their statuses included: CRDs first, and namespaces as needed.
func (c *ControlPlane) Apply(ctx context.Context, sets ...fixture.Set) error {
	// Nothing would serve Rancher's own APIService, and it would spoil discovery.
	objects := fixture.Join(sets...).Without("APIService/v1.ext.cattle.io")
	for _, crds := range []bool{true, false} {
		group, ctx := errgroup.WithContext(ctx)
		group.SetLimit(8)
		for _, object := range objects {
			if (object.GetKind() == "CustomResourceDefinition") == crds {
				group.Go(func() error { return c.apply(ctx, object) })
			}
		}
		if err := group.Wait(); err != nil {
			return err
		}
	}
	return nil
}

func (c *ControlPlane) apply(ctx context.Context, object *unstructured.Unstructured) error {
	if err := c.EnsureNamespace(ctx, object.GetNamespace()); err != nil {
		return err
	}
	var fatal error
	// A new CRD is not served at once, and a controller may write in between.
	err := Poll(ctx, func() error {
		err := c.put(ctx, object.DeepCopy())
		if !apierrors.IsNotFound(err) && !apierrors.IsConflict(err) && !apierrors.IsMethodNotSupported(err) {
			fatal, err = err, nil
		}
		return err
	})
	if err != nil || fatal != nil {
		return fmt.Errorf("applying %s %s: %w", object.GetKind(), object.GetName(), errors.Join(err, fatal))
	}
	return nil
}

func (c *ControlPlane) put(ctx context.Context, object *unstructured.Unstructured) error {
	client := c.Resource(object)
	stored, err := client.Create(ctx, object, metav1.CreateOptions{})
	if apierrors.IsAlreadyExists(err) {
		if stored, err = client.Get(ctx, object.GetName(), metav1.GetOptions{}); err == nil && object.GetKind() != "Pod" {
			object.SetResourceVersion(stored.GetResourceVersion())
			stored, err = client.Update(ctx, object, metav1.UpdateOptions{})
		}
	}
	// No kubelet or workload controller runs, so the fixture's status stands in for theirs.
	if status, has := object.Object["status"]; err == nil && has && !strings.Contains(object.GetAPIVersion(), ".") {
		stored.Object["status"] = status
		_, err = client.UpdateStatus(ctx, stored, metav1.UpdateOptions{})
	}
	return err
}

// EnsureNamespace creates a namespace, once. An empty name needs none.
func (c *ControlPlane) EnsureNamespace(ctx context.Context, name string) error {
	if _, exists := c.namespaces.Load(name); exists || name == "" {
		return nil
	}
	_, err := c.Client.CoreV1().Namespaces().Create(ctx, &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: name}}, metav1.CreateOptions{})
	if err != nil && !apierrors.IsAlreadyExists(err) {
		return err
	}
	c.namespaces.Store(name, true)
	return nil
}

// Delete removes objects.
func (c *ControlPlane) Delete(ctx context.Context, objects fixture.Set) error {
	for _, object := range objects {
		if err := c.Resource(object).Delete(ctx, object.GetName(), *metav1.NewDeleteOptions(0)); err != nil && !apierrors.IsNotFound(err) {
			return err
		}
	}
	return nil
}
