package registry

import (
	"context"
	"encoding/base64"
	"strings"

	"github.com/rancher/steve/pkg/ext"
	"github.com/samber/lo"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/apis/meta/internalversion"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apiserver/pkg/registry/rest"

	v1 "github.com/rancher/rancher-diagnostics/apis/diagnostics.cattle.io/v1"
)

// readOnly serves get, list and watch from a Store.
type readOnly[T any, P Object[T]] struct {
	store *Store[T, P]
	// ready holds requests back until the store is filled: an empty list would be a wrong answer.
	ready      <-chan struct{}
	resource   schema.GroupResource
	singular   string
	shortNames []string
	newList    func(metav1.ListMeta, []T) runtime.Object
	fields     func(P) fields.Set
	columns    []metav1.TableColumnDefinition
	cells      func(P) []string
}

var _ interface {
	rest.Storage
	rest.Scoper
	rest.SingularNameProvider
	rest.ShortNamesProvider
	rest.Getter
	rest.Lister
	rest.Watcher
} = (*readOnly[v1.ClusterDiagnostic, *v1.ClusterDiagnostic])(nil)

func (r *readOnly[T, P]) New() runtime.Object     { return P(new(T)) }
func (r *readOnly[T, P]) NewList() runtime.Object { return r.newList(metav1.ListMeta{}, nil) }
func (r *readOnly[T, P]) Destroy()                {}
func (r *readOnly[T, P]) NamespaceScoped() bool   { return false }
func (r *readOnly[T, P]) GetSingularName() string { return r.singular }
func (r *readOnly[T, P]) ShortNames() []string    { return r.shortNames }

func (r *readOnly[T, P]) awaitReady(ctx context.Context) error {
	select {
	case <-r.ready:
		if reason := r.store.failed(); reason != nil {
			return apierrors.NewServiceUnavailable(reason.Error())
		}
		return nil
	case <-ctx.Done():
		return apierrors.NewServiceUnavailable("the diagnoses are not computed yet")
	}
}

func (r *readOnly[T, P]) Get(ctx context.Context, name string, _ *metav1.GetOptions) (runtime.Object, error) {
	if err := r.awaitReady(ctx); err != nil {
		return nil, err
	}
	object := r.store.Get(name)
	if object == nil {
		return nil, apierrors.NewNotFound(r.resource, name)
	}
	return shallow(object), nil
}

func (r *readOnly[T, P]) matcher(options *internalversion.ListOptions) func(P) bool {
	return func(object P) bool {
		return object != nil &&
			(options.LabelSelector == nil || options.LabelSelector.Matches(labels.Set(object.GetLabels()))) &&
			(options.FieldSelector == nil || options.FieldSelector.Empty() || options.FieldSelector.Matches(r.fields(object)))
	}
}

func (r *readOnly[T, P]) List(ctx context.Context, options *internalversion.ListOptions) (runtime.Object, error) {
	if err := r.awaitReady(ctx); err != nil {
		return nil, err
	}
	if options.ResourceVersionMatch != metav1.ResourceVersionMatchExact {
		if err := r.store.catchUp(options.ResourceVersion); err != nil {
			return nil, err
		}
	}
	all, version, _ := r.store.state()
	meta, after := metav1.ListMeta{ResourceVersion: formatVersion(version)}, ""
	if options.Continue != "" {
		var err error
		if meta.ResourceVersion, after, err = decodeContinue(options.Continue); err != nil {
			return nil, err
		}
	} else if options.ResourceVersionMatch == metav1.ResourceVersionMatchExact && options.ResourceVersion != meta.ResourceVersion {
		return nil, tooOld(options.ResourceVersion, "only the present diagnoses can be listed")
	}
	matches := r.matcher(options)
	selected := all[:0]
	for _, object := range all {
		if object.GetName() <= after || !matches(object) {
			continue
		}
		if options.Limit > 0 && int64(len(selected)) == options.Limit {
			meta.Continue = encodeContinue(meta.ResourceVersion, selected[len(selected)-1].GetName())
			break
		}
		selected = append(selected, object)
	}
	return r.newList(meta, lo.Map(selected, func(object P, _ int) T { return *object })), nil
}

// A continue token holds only the last name served, so any replica can go on from it. It also
// carries the first page's version: a watch from there replays what changed between the pages.
func encodeContinue(version, lastName string) string {
	return base64.RawURLEncoding.EncodeToString([]byte("v1/" + version + "/" + lastName))
}

func decodeContinue(token string) (version, lastName string, err error) {
	decoded, err := base64.RawURLEncoding.DecodeString(token)
	parts := strings.SplitN(string(decoded), "/", 3)
	if err != nil || len(parts) != 3 || parts[0] != "v1" {
		return "", "", apierrors.NewBadRequest("the continue token is not one of this API's")
	}
	return parts[1], parts[2], nil
}

func (r *readOnly[T, P]) ConvertToTable(ctx context.Context, object, options runtime.Object) (*metav1.Table, error) {
	return ext.ConvertToTable(ctx, object, options, r.resource, r.columns, ext.ConvertFunc[P](r.cells))
}
