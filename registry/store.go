// Package registry is the REST storage of diagnostics.cattle.io. Every read is answered from memory.
package registry

import (
	"cmp"
	"reflect"
	"slices"
	"strconv"
	"sync"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
)

// historySize is how far a watcher can fall behind, or resume from: a change to every cluster of a
// large fleet, twice over.
const historySize = 4096

// Object is a pointer to a diagnostic.
type Object[T any] interface {
	*T
	runtime.Object
	metav1.Object
}

// A change has no before for a new object. For a deleted one, after is its last state. With
// neither, only the version has moved.
type change[P any] struct {
	before, after P
	deleted       bool
	version       uint64
}

// Store holds the present diagnoses of one kind and their recent changes. Objects in it are never
// modified. Writers never wait for watchers: each watcher reads the history at its own pace.
type Store[T any, P Object[T]] struct {
	mu sync.RWMutex
	// items is sorted by name.
	items []P
	// history is a ring; change number n is at n % historySize. next is the number of the next one.
	history [historySize]change[P]
	next    uint64
	// floor is the version from which the oldest change in the history follows.
	floor, version uint64
	// grown is closed, and replaced, at each change.
	grown chan struct{}
	// failure says why the items are not the whole truth.
	failure error
	sharer  sharer
}

// NewStore returns an empty store.
func NewStore[T any, P Object[T]]() *Store[T, P] {
	s := &Store[T, P]{grown: make(chan struct{})}
	s.floor = s.issue()
	return s
}

// issue returns the next resourceVersion. Microseconds keep increasing across restarts and
// replicas, and stay below 2^53, as Rancher's dashboard needs.
func (s *Store[T, P]) issue() uint64 {
	s.version = max(s.version+1, uint64(time.Now().UnixMicro()))
	return s.version
}

func formatVersion(version uint64) string { return strconv.FormatUint(version, 10) }

func (s *Store[T, P]) find(name string) (int, bool) {
	return slices.BinarySearchFunc(s.items, name, func(item P, name string) int { return cmp.Compare(item.GetName(), name) })
}

// shallow copies an object's top level, which is all that we or the API's encoders write to.
func shallow[T any, P Object[T]](object P) P {
	copied := *object
	return &copied
}

// Put stores a diagnosis, unless it equals the one that is held.
func (s *Store[T, P]) Put(object P) (changed bool) {
	object = shallow(object)
	s.mu.Lock()
	defer s.mu.Unlock()
	at, held := s.find(object.GetName())
	if held && s.items[at].GetUID() != object.GetUID() { // another cluster under the same name
		s.remove(at)
		held = false
	}
	var before P
	if held {
		before = s.items[at]
		if object.SetResourceVersion(before.GetResourceVersion()); reflect.DeepEqual(before, object) {
			return false
		}
		s.items[at] = object
	} else {
		s.items = slices.Insert(s.items, at, object)
	}
	s.sharer.share(before, object)
	s.record(change[P]{before: before, after: object})
	return true
}

// Delete removes a diagnosis, if it is held.
func (s *Store[T, P]) Delete(name string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if at, held := s.find(name); held {
		s.remove(at)
	}
}

func (s *Store[T, P]) remove(at int) {
	before := s.items[at]
	s.items = slices.Delete(s.items, at, at+1)
	s.record(change[P]{before: before, after: shallow(before), deleted: true})
}

func (s *Store[T, P]) record(c change[P]) {
	c.version = s.issue()
	if c.after != nil {
		c.after.SetResourceVersion(formatVersion(c.version))
	}
	slot := &s.history[s.next%historySize]
	if s.next >= historySize {
		s.floor = slot.version
	}
	*slot = c
	s.next++
	close(s.grown)
	s.grown = make(chan struct{})
}

// SetFailure makes requests fail with that reason, until it is called with nil.
func (s *Store[T, P]) SetFailure(reason error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.failure = reason
}

func (s *Store[T, P]) failed() error {
	s.mu.RLock()
	defer s.mu.RUnlock()
	return s.failure
}

// Get returns one diagnosis, or nil.
func (s *Store[T, P]) Get(name string) P {
	s.mu.RLock()
	defer s.mu.RUnlock()
	if at, held := s.find(name); held {
		return s.items[at]
	}
	return nil
}

// Items returns all diagnoses, by name.
func (s *Store[T, P]) Items() []P {
	items, _, _ := s.state()
	return items
}

// state returns the items with their version, and the number of the change that will follow them.
func (s *Store[T, P]) state() (items []P, version, cursor uint64) {
	s.mu.RLock()
	defer s.mu.RUnlock()
	return slices.Clone(s.items), s.version, s.next
}
