package e2e

import (
	"crypto/tls"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/client-go/dynamic/dynamicinformer"

	"github.com/rancher/rancher-diagnostics/test/controlplane"
	"github.com/rancher/rancher-diagnostics/test/fixture"
)

func TestClientsConverge(t *testing.T) {
	e := start(t, r.Platform(), r.Import("c-0", "first", fixture.Active))
	installed := e.install()
	api := e.startSteve()
	informer := dynamicinformer.NewFilteredDynamicInformer(e.Dynamic, clusterDiagnostics, "", 0, nil, nil).Informer()
	go informer.RunWithContext(t.Context())
	informed := func() string {
		var rows []string
		for _, object := range informer.GetStore().List() {
			cluster := object.(*unstructured.Unstructured)
			state, _, _ := unstructured.NestedString(cluster.Object, "status", "display", "state")
			rows = append(rows, cluster.GetName()+"="+state)
		}
		slices.Sort(rows)
		return strings.Join(rows, " ")
	}
	await(t, "c-0=healthy local=healthy", informed)

	// Each round deletes a cluster, changes one and adds one.
	round, restarted := 0, false
	converges := func(t *testing.T, e env) {
		round++
		cluster := func(offset int, step fixture.ImportStep) fixture.Set {
			return r.Import(fmt.Sprint("c-", round+offset), "any", step)
		}
		e.remove(cluster(-2, fixture.Lost).Only(fixture.Mgmt))
		e.apply(cluster(-1, fixture.Lost), cluster(0, fixture.Active))
		truth := fmt.Sprintf("c-%d=disconnected c-%d=healthy local=healthy", round-1, round)
		await(t, truth, informed)
		await(t, truth, func() string {
			rows := api.list(t, "admin", "")
			// Steve does not retry a discovery that missed us. This is the remedy of docs/api.md.
			if restarted && strings.HasPrefix(rows, "404 ") {
				t.Log("Steve lost the schema")
				e.kubectl(fmt.Sprint("annotate apiservice v1.diagnostics.cattle.io --overwrite refreshed=", time.Now().Unix()))
			}
			return rows
		})
	}

	e.step("when a replica is killed", func(t *testing.T, e env) {
		installed.replicas[0].Kill()
		converges(t, e)
	})
	e.step("when lists and watches land on different replicas", func(t *testing.T, e env) {
		installed.service.routeTo(e.splitter(installed.replicas[1], e.startReplica()))
		converges(t, e)
		installed.service.routeTo(installed.replicas[1].Port)
	})
	e.step("when kube-apiserver restarts", func(t *testing.T, e env) {
		e.KillAPIServer()
		_, err := installed.replicas[1].Get(t.Context(), "/readyz", "")
		require.NoError(t, err, "stale caches withdrew readiness")
		require.NoError(t, e.StartAPIServer(t.Context()))
		restarted = true
		converges(t, e)
	})
}

func TestFaultsStayContained(t *testing.T) {
	var probed atomic.Bool
	hanging := fixture.ServeTLS(t, http.HandlerFunc(func(_ http.ResponseWriter, request *http.Request) {
		probed.Store(true)
		<-request.Context().Done()
	}))
	e := start(t, r.Platform().Edit("Setting/server-url", "value: %q", hanging.URL), r.Import("c-other", "other", fixture.Active))
	installed := e.install("probes.enabled=true", "probes.interval=1s")

	renames := 0
	othersAreUnharmed := func(t *testing.T, e env) {
		renames++
		name := fmt.Sprint("renamed-", renames)
		seen := follow(t, e.Command(t.Context(), "kubectl", "get", "cdiag", "--watch"))
		awaitText(t, "c-other", seen.String)
		e.apply(r.Import("c-other", name, fixture.Active))
		awaitText(t, name, seen.String)
		assert.Regexp(t, name+` +Import +Healthy`, seen.String())
	}

	e.step("a hanging server-url", func(t *testing.T, e env) {
		await(t, true, probed.Load)
		othersAreUnharmed(t, e)
		awaitText(t, "no answer in time", func() string { return e.raw("platformdiagnostics/local") })
	})
	e.step("a malformed object", func(t *testing.T, e env) {
		e.apply(r.Import("c-broken", "broken", fixture.Active).Edit(fixture.Mgmt, `status: {conditions: "none", nodeCount: many}`))
		e.awaitOutcome("c-broken", "Unknown")
		assert.Contains(t, e.raw("clusterdiagnostics/c-broken"), "has an unexpected type")
		othersAreUnharmed(t, e)
	})
	e.step("a watcher that never reads", func(t *testing.T, e env) {
		connection, err := tls.Dial("tcp", fmt.Sprint("127.0.0.1:", installed.replicas[0].Port), e.verifying())
		require.NoError(t, err)
		defer func() { _ = connection.Close() }()
		_, err = fmt.Fprintf(connection, "GET %s/clusterdiagnostics?watch=1 HTTP/1.1\r\nHost: api\r\nAuthorization: Bearer %s\r\n\r\n", controlplane.APIPath, e.Config.BearerToken)
		require.NoError(t, err)

		// Labels are copied into the diagnosis. These make more events than the sockets can hold.
		var labels strings.Builder
		for i := range 1000 {
			fmt.Fprintf(&labels, "padding-%050d: x%060[1]d, ", i)
		}
		bulky := r.Import("c-bulky", "bulky", fixture.Active).Only(fixture.Mgmt).Edit(fixture.Mgmt, "metadata: {labels: {%s}}", labels.String())
		for i := range 100 {
			e.apply(bulky.Edit(fixture.Mgmt, "spec: {displayName: bulky-%d}", i))
		}
		othersAreUnharmed(t, e)
	})
	e.step("a forbidden kind", func(t *testing.T, e env) {
		role := e.kubectl("get clusterrole " + product + " -o json")
		replace := e.Command(t.Context(), "kubectl", "replace", "-f", "-")
		replace.Stdin = strings.NewReader(strings.Replace(role, `"apps",`, `"nothing",`, 1))
		require.NoError(t, replace.Run())
		installed.service.routeTo(e.startReplica().Port)
		awaitText(t, "Could not read apps.catalog.cattle.io: Forbidden", func() string { return e.raw("platformdiagnostics/local") })
		othersAreUnharmed(t, e)
	})
}
