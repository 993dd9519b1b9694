package files_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const describedCluster = `Name:         c-7kq2m
Namespace:
Labels:       provider.cattle.io=imported
              site=oslo
Annotations:  provisioning.cattle.io/administrated: true
API Version:  management.cattle.io/v3
Kind:         Cluster
Metadata:
  Creation Timestamp:  2026-03-02T09:00:00Z
  Finalizers:
    controller.cattle.io/cluster-scoped-gc
Spec:
  Agent Env Vars:
    Name:        STRICT_VERIFY
    Value:       true
  Display Name:  42
  Eks Config:    <nil>
  Internal:      false
Status:
  Agent Features:
    Multi - Cluster - Management:  false
  Conditions:
    Status:            True
    Type:              Pending
    Last Update Time:  2026-03-02T09:05:00Z
    Message:           two reasons:
* the second: is here
    Status:  False
    Type:    Ready
  Node Count:  3
Events:        <none>
`

func TestADescriptionGivesItsObject(t *testing.T) {
	want := read(t, `{"apiVersion": "management.cattle.io/v3", "kind": "Cluster",
"metadata": {"name": "c-7kq2m", "creationTimestamp": "2026-03-02T09:00:00Z", "labels": {"provider.cattle.io": "imported", "site": "oslo"},
  "annotations": {"provisioning.cattle.io/administrated": "true"}},
"spec": {"displayName": "42", "agentEnvVars": [{"name": "STRICT_VERIFY", "value": "true"}]},
"status": {"agentFeatures": {"multi-cluster-management": false}, "nodeCount": 3, "conditions": [{"type": "Pending", "status": "True"},
  {"type": "Ready", "status": "False", "lastUpdateTime": "2026-03-02T09:05:00Z", "message": "two reasons:\n* the second: is here"}]}}`)
	for name, form := range savedForms {
		assert.Equal(t, content(t, want), content(t, read(t, form(describedCluster))), name)
	}
	assert.Len(t, read(t, describedCluster+agentLog).Logs, 1)
}

func TestPastedTablesShowNoAbsence(t *testing.T) {
	got := read(t, `NAME SERVICE AVAILABLE AGE
v1.ext.cattle.io cattle-system/imperative-api-extension False (MissingEndpoints) 3d
NAME READY UP-TO-DATE AVAILABLE AGE
api-extension 0/1 1 0 3d
`).Snapshot
	assert.Equal(t, "MissingEndpoints", got.APIServices.Get("", "v1.ext.cattle.io").Status.Conditions.Get("Available").Reason)
	assert.NotNil(t, got.Deployments.Get("cattle-system", "api-extension"))
	assert.False(t, got.Deployments.Known())
}

func TestBareConditionsAreReadAsTheirMessages(t *testing.T) {
	const message = "configuring bootstrap node(s) custom-0a1b2c3d4e5f: waiting for probes: calico"
	conditions := `[{"status":"True","type":"Stable"},{"message":"` + message + `","status":"Unknown","type":"Ready"}]`
	for _, text := range []string{conditions, `["wrangler.cattle.io/remove"]` + conditions, conditions + "[root@node ~]# "} {
		logs := read(t, text).Logs
		require.Len(t, logs, 1, text)
		assert.Equal(t, message, logs[0].Sightings[0].Text)
	}
}
