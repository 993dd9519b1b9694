package evidence

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"
	"strconv"

	"k8s.io/client-go/tools/cache"
)

// Objects gathers objects for a Snapshot that does not change, from files or from single lists.
type Objects map[*Kind]map[cache.ObjectName]Object

// Add stores an object. Of two copies the newer wins, whichever came first.
func (o Objects) Add(kind *Kind, object Object) {
	if o[kind] == nil {
		o[kind] = map[cache.ObjectName]Object{}
	}
	if name := cache.MetaObjectToName(object); o[kind][name] == nil || newer(object, o[kind][name]) {
		o[kind][name] = object
	}
}

// InstallIn puts every kind that has objects into the snapshot.
func (o Objects) InstallIn(s *Snapshot, extent Extent) {
	for kind := range o {
		s.Install(kind, Coverage{Extent: extent}, o.Store(kind))
	}
}

// Store returns the objects of one kind, as they are now; nil if there are none.
func (o Objects) Store(kind *Kind) *Store {
	if len(o[kind]) == 0 {
		return nil
	}
	return NewStore(kind, slices.Collect(maps.Values(o[kind])))
}

func newer(a, b Object) bool {
	version := func(o Object) uint64 {
		n, _ := strconv.ParseUint(o.GetResourceVersion(), 10, 64) // unreadable counts as oldest
		return n
	}
	content := func(o Object) string {
		data, _ := json.Marshal(o)
		return string(data)
	}
	return cmp.Or(cmp.Compare(version(a), version(b)), cmp.Compare(content(a), content(b))) > 0
}
