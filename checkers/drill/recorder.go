package drill

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/resourceversion"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/cache"
	watchtools "k8s.io/client-go/tools/watch"
	"k8s.io/klog/v2"

	"github.com/podschool/podschool/checkers/snapshot"
	"github.com/podschool/podschool/internal/await"
)

var recordedResources = []string{
	snapshot.Pods, snapshot.ReplicaSets, snapshot.Deployments, snapshot.StatefulSets, snapshot.DaemonSets, snapshot.HPAs, snapshot.PDBs,
}

// A recorder watches a namespace during a drill, so that no state passes unseen, however short.
type recorder struct {
	snapshot  *snapshot.Snapshot
	namespace string
	changed   chan struct{} // holds at most one signal
	stop      context.CancelFunc

	mu        sync.Mutex
	timelines map[string]timeline // by resource
	reached   map[string]string   // by resource: the resourceVersion that its timeline has reached
	lastEvent time.Time
	err       error
}

// startRecorder outlasts Ctrl-C, since the cluster is then still to be put back. The caller stops it.
func startRecorder(s *snapshot.Snapshot, namespace string) *recorder {
	// A watch that reconnects would log to the learner's terminal.
	ctx, stop := context.WithCancel(klog.NewContext(context.WithoutCancel(s.Ctx), klog.Logger{}))
	r := &recorder{
		snapshot:  s,
		namespace: namespace,
		changed:   make(chan struct{}, 1),
		stop:      stop,
		timelines: map[string]timeline{},
		reached:   map[string]string{},
		lastEvent: time.Now(),
	}
	config := rest.CopyConfig(s.Cluster.Config)
	config.Timeout = 0
	watchClient, err := dynamic.NewForConfig(config)
	s.Fail(err)
	for _, resource := range recordedResources {
		if s.Err() == nil {
			s.Fail(r.follow(ctx, watchClient, resource))
		}
	}
	return r
}

func (r *recorder) follow(ctx context.Context, watchClient dynamic.Interface, resource string) error {
	s := r.snapshot
	api, _ := s.API(resource) // Every cluster has these.
	list, err := s.Cluster.Dynamic.Resource(api.GroupVersionResource).Namespace(r.namespace).List(s.Ctx, metav1.ListOptions{})
	if err != nil {
		return err
	}
	source := &cache.ListWatch{WatchFuncWithContext: watchClient.Resource(api.GroupVersionResource).Namespace(r.namespace).Watch}
	watcher, err := watchtools.NewRetryWatcherWithContext(ctx, list.GetResourceVersion(), source)
	if err != nil {
		return err
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	for i := range list.Items {
		r.timelines[resource] = append(r.timelines[resource], version{Object: s.Wrap(resource, &list.Items[i])})
	}
	r.reached[resource] = list.GetResourceVersion()
	go func() {
		for event := range watcher.ResultChan() {
			r.add(resource, event)
		}
	}()
	return nil
}

func (r *recorder) add(resource string, event watch.Event) {
	r.mu.Lock()
	defer r.mu.Unlock()
	changed, ok := event.Object.(*unstructured.Unstructured)
	if !ok || event.Type == watch.Error {
		r.err = fmt.Errorf("the watch on %s broke off (%w); check again", resource, apierrors.FromObject(event.Object))
		return
	}
	r.timelines[resource] = append(r.timelines[resource], version{r.snapshot.Wrap(resource, changed), event.Type == watch.Deleted})
	r.reached[resource] = changed.GetResourceVersion()
	r.lastEvent = time.Now()
	select {
	case r.changed <- struct{}{}:
	default:
	}
}

func (r *recorder) idle() time.Duration {
	r.mu.Lock()
	defer r.mu.Unlock()
	return time.Since(r.lastEvent)
}

// upTo returns a timeline, with an error if it has not reached each of some resourceVersions.
func (r *recorder) upTo(resource string, versions []string) (timeline, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	for _, wanted := range versions {
		order, err := resourceversion.CompareResourceVersion(r.reached[resource], wanted)
		if err != nil || order < 0 {
			return r.timelines[resource], errors.Join(fmt.Errorf("the watch on %s is behind", resource), err, r.err)
		}
	}
	return r.timelines[resource], nil
}

// timeline waits until the recorder has all that the snapshot has listed.
func (r *runner) timeline(resource string) timeline {
	listed := snapshot.Versions(r.List(resource, r.recorder.namespace))
	if r.Err() != nil {
		return nil
	}
	ctx, cancel := await.Within(r.Ctx, snapshot.RequestTimeout)
	defer cancel()
	var recorded timeline
	err := await.Success(ctx, func() (err error) {
		recorded, err = r.recorder.upTo(resource, listed)
		return err
	})
	if err != nil {
		r.Fail(snapshot.Inconclusive{Err: err})
	}
	return recorded
}
