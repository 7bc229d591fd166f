package checkers

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"maps"
	"slices"
	"sync"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/resourceversion"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/cache"
	watchtools "k8s.io/client-go/tools/watch"
	"k8s.io/klog/v2"

	"github.com/podschool/podschool/internal/await"
)

var recordedResources = []string{pods, replicaSets, deployments, statefulSets, daemonSets, autoscalers, budgets}

// A recording watches a namespace during a drill, so that no state passes unseen, however short.
type recording struct {
	namespace string
	changed   chan struct{} // holds at most one signal

	mu        sync.Mutex
	histories map[string]history // by resource
	upTo      map[string]string  // by resource: the resourceVersion that its history has reached
	lastEvent time.Time
	err       error
}

// A history is each version of the objects of one resource, in order.
type history []version

type version struct {
	object
	deleted bool
}

// record starts the scene's recording. It outlasts Ctrl-C, since the cluster is then still to be put back.
func (s *scene) record(namespace string) (stop func()) {
	// A watch that reconnects would log to the learner's terminal.
	ctx, stop := context.WithCancel(klog.NewContext(context.WithoutCancel(s.ctx), klog.Logger{}))
	s.recording = &recording{
		namespace: namespace, changed: make(chan struct{}, 1),
		histories: map[string]history{}, upTo: map[string]string{}, lastEvent: time.Now(),
	}
	config := rest.CopyConfig(s.grader.config)
	config.Timeout = 0
	watcher, err := dynamic.NewForConfig(config)
	s.fail(err)
	for _, resource := range recordedResources {
		if s.err != nil {
			break
		}
		kind := s.kinds[resource].GroupVersionResource
		list, err := s.grader.dynamic.Resource(kind).Namespace(namespace).List(s.ctx, metav1.ListOptions{})
		if err == nil {
			err = s.recording.follow(ctx, resource, list, watcher.Resource(kind).Namespace(namespace))
		}
		s.fail(err)
	}
	return stop
}

func (r *recording) follow(ctx context.Context, resource string, list *unstructured.UnstructuredList, api dynamic.ResourceInterface) error {
	watcher, err := watchtools.NewRetryWatcherWithContext(ctx, list.GetResourceVersion(), &cache.ListWatch{WatchFuncWithContext: api.Watch})
	if err != nil {
		return err
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	for i := range list.Items {
		r.histories[resource] = append(r.histories[resource], version{object: object{&list.Items[i], resource}})
	}
	r.upTo[resource] = list.GetResourceVersion()
	go func() {
		for event := range watcher.ResultChan() {
			r.add(resource, event)
		}
	}()
	return nil
}

func (r *recording) add(resource string, event watch.Event) {
	r.mu.Lock()
	defer r.mu.Unlock()
	changed, ok := event.Object.(*unstructured.Unstructured)
	if !ok || event.Type == watch.Error {
		r.err = fmt.Errorf("the watch on %s broke off (%w); check again", resource, apierrors.FromObject(event.Object))
		return
	}
	r.histories[resource] = append(r.histories[resource], version{object{changed, resource}, event.Type == watch.Deleted})
	r.upTo[resource] = changed.GetResourceVersion()
	r.lastEvent = time.Now()
	select {
	case r.changed <- struct{}{}:
	default:
	}
}

func (r *recording) idle() time.Duration {
	r.mu.Lock()
	defer r.mu.Unlock()
	return time.Since(r.lastEvent)
}

// history waits until the recording has all that the scene has listed. Its length is a place that a drill can later go back to.
func (s *scene) history(resource string) (recorded history) {
	r := s.recording
	listed := versionsOf(s.list(resource, r.namespace))
	if s.err != nil {
		return nil
	}
	ctx, cancel := await.Within(s.ctx, requestLimit)
	defer cancel()
	err := await.Success(ctx, func() error {
		r.mu.Lock()
		defer r.mu.Unlock()
		recorded = r.histories[resource]
		for _, wanted := range listed {
			order, err := resourceversion.CompareResourceVersion(r.upTo[resource], wanted)
			if err != nil || order < 0 {
				return errors.Join(fmt.Errorf("the watch on %s is behind", resource), err, r.err)
			}
		}
		return nil
	})
	if err != nil {
		s.fail(inconclusive{err})
	}
	return recorded
}

// statesSince yields the objects as they were at a place in the history, and after each later change.
func (h history) statesSince(from int) iter.Seq[[]object] {
	return func(yield func([]object) bool) {
		state := map[types.UID]object{}
		for i, v := range h {
			if v.deleted {
				delete(state, v.GetUID())
			} else {
				state[v.GetUID()] = v.object
			}
			if i+1 >= from && !yield(slices.Collect(maps.Values(state))) {
				return
			}
		}
	}
}

// ever reports whether an object met a condition at any moment since a place in the history.
func (h history) ever(from int, o object, met func(was object) bool) bool {
	for state := range h.statesSince(from) {
		at := slices.IndexFunc(state, o.is)
		if at >= 0 && met(state[at]) {
			return true
		}
	}
	return false
}
