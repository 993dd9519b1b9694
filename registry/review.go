package registry

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/validation/field"
	"k8s.io/apiserver/pkg/authorization/authorizer"
	"k8s.io/apiserver/pkg/endpoints/request"
	"k8s.io/apiserver/pkg/registry/rest"

	v1 "github.com/rancher/rancher-diagnostics/apis/diagnostics.cattle.io/v1"
	"github.com/rancher/rancher-diagnostics/internal/diagnosis"
	"github.com/rancher/rancher-diagnostics/internal/diagnosis/assess"
	"github.com/rancher/rancher-diagnostics/internal/redact"
	"github.com/rancher/rancher-diagnostics/internal/report"
	"github.com/rancher/rancher-diagnostics/internal/rulebook"
	"github.com/rancher/rancher-diagnostics/internal/sources/files"
)

const (
	// MaxReviewBytes stays well inside the 2 MiB at which Steve cuts a request.
	MaxReviewBytes  = 1 << 20
	maxReviewInputs = 100
	// maxReviewClusters is more than fit in a review, unless they are stubs. Each costs a diagnosis.
	maxReviewClusters = 500
)

type reviews struct {
	engine     report.Engine
	live       func() diagnosis.Live
	clusters   rest.Getter
	authorizer authorizer.Authorizer
	turns      turns
	// time is zero for reviewTime.
	time time.Duration
}

var errTakesTooLong = fmt.Errorf("the inputs take more than %s to read; send less, or use the CLI", reviewTime)

var _ interface {
	rest.Storage
	rest.Scoper
	rest.SingularNameProvider
	rest.Creater
} = (*reviews)(nil)

// NewDiagnosticReviews diagnoses pasted input, beside what live returns if a cluster is named.
func NewDiagnosticReviews(engine report.Engine, live func() diagnosis.Live, clusters rest.Storage, authz authorizer.Authorizer) rest.Storage {
	return &reviews{engine: engine, live: live, clusters: clusters.(rest.Getter), authorizer: authz, turns: newTurns()}
}

func (*reviews) New() runtime.Object     { return &v1.DiagnosticReview{} }
func (*reviews) Destroy()                {}
func (*reviews) NamespaceScoped() bool   { return false }
func (*reviews) GetSingularName() string { return "diagnosticreview" }

func (r *reviews) Create(ctx context.Context, object runtime.Object, _ rest.ValidateObjectFunc, _ *metav1.CreateOptions) (runtime.Object, error) {
	review := object.(*v1.DiagnosticReview)
	if review.Spec.WhatIf != nil {
		return r.foretell(ctx, review)
	}
	if err := validate(review); err != nil {
		return nil, err
	}
	cluster, err := r.join(ctx, review.Spec)
	if err != nil {
		return nil, err
	}
	// The handler does not wait for us once the caller has left, so its turn alone would bound nothing.
	if err := r.turns.take(ctx); err != nil {
		return nil, err
	}
	defer r.turns.release()

	pasted, err := r.read(ctx, review.Spec.Inputs, r.relevance(ctx, review.Spec, cluster))
	if err != nil {
		return nil, apierrors.NewBadRequest(redact.Message(err.Error()))
	}
	return r.answer(review, pasted)
}

// answer is a new object, so that neither the text nor an annotation that repeats it goes back.
func (r *reviews) answer(review *v1.DiagnosticReview, pasted *files.Result) (*v1.DiagnosticReview, error) {
	spec, input, asOf := review.Spec, pasted.Input, time.Now()
	for _, given := range spec.Inputs {
		if given.Want != nil { // it may have shown nothing
			input.Fetched, input.HasText = append(input.Fetched, given.Want.Source), true
		}
	}
	var decision assess.Decision
	switch {
	case spec.Platform:
		decision = r.engine.DecideReviewOfPlatform(r.live(), input, asOf)
	case spec.ClusterName != "":
		live := r.live()
		cluster := live.Snapshot.Clusters.Get("", spec.ClusterName)
		if cluster == nil {
			return nil, apierrors.NewNotFound(v1.Resource(v1.ClusterDiagnosticResourceName), spec.ClusterName)
		}
		decision = r.engine.DecideReviewOf(live, cluster, input, asOf)
	default:
		input.Inferred, asOf = true, pasted.Collected
		decision = r.engine.DecideReview(input, asOf)
	}
	answer := report.NewReview(r.engine.Status(decision))
	answer.Name, answer.CreationTimestamp, answer.AsOf = cmp.Or(review.Name, answer.Name), metav1.Now(), &metav1.Time{Time: asOf}
	answer.Spec = v1.DiagnosticReviewSpec{ClusterName: spec.ClusterName, Platform: spec.Platform, Language: spec.Language}
	if spec.Language != "" {
		answer.Report = markdown(&report.Answer{Review: answer}, rulebook.Language(spec.Language), asOf)
	}
	return answer, nil
}

func validate(review *v1.DiagnosticReview) error {
	inputs, size := review.Spec.Inputs, 0
	for _, input := range inputs {
		size += len(input.Text)
	}
	var invalid *field.Error
	switch path := field.NewPath("spec", "inputs"); {
	case size > MaxReviewBytes:
		return apierrors.NewRequestEntityTooLargeError(fmt.Sprintf("spec.inputs hold %d bytes, and the limit is 1 MiB; send the newest lines, or use the CLI", size))
	case len(inputs) == 0:
		invalid = field.Required(path, "give at least one text to review")
	case len(inputs) > maxReviewInputs:
		invalid = field.TooMany(path, len(inputs), maxReviewInputs)
	case review.Spec.Platform && review.Spec.ClusterName != "":
		invalid = field.Forbidden(field.NewPath("spec", "platform"), "it cannot go with spec.clusterName")
	case slices.ContainsFunc(inputs, hasBadWant):
		invalid = field.Invalid(path, field.OmitValueType{}, "a want must be one of status.wants that has a fetch")
	case review.Spec.Language != "" && !slices.Contains(languages, rulebook.Language(review.Spec.Language)):
		invalid = field.NotSupported(field.NewPath("spec", "language"), review.Spec.Language, languages)
	default:
		return nil
	}
	return apierrors.NewInvalid(v1.Kind("DiagnosticReview"), review.Name, field.ErrorList{invalid})
}

// join authorises before it looks, so that a refusal does not tell which clusters exist. It returns the cluster, if one is named.
func (r *reviews) join(ctx context.Context, spec v1.DiagnosticReviewSpec) (*v1.ClusterDiagnostic, error) {
	resource, name, field := v1.ClusterDiagnosticResourceName, spec.ClusterName, "spec.clusterName"
	if spec.Platform {
		resource, name, field = v1.PlatformDiagnosticResourceName, v1.PlatformName, "spec.platform"
	} else if name == "" {
		return nil, nil
	}
	if err := r.authorize(ctx, "get", resource, name, field); err != nil {
		return nil, err
	}
	object, err := r.clusters.Get(ctx, name, &metav1.GetOptions{}) // it waits for the first diagnoses
	if spec.Platform && (err == nil || apierrors.IsNotFound(err)) {
		return nil, nil
	}
	cluster, _ := object.(*v1.ClusterDiagnostic)
	return cluster, err
}

// authorize checks the right to diagnoses that a field of the spec needs.
func (r *reviews) authorize(ctx context.Context, verb, resource, name, field string) error {
	user, _ := request.UserFrom(ctx)
	decision, _, err := r.authorizer.Authorize(ctx, authorizer.AttributesRecord{
		User: user, Verb: verb, ResourceRequest: true, Name: name,
		APIGroup: v1.SchemeGroupVersion.Group, APIVersion: v1.SchemeGroupVersion.Version, Resource: resource,
	})
	switch {
	case decision == authorizer.DecisionAllow:
		return nil
	case err != nil:
		return apierrors.NewServiceUnavailable("access to " + field + " could not be checked")
	}
	what := map[string]string{"spec.clusterName": "that ClusterDiagnostic", "spec.platform": "the PlatformDiagnostic", "spec.whatIf": "ClusterDiagnostics"}[field]
	return apierrors.NewForbidden(v1.Resource(resource), name, fmt.Errorf("%s needs permission to %s %s", field, verb, what))
}

func (r *reviews) read(ctx context.Context, inputs []v1.Input, relevance *files.Relevance) (*files.Result, error) {
	ctx, cancel := context.WithTimeoutCause(ctx, cmp.Or(r.time, reviewTime), errTakesTooLong)
	defer cancel()
	reader := files.NewReader()
	reader.Limits, reader.Context, reader.Rules = files.PasteLimits(), ctx, r.engine.Rules
	for i, input := range inputs {
		name := redact.Shorten(cmp.Or(input.Name, fmt.Sprintf("input-%d", i+1)), 200)
		if err := readInput(reader, relevance, name, input); err != nil {
			return nil, cmp.Or(context.Cause(ctx), err)
		}
	}
	pasted := reader.Result()
	if count := len(pasted.Clusters.List()); count > maxReviewClusters {
		return nil, fmt.Errorf("the inputs hold %d clusters, and the limit is %d; use the CLI", count, maxReviewClusters)
	}
	return pasted, nil
}
