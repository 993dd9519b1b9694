package slim

import (
	"slices"
	"strings"

	"github.com/go-json-experiment/json/jsontext"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
)

// metadata is the part of an ObjectMeta that is decoded.
type metadata struct {
	Name              string       `json:"name"`
	Namespace         string       `json:"namespace"`
	UID               types.UID    `json:"uid"`
	ResourceVersion   string       `json:"resourceVersion"`
	CreationTimestamp metav1.Time  `json:"creationTimestamp"`
	DeletionTimestamp *metav1.Time `json:"deletionTimestamp"`
	Finalizers        []string     `json:"finalizers"`
	Labels            selection    `json:"labels"`
	Annotations       selection    `json:"annotations"`
}

// A selection decodes those labels or annotations that match a pattern of Keep's.
type selection struct {
	patterns []string
	kept     map[string]string
	mistyped bool
}

func (s *selection) UnmarshalJSONFrom(in *jsontext.Decoder) error {
	if kind := in.PeekKind(); kind != '{' || s.patterns == nil {
		s.mistyped = kind != 'n' && s.patterns != nil
		return in.SkipValue()
	}
	_, err := in.ReadToken()
	for err == nil {
		var token jsontext.Token
		if token, err = in.ReadToken(); err != nil || token.Kind() == '}' {
			break
		}
		if key := token.String(); slices.ContainsFunc(s.patterns, func(pattern string) bool { return matches(pattern, key) }) {
			err = s.keep(key, in)
		} else {
			err = in.SkipValue()
		}
	}
	return err
}

func matches(pattern, key string) bool {
	prefix, open := strings.CutSuffix(pattern, "*")
	return key == pattern || open && strings.HasPrefix(key, prefix)
}

func (s *selection) keep(key string, in *jsontext.Decoder) error {
	if s.kept == nil {
		s.kept = map[string]string{}
	}
	if kind := in.PeekKind(); kind != '"' {
		s.kept[Intern(key)], s.mistyped = "", s.mistyped || kind != 'n'
		return in.SkipValue()
	}
	value, err := in.ReadToken()
	s.kept[Intern(key)] = Intern(value.String())
	return err
}
