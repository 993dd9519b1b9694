package slim_test

import (
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	capi "github.com/rancher/rancher-diagnostics/apis/cluster.x-k8s.io/v1beta2"
	"github.com/rancher/rancher-diagnostics/apis/slim"
)

func TestOnlyTheKeptMetadataIsDecodedOrFoundMistyped(t *testing.T) {
	type values = map[string]string
	for metadata, want := range map[string]metav1.ObjectMeta{
		`"labels": {"a": "1", "b": "2", "x/y": "\u00e9", "aa": "3"}`:     {Labels: values{"a": "1", "x/y": "é"}},
		`"labels": {"b": {"a": "nested"}, "a": null}`:                    {Labels: values{"a": ""}},
		`"labels": null, "annotations": 7, "managedFields": "any shape"`: {},
		`"finalizers": ["of no deletion"]`:                               {},
		`"labels": {"a": true, "x/y": "2"}`:                              {Labels: values{"a": "", "x/y": "2"}, Annotations: values{slim.MalformedAnnotation: "metadata.labels"}},
		`"labels": ["a"]`:                                                {Annotations: values{slim.MalformedAnnotation: "metadata.labels"}},
		`"namespace": 7`:                                                 {Annotations: values{slim.MalformedAnnotation: "metadata.namespace"}},
	} {
		var object metav1.PartialObjectMetadata
		data := `{"metadata": {` + metadata + `, "name": "n"}, "kind": "K"}`
		require.NoError(t, slim.Decode([]byte(data), &object, &object.ObjectMeta, slim.Keep{Labels: []string{"a", "x/*"}}), metadata)
		want.Name = "n"
		assert.Equal(t, metav1.PartialObjectMetadata{TypeMeta: metav1.TypeMeta{Kind: "K"}, ObjectMeta: want}, object, metadata)
	}
}

func TestAMachineHasNothingOfTheOneDecodedBeforeIt(t *testing.T) {
	var first, second capi.Machine
	require.NoError(t, json.Unmarshal([]byte(`{"status": {"conditions": [{"type": "Reconciled", "status": "False", "message": "waiting"}]}}`), &first))
	require.NoError(t, json.Unmarshal([]byte(`{"status": {"conditions": [{"type": "Reconciled", "status": "True"}]}}`), &second))
	assert.Equal(t, slim.Conditions{{Type: "Reconciled", Status: "False", Message: "waiting"}}, first.Conditions)
	assert.Equal(t, slim.Conditions{{Type: "Reconciled", Status: "True"}}, second.Conditions)
}
