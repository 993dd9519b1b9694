package registry

import (
	"reflect"
	"testing"

	"github.com/stretchr/testify/assert"

	v1 "github.com/rancher/rancher-diagnostics/apis/diagnostics.cattle.io/v1"
)

func TestClustersShareEqualPartsAndKeepTheirOwn(t *testing.T) {
	dropped := func(id string) *v1.ClusterDiagnostic {
		d := &v1.ClusterDiagnostic{}
		d.Name, d.Status.Wants = id, []v1.Want{{Source: "cluster agent"}}
		d.Status.Cause = &v1.Finding{Params: map[string]string{"time": "noon"}, Remedy: []v1.Step{{Message: v1.Message{Params: map[string]string{"cluster": id}}}}}
		return d
	}
	store := NewStore[v1.ClusterDiagnostic]()
	for _, id := range []string{"a", "b"} {
		assert.True(t, store.Put(dropped(id)))
		assert.Equal(t, dropped(id).Status, store.Get(id).Status)
		assert.False(t, store.Put(dropped(id)), "sharing is no change")
	}
	a, b := store.Get("a").Status, store.Get("b").Status
	assert.Same(t, &a.Wants[0], &b.Wants[0])
	assert.Equal(t, reflect.ValueOf(a.Cause.Params).Pointer(), reflect.ValueOf(b.Cause.Params).Pointer())
}
