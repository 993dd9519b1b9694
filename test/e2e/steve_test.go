package e2e

import (
	"encoding/json"
	"net/http"
	"strings"
	"testing"

	"github.com/gorilla/websocket"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	v1 "github.com/rancher/rancher-diagnostics/apis/diagnostics.cattle.io/v1"
	"github.com/rancher/rancher-diagnostics/test/fixture"
	"github.com/rancher/rancher-diagnostics/test/steve"
)

// A steveURL is a running Steve.
type steveURL string

func (e env) startSteve() steveURL {
	e.t.Helper()
	url, err := steve.Start(e.t.Context(), e.ControlPlane, nil)
	require.NoError(e.t, err)
	return steveURL(url)
}

func (s steveURL) get(t *testing.T, user, suffix string) string {
	body, err := steve.Request(t.Context(), user, http.MethodGet, string(s)+steve.ClusterDiagnostics+suffix, nil)
	if err != nil {
		return err.Error()
	}
	return string(body)
}

// list returns the rows as "id=state", or the refusal.
func (s steveURL) list(t *testing.T, user, query string) string {
	var collection struct {
		Data []struct {
			ID       string
			Metadata struct{ State struct{ Name string } }
		}
	}
	if body := s.get(t, user, query); json.Unmarshal([]byte(body), &collection) != nil {
		return body
	}
	var rows []string
	for _, row := range collection.Data {
		rows = append(rows, row.ID+"="+row.Metadata.State.Name)
	}
	return strings.Join(rows, " ")
}

// subscribe returns a line for each event, such as "resource.change c-1 Healthy".
func (s steveURL) subscribe(t *testing.T, user string) *transcript {
	t.Helper()
	socket, response, err := websocket.DefaultDialer.DialContext(t.Context(), "ws"+strings.TrimPrefix(string(s), "http")+"/v1/subscribe",
		http.Header{"Cookie": {steve.UserCookie + "=" + user}})
	require.NoError(t, err)
	t.Cleanup(func() { _, _ = socket.Close(), response.Body.Close() })
	var listed struct{ Revision string }
	require.NoError(t, json.Unmarshal([]byte(s.get(t, user, "")), &listed))
	require.NoError(t, socket.WriteJSON(map[string]string{"resourceType": "diagnostics.cattle.io.clusterdiagnostic", "resourceVersion": listed.Revision}))

	events := &transcript{}
	go func() {
		for {
			var event struct {
				Name string
				Data v1.ClusterDiagnostic
			}
			if socket.ReadJSON(&event) != nil {
				return
			}
			_, _ = events.Write([]byte(event.Name + " " + event.Data.Name + " " + outcomeOf(&event.Data.Status.Diagnosis) + "\n"))
		}
	}()
	awaitText(t, "resource.start", events.String)
	return events
}

func TestSteve(t *testing.T) {
	e := start(t, r.Platform(), r.Import("c-a", "zebra", fixture.Lost), r.Import("c-b", "mango", fixture.Redeployed))
	e.serve()
	api := e.startSteve()

	await(t, "c-a=disconnected c-b=blocked local=healthy", func() string { return api.list(t, "admin", "") })
	assert.Equal(t, "local=healthy c-a=disconnected c-b=blocked", api.list(t, "admin", "?sort=-metadata.state.name"))
	assert.Equal(t, "local=healthy c-b=blocked c-a=disconnected", api.list(t, "admin", "?sort=metadata.fields[1]"))
	assert.Equal(t, "c-b=blocked", api.list(t, "admin", "?filter=metadata.fields[5]=SteveTunnelMissing"))
	assert.Equal(t, "c-a=disconnected", api.list(t, "admin", "?filter=metadata.labels[diagnostics.cattle.io/verdict]=Disconnected"))
	assert.Contains(t, api.get(t, "admin", "/c-b"), `"code":"SteveTunnelMissing"`)

	answer, err := steve.Request(t.Context(), "admin", http.MethodPost, string(api)+"/v1/diagnostics.cattle.io.diagnosticreviews",
		strings.NewReader(`{"spec": {"inputs": [{"text": "[FATAL]  You must select at least one role."}]}}`))
	require.NoError(t, err)
	assert.Contains(t, string(answer), `"code":"NodeRolesMissing"`)
}

func TestCAPIComesAndGoes(t *testing.T) {
	const id = "c-m-custom"
	e := start(t, r.Platform().WithoutCAPI(), r.Platform().Only("CAPIProvider"), r.Provisioning(id, "rke", fixture.AwaitsRoles).Without("Cluster.cluster"))
	e.serve()
	e.awaitOutcome(id, "Blocked CAPICRDsMissing")
	watch := follow(t, e.Command(t.Context(), "kubectl", "get", "clusterdiagnostic", id, "--watch"))
	subscription := e.startSteve().subscribe(t, "admin")
	awaitText(t, "CAPICRDsMissing", watch.String)

	e.step("its CRDs appear", func(t *testing.T, e env) {
		older := fixture.Rancher(13)
		e.apply(older.CAPICRDs(), r.Platform().Only("Deployment/capi-controller-manager"), older.Booting(id, "rke", fixture.AwaitsProbes))
		awaitText(t, "NodeProbesFailing", watch.String)
		awaitText(t, "resource.change "+id+" Blocked NodeProbesFailing", subscription.String)
	})
	e.step("they change version", func(_ *testing.T, e env) {
		e.run("kubectl", "patch", "crd", "machines.cluster.x-k8s.io", "--type=json", "-p", `[
			{"op": "copy", "from": "/spec/versions/0", "path": "/spec/versions/1"}, {"op": "replace", "path": "/spec/versions/1/name", "value": "v1beta2"},
			{"op": "replace", "path": "/spec/versions/0/served", "value": false}, {"op": "replace", "path": "/spec/versions/0/storage", "value": false}]`)
		e.apply(r.Machine("rke", "rke-1", fixture.AllRoles, fixture.AwaitsAgent).Condition("Machine", "PlanApplied=False", "error applying plan"))
		e.awaitOutcome(id, "Blocked PlanFailing")
	})
	e.step("they disappear", func(_ *testing.T, e env) {
		e.remove(r.CAPICRDs())
		e.awaitOutcome(id, "Blocked CAPICRDsMissing")
	})
}
