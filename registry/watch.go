package registry

import (
	"context"
	"strconv"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/apis/meta/internalversion"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/watch"
)

func (r *readOnly[T, P]) Watch(ctx context.Context, options *internalversion.ListOptions) (watch.Interface, error) {
	if err := r.awaitReady(ctx); err != nil {
		return nil, err
	}
	items, version, cursor := r.store.state()
	resumes := options.ResourceVersion != "" && options.ResourceVersion != "0"
	sendsItems := !resumes
	if options.SendInitialEvents != nil {
		sendsItems = *options.SendInitialEvents
	}
	if resumes {
		from, err := strconv.ParseUint(options.ResourceVersion, 10, 64)
		next, issued := r.store.cursorAfter(from)
		if err != nil || !issued {
			return nil, apierrors.NewResourceExpired("this replica did not issue that resourceVersion, or has forgotten it: list again")
		}
		if !sendsItems {
			cursor = next
		}
	}
	if !sendsItems {
		items = nil
	}
	var bookmark P
	if sendsItems && options.SendInitialEvents != nil && options.AllowWatchBookmarks {
		bookmark = new(T)
		bookmark.SetResourceVersion(formatVersion(version))
		bookmark.SetAnnotations(map[string]string{metav1.InitialEventsAnnotationKey: "true"})
	}

	events := make(chan watch.Event)
	w := &watcher[T, P]{ProxyWatcher: watch.NewProxyWatcher(events), events: events, done: ctx.Done(), matches: r.matcher(options)}
	go func() {
		defer close(events)
		if w.sendInitial(items, bookmark) {
			w.follow(r.store, cursor)
		}
	}()
	return w.ProxyWatcher, nil
}

type watcher[T any, P Object[T]] struct {
	*watch.ProxyWatcher
	events  chan<- watch.Event
	done    <-chan struct{}
	matches func(P) bool
}

func (w *watcher[T, P]) send(event watch.Event) bool {
	select {
	case w.events <- event:
		return true
	case <-w.StopChan():
	case <-w.done:
	}
	return false
}

func (w *watcher[T, P]) sendInitial(items []P, bookmark P) bool {
	for _, item := range items {
		if w.matches(item) && !w.send(watch.Event{Type: watch.Added, Object: shallow(item)}) {
			return false
		}
	}
	return bookmark == nil || w.send(watch.Event{Type: watch.Bookmark, Object: bookmark})
}

func (w *watcher[T, P]) follow(store *Store[T, P], cursor uint64) {
	for {
		c, wait, lost := store.read(cursor)
		if lost {
			w.send(watch.Event{Type: watch.Error, Object: &apierrors.NewResourceExpired("the watch fell too far behind: list again").ErrStatus})
			return
		}
		if wait != nil {
			select {
			case <-wait:
				continue
			case <-w.StopChan():
			case <-w.done:
			}
			return
		}
		if event, visible := w.eventOf(c); visible && !w.send(event) {
			return
		}
		cursor++
	}
}

// eventOf words a change for this watcher: entering or leaving its selection is an add or a delete.
func (w *watcher[T, P]) eventOf(c change[P]) (event watch.Event, visible bool) {
	was, is := w.matches(c.before), !c.deleted && w.matches(c.after)
	switch {
	case was && is:
		return watch.Event{Type: watch.Modified, Object: shallow(c.after)}, true
	case is:
		return watch.Event{Type: watch.Added, Object: shallow(c.after)}, true
	case was:
		last := shallow(c.before)
		last.SetResourceVersion(c.after.GetResourceVersion())
		return watch.Event{Type: watch.Deleted, Object: last}, true
	}
	return event, false
}
