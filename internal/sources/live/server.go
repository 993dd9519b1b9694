package live

import (
	"context"
	"encoding/json"
	"slices"

	"github.com/samber/lo"
	authorization "k8s.io/api/authorization/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/rest"

	v1 "github.com/rancher/rancher-diagnostics/apis/diagnostics.cattle.io/v1"
)

var serverPath = "/apis/" + v1.SchemeGroupVersion.String()

func answerTo[T any](ctx context.Context, request *rest.Request) (*T, error) {
	result := request.SetHeader("Accept", runtime.ContentTypeJSON).Do(ctx)
	if err := result.Error(); err != nil {
		return nil, err
	}
	data, _ := result.Raw() // its error is the one above
	answer := new(T)
	return answer, json.Unmarshal(data, answer)
}

func (c *Client) post(path string, object any) *rest.Request {
	body, _ := json.Marshal(object) // the API's own types
	return c.core.RESTClient().Post().AbsPath(path).SetHeader("Content-Type", runtime.ContentTypeJSON).Body(body)
}

// PlatformDiagnostic gets the installed server's.
func (c *Client) PlatformDiagnostic(ctx context.Context) (*v1.PlatformDiagnostic, error) {
	return answerTo[v1.PlatformDiagnostic](ctx, c.core.RESTClient().Get().AbsPath(serverPath).Resource(v1.PlatformDiagnosticResourceName).Name(v1.PlatformName))
}

// ClusterDiagnostic gets the installed server's.
func (c *Client) ClusterDiagnostic(ctx context.Context, id string) (*v1.ClusterDiagnostic, error) {
	return answerTo[v1.ClusterDiagnostic](ctx, c.core.RESTClient().Get().AbsPath(serverPath).Resource(v1.ClusterDiagnosticResourceName).Name(id))
}

// ClusterDiagnostics lists the installed server's. A caller who is limited by name gets all of those.
func (c *Client) ClusterDiagnostics(ctx context.Context, selector string) (all []*v1.ClusterDiagnostic, err error) {
	request := c.core.RESTClient().Get().AbsPath(serverPath).Resource(v1.ClusterDiagnosticResourceName).Param("labelSelector", selector)
	list, err := answerTo[v1.ClusterDiagnosticList](ctx, request)
	if err == nil {
		return lo.ToSlicePtr(list.Items), nil
	}
	if !apierrors.IsForbidden(err) {
		return nil, err
	}
	for _, id := range c.ownClusters(ctx) {
		own, failed := c.ClusterDiagnostic(ctx, id)
		if failed == nil {
			all, err = append(all, own), nil
		} else if !apierrors.IsNotFound(failed) {
			return nil, failed
		}
	}
	return all, err
}

// ownClusters asks the API server which diagnoses the caller has been given by name.
func (c *Client) ownClusters(ctx context.Context) (ids []string) {
	review, err := answerTo[authorization.SelfSubjectRulesReview](ctx, c.post("/apis/authorization.k8s.io/v1/selfsubjectrulesreviews", authorization.SelfSubjectRulesReview{
		TypeMeta: metav1.TypeMeta{APIVersion: authorization.SchemeGroupVersion.String(), Kind: "SelfSubjectRulesReview"},
		Spec:     authorization.SelfSubjectRulesReviewSpec{Namespace: metav1.NamespaceDefault},
	}))
	if err != nil {
		return nil
	}
	for _, rule := range review.Status.ResourceRules {
		if slices.Contains(rule.Resources, v1.ClusterDiagnosticResourceName) && slices.Contains(rule.Verbs, "get") {
			ids = append(ids, rule.ResourceNames...)
		}
	}
	return slices.Compact(slices.Sorted(slices.Values(ids)))
}

// Review has the installed server judge some inputs. It stores nothing.
func (c *Client) Review(ctx context.Context, review *v1.DiagnosticReview) (*v1.DiagnosticReview, error) {
	return answerTo[v1.DiagnosticReview](ctx, c.post(serverPath+"/"+v1.DiagnosticReviewResourceName, review))
}
