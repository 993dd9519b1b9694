// Package history records what the diagnoses were, in a few ConfigMaps of the chart's.
//
// No replica leads. Each joins what is stored with what it has seen, and writes the result if that
// holds news; a write from an outdated read is refused, and made again. Every replica serves what
// is stored, never what it saw itself, so all serve the same.
package history

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"slices"
	"strconv"

	streaming "github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	jsonv1 "github.com/go-json-experiment/json/v1"
	corev1 "k8s.io/api/core/v1"

	"github.com/rancher/rancher-diagnostics/internal/evidence"
)

// These are part of the format, as is the way in which shardOf spreads the clusters.
const (
	format     = 2
	formatKey  = "format"
	contentKey = "history.json.gz"
	// Label marks the ConfigMaps.
	Label = "diagnostics.cattle.io/history"
	// Shards is the number of ConfigMaps, and so the most writes in one batch.
	Shards = 4
	// platformShard also holds the settings.
	platformShard = 0
)

const (
	// maxPacked is a little less than a ConfigMap takes.
	maxPacked   = 1_000_000
	maxUnpacked = 32 << 20
)

// Name is the name of a shard's ConfigMap.
func Name(shard int) string { return fmt.Sprint("rancher-diagnostics-history-", shard) }

func shardOf(cluster string) int { return int(crc32.ChecksumIEEE([]byte(cluster)) % Shards) }

// A shard is a ConfigMap, decoded. One with a fault has no content, and is never written.
type shard struct {
	content
	fault evidence.HistoryFault
	// object is kept without its content, for the next update.
	object *corev1.ConfigMap
}

func decode(object *corev1.ConfigMap) (s shard) {
	s.object = &corev1.ConfigMap{ObjectMeta: object.ObjectMeta}
	if len(object.Data)+len(object.BinaryData) == 0 { // as the chart creates it
		return s
	}
	var old format1
	switch version, _ := strconv.Atoi(object.Data[formatKey]); { // 0 if it is no number
	case version > format:
		s.fault = evidence.HistoryNewer
	case version == 1 && unpack(object.BinaryData[contentKey], &old) == nil:
		s.content = old.migrated()
	case version != format || unpack(object.BinaryData[contentKey], &s.content) != nil:
		s.content, s.fault = content{}, evidence.HistoryDamaged
	}
	for id, held := range s.Clusters {
		held.Entries = slices.Clone(held.Entries) // decoding leaves up to half of it unused
		s.Clusters[id] = held
	}
	return s
}

func unpack(packed []byte, into any) error {
	stream, err := gzip.NewReader(bytes.NewReader(packed))
	if err != nil {
		return err
	}
	// This decoder holds none of the text, and shares the strings that every entry repeats.
	return streaming.UnmarshalRead(io.LimitReader(stream, maxUnpacked), into)
}

// encode returns a copy of object that holds c. It first drops from c the oldest transitions that do not fit.
func encode(object *corev1.ConfigMap, c *content) (*corev1.ConfigMap, error) {
	for {
		var packed bytes.Buffer
		stream := gzip.NewWriter(&packed)
		text := jsontext.NewEncoder(stream, jsonv1.DefaultOptionsV1())
		if err := errors.Join(streaming.MarshalEncode(text, c), stream.Close()); err != nil {
			return nil, err
		}
		fill := max(float64(packed.Len())/maxPacked, float64(text.OutputOffset())/maxUnpacked)
		if fill < 1 {
			return &corev1.ConfigMap{
				ObjectMeta: object.ObjectMeta,
				Data:       map[string]string{formatKey: strconv.Itoa(format)},
				BinaryData: map[string][]byte{contentKey: packed.Bytes()},
			}, nil
		}
		// Some room to spare, so that the next write fits at once.
		if !c.shrink(1 - 0.95/fill) {
			return nil, errors.New("the clusters' present states alone do not fit in a ConfigMap")
		}
	}
}

type shards [Shards]shard

// absent returns shards that all have that fault.
func absent(fault evidence.HistoryFault) (all shards) {
	for i := range all {
		all[i].fault = fault
	}
	return all
}

// reread decodes those of the ConfigMaps that have changed.
func (all *shards) reread(objects []corev1.ConfigMap) (changed bool) {
	next := absent(evidence.HistoryMissing)
	for number, before := range all {
		for i := range objects {
			switch object := &objects[i]; {
			case object.Name != Name(number):
			case before.object != nil && before.object.ResourceVersion == object.ResourceVersion:
				next[number] = before
			default:
				next[number] = decode(object)
			}
		}
		changed = changed || next[number].object != before.object || next[number].fault != before.fault
	}
	*all = next
	return changed
}
