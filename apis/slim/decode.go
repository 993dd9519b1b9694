package slim

import (
	"errors"
	"unique"

	json "github.com/go-json-experiment/json/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

const (
	// SuppressAnnotation lists, with commas, the codes that a user has silenced on a cluster.
	SuppressAnnotation = "diagnostics.cattle.io/suppress"
	// SuppressUntilAnnotation ends that silence at a time in RFC 3339, and SuppressReasonAnnotation says why it was asked for.
	SuppressUntilAnnotation  = SuppressAnnotation + "-until"
	SuppressReasonAnnotation = SuppressAnnotation + "-reason"
	// MalformedAnnotation marks, in memory only, the first field that had an unexpected type.
	MalformedAnnotation = "diagnostics.cattle.io/malformed-field"
)

// Keep names the labels and annotations that survive decoding. A trailing * matches any ending.
type Keep struct {
	Labels      []string
	Annotations []string
}

// Decode fills object from data, and its meta with what is kept. A mistyped field is skipped and recorded:
// some of Rancher's CRDs have no schema, and one bad object must not fail a whole list.
//
// The decoder behaves as encoding/json does, and skips the fields that we drop several times faster.
func Decode[T any](data []byte, object *T, meta *metav1.ObjectMeta, keep Keep) error {
	wire := struct {
		Object *T `json:",embed"` //nolint:staticcheck // this decoder has the option
		// Metadata hides the object's own, whose annotations and managed fields can be most of its size.
		Metadata metadata `json:"metadata"`
	}{object, metadata{Labels: selection{patterns: keep.Labels}, Annotations: selection{patterns: keep.Annotations}}}
	err := json.Unmarshal(data, &wire)
	mistyped, _ := errors.AsType[*json.UnmarshalTypeError](err)
	if err != nil && mistyped == nil {
		return err
	}
	read := &wire.Metadata
	*meta = metav1.ObjectMeta{
		Name: read.Name, Namespace: Intern(read.Namespace), UID: read.UID, ResourceVersion: read.ResourceVersion,
		CreationTimestamp: read.CreationTimestamp, DeletionTimestamp: read.DeletionTimestamp, Labels: read.Labels.kept, Annotations: read.Annotations.kept,
	}
	if read.DeletionTimestamp != nil {
		meta.Finalizers = read.Finalizers
	}
	switch {
	case mistyped != nil:
		metav1.SetMetaDataAnnotation(meta, MalformedAnnotation, mistyped.Field)
	case read.Labels.mistyped:
		metav1.SetMetaDataAnnotation(meta, MalformedAnnotation, "metadata.labels")
	case read.Annotations.mistyped:
		metav1.SetMetaDataAnnotation(meta, MalformedAnnotation, "metadata.annotations")
	}
	return nil
}

// Intern shares the memory of a string that thousands of objects repeat.
func Intern(s string) string { return unique.Make(s).Value() }
