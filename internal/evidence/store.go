package evidence

import (
	"cmp"
	"slices"
	"strings"
	"sync"
)

// A Store holds the objects of one kind, sorted, which makes every diagnosis independent of the order
// in which its input arrived. It keeps no keys: a cache.Indexer takes several times the memory.
type Store struct {
	kind   *Kind
	mu     sync.RWMutex
	all    ordered
	linked map[string]ordered
}

// NewStore takes over objects, of which no two have one name.
func NewStore(kind *Kind, objects []Object) *Store {
	// Keys that lie together sort several times faster than a large fleet's scattered objects.
	type keyed struct {
		key, link string
		object    Object
	}
	sorted := make([]keyed, len(objects))
	for i, object := range objects {
		sorted[i] = keyed{object.GetNamespace() + "\x00" + object.GetName(), kind.Link(object), object}
	}
	slices.SortFunc(sorted, func(a, b keyed) int { return strings.Compare(a.key, b.key) })
	s := &Store{kind: kind, all: objects, linked: map[string]ordered{}}
	for i, next := range sorted {
		if objects[i] = next.object; next.link != "" {
			s.linked[next.link] = append(s.linked[next.link], next.object)
		}
	}
	return s
}

// Replace stores after under that name, or deletes the name for nil, and returns what was there.
func (s *Store) Replace(namespace, name string, after Object) (before Object) {
	s.mu.Lock()
	defer s.mu.Unlock()
	before = s.all.get(namespace, name)
	s.all = s.all.with(namespace, name, after)
	relink := func(object, replacement Object) {
		if object == nil {
			return
		}
		link := s.kind.Link(object)
		if s.linked[link] = s.linked[link].with(namespace, name, replacement); link == "" || len(s.linked[link]) == 0 {
			delete(s.linked, link)
		}
	}
	relink(before, nil)
	relink(after, after)
	return before
}

func compareName(object Object, namespace, name string) int {
	return cmp.Or(strings.Compare(object.GetNamespace(), namespace), strings.Compare(object.GetName(), name))
}

// ordered is sorted by namespace and name.
type ordered []Object

func (o ordered) find(namespace, name string) (int, bool) {
	return slices.BinarySearchFunc(o, name, func(held Object, name string) int { return compareName(held, namespace, name) })
}

func (o ordered) get(namespace, name string) Object {
	if at, held := o.find(namespace, name); held {
		return o[at]
	}
	return nil
}

func (o ordered) with(namespace, name string, object Object) ordered {
	switch at, held := o.find(namespace, name); {
	case held && object != nil:
		o[at] = object
	case held:
		return slices.Delete(o, at, at+1)
	case object != nil:
		return slices.Insert(o, at, object)
	}
	return o
}

// Table is a Store as its kind's type. Its objects are shared, and must not be changed.
type Table[T Object] struct {
	Coverage
	store *Store
}

// Get returns the object, or nil.
func (t Table[T]) Get(namespace, name string) (object T) {
	t.read(func(s *Store) { object, _ = s.all.get(namespace, name).(T) })
	return object
}

// List returns every object, sorted.
func (t Table[T]) List() (objects []T) {
	t.read(func(s *Store) { objects = typed[T](s.all) })
	return objects
}

// Linked returns the objects whose Kind.Link is key, sorted.
func (t Table[T]) Linked(key string) (objects []T) {
	t.read(func(s *Store) { objects = typed[T](s.linked[key]) })
	return objects
}

func (t Table[T]) read(from func(*Store)) {
	if t.store != nil {
		t.store.mu.RLock()
		defer t.store.mu.RUnlock()
		from(t.store)
	}
}

func typed[T Object](objects ordered) []T {
	all := slices.Grow([]T(nil), len(objects))
	for _, object := range objects {
		all = append(all, object.(T))
	}
	return all
}
