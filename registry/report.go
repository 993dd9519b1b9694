package registry

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"net/http"
	"slices"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apiserver/pkg/registry/rest"

	v1 "github.com/rancher/rancher-diagnostics/apis/diagnostics.cattle.io/v1"
	"github.com/rancher/rancher-diagnostics/internal/report"
	"github.com/rancher/rancher-diagnostics/internal/rulebook"
)

// markdown is the CLI's own renderer, so that a report reads the same wherever it was copied from.
func markdown(answer *report.Answer, language rulebook.Language, now time.Time) string {
	return report.NewPrinter(language, true, false).Report(answer, report.View{Now: now, Details: true})
}

var languages = []rulebook.Language{rulebook.English, rulebook.Chinese}

type reports struct{ rest.Storage }

var _ rest.Connecter = (*reports)(nil)

// NewReports serves the report subresource of ClusterDiagnostics or PlatformDiagnostics.
func NewReports(diagnostics rest.Storage) rest.Storage { return &reports{diagnostics} }

func (*reports) ConnectMethods() []string                          { return []string{http.MethodGet} }
func (*reports) NewConnectOptions() (runtime.Object, bool, string) { return nil, false, "" }

func (r *reports) Connect(ctx context.Context, name string, _ runtime.Object, responder rest.Responder) (http.Handler, error) {
	object, err := r.Storage.(rest.Getter).Get(ctx, name, &metav1.GetOptions{})
	if err != nil {
		return nil, err
	}
	report := &report.Answer{}
	switch diagnostic := object.(type) {
	case *v1.ClusterDiagnostic:
		report.Clusters = []*v1.ClusterDiagnostic{diagnostic}
	case *v1.PlatformDiagnostic:
		report.Platform = diagnostic
	}
	return http.HandlerFunc(func(w http.ResponseWriter, request *http.Request) {
		language := cmp.Or(rulebook.Language(request.URL.Query().Get("lang")), rulebook.English)
		if !slices.Contains(languages, language) {
			responder.Error(apierrors.NewBadRequest(fmt.Sprintf("unknown language %q; use en or zh", language)))
			return
		}
		w.Header().Set("Content-Type", "text/markdown; charset=utf-8")
		w.Header().Set("X-Content-Type-Options", "nosniff")
		_, _ = io.WriteString(w, markdown(report, language, time.Now())) // fails only if the caller has left
	}), nil
}
