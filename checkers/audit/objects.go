package audit

import (
	"bytes"
	"encoding/json"
	"maps"
	"slices"
	"strconv"
	"strings"

	autoscalingv1 "k8s.io/api/autoscaling/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	auditv1 "k8s.io/apiserver/pkg/apis/audit/v1"

	"github.com/podschool/podschool/checkers/snapshot"
)

// keptVersions covers writes to one object that were logged out of their order.
const keptVersions = 3

// groupsWithBodies repeats what the audit policy says.
var groupsWithBodies = []string{"", "apps", "batch", "policy", "autoscaling", "discovery.k8s.io", "networking.k8s.io", "podschool.test"}

// HasBodies is true if the log shows what was stored in the objects of a resource.
func HasBodies(resource string) bool {
	withheld := resource == snapshot.Secrets || resource == snapshot.Events || resource == snapshot.Everything
	return !withheld && slices.Contains(groupsWithBodies, schema.ParseGroupResource(resource).Group)
}

// An objectStore follows each object through the log, so that a write can be held against what it replaced.
type objectStore struct {
	Versions map[string][]version // by objectKey, oldest first
	Deleted  map[string]bool
	Initial  map[string][]byte // as they were at the handover
}

type version struct {
	ResourceVersion uint64
	Body            []byte
	Owner           string // its controller, as KIND/NAME
	Change          int    // the number of the learner's change that wrote it, from 1; otherwise 0
}

func objectKey(resource, namespace, name string) string {
	return resource + "/" + namespace + "/" + name
}

func (s *objectStore) latest(key string) version {
	versions := s.Versions[key]
	if len(versions) == 0 {
		return version{}
	}
	return versions[len(versions)-1]
}

// add notes a write. If that is the last of changes, it gets its Before, After and Owners.
func (s *objectStore) add(request *Request, event *auditv1.Event, changes []*Request) {
	isChange := len(changes) > 0 && changes[len(changes)-1] == request
	written, name := s.versionIn(request, event)
	if request.Name == "" {
		request.Name = name // It was generated.
	}
	key := objectKey(request.Resource, request.Namespace, request.Name)
	if isChange {
		written.Change = len(changes)
		request.After = written.Body
		request.Before = s.latest(key).Body
	}
	if request.IsDeletion() {
		s.Deleted[key] = true
	} else if written.Body != nil {
		if request.Created {
			delete(s.Deleted, key)
		}
		s.insert(key, written, changes)
	}
	if isChange {
		request.Owners = s.ownersOf(key, request.Namespace)
	}
}

// insert goes by resourceVersion, since two writes to one object can be logged in either order.
func (s *objectStore) insert(key string, written version, changes []*Request) {
	versions := s.Versions[key]
	at := len(versions)
	for at > 0 && versions[at-1].ResourceVersion > written.ResourceVersion {
		at--
	}
	if written.Change > 0 && at > 0 {
		changes[written.Change-1].Before = versions[at-1].Body
	}
	if at > 0 && versions[at-1].ResourceVersion == written.ResourceVersion && written.Change == 0 {
		return // The write changed nothing.
	}
	if at < len(versions) && versions[at].Change > 0 {
		changes[versions[at].Change-1].Before = written.Body
	}
	versions = slices.Insert(versions, at, written)
	s.Versions[key] = slices.Delete(versions, 0, max(0, len(versions)-keptVersions))
}

// versionIn reads the stored object from a response. It has no body if the response is something else.
func (s *objectStore) versionIn(request *Request, event *auditv1.Event) (written version, name string) {
	if event.ResponseObject == nil || request.IsDeletion() || request.Effect != TookEffect {
		return version{}, ""
	}
	body := event.ResponseObject.Raw
	var header metav1.PartialObjectMetadata
	if json.Unmarshal(body, &header) != nil {
		return version{}, ""
	}
	resourceVersion, _ := strconv.ParseUint(header.ResourceVersion, 10, 64) // Those of etcd are numbers.
	switch header.Kind {
	case "Status", "Table", "PartialObjectMetadata", "Eviction", "Binding":
		return version{}, ""
	case "Scale":
		written = s.latest(objectKey(request.Resource, request.Namespace, request.Name))
		return version{ResourceVersion: resourceVersion, Body: scaled(written.Body, body), Owner: written.Owner}, header.Name
	}
	written = version{ResourceVersion: resourceVersion, Body: body}
	if owner := metav1.GetControllerOfNoCopy(&header); owner != nil {
		written.Owner = owner.Kind + "/" + owner.Name
	}
	return written, header.Name
}

// scaled is a workload with the replicas of a Scale, or nil if the workload is not known.
func scaled(workload, scaleBody []byte) []byte {
	var o unstructured.Unstructured
	var scale autoscalingv1.Scale
	if o.UnmarshalJSON(workload) != nil || json.Unmarshal(scaleBody, &scale) != nil {
		return nil
	}
	if unstructured.SetNestedField(o.Object, int64(scale.Spec.Replicas), "spec", "replicas") != nil {
		return nil
	}
	body, _ := o.MarshalJSON() // It came from JSON.
	return bytes.TrimSpace(body)
}

// ownersOf also goes by earlier versions, since a write may be what took an object from its owner.
func (s *objectStore) ownersOf(key, namespace string) []string {
	for _, v := range slices.Backward(s.Versions[key]) {
		if v.Owner == "" {
			continue
		}
		kind, name, _ := strings.Cut(v.Owner, "/")
		next := s.latest(objectKey(snapshot.ControllerResources[kind], namespace, name)).Owner
		if next == "" {
			return []string{v.Owner}
		}
		return []string{v.Owner, next}
	}
	return nil
}

func (s *objectStore) handOver() {
	for key := range s.Versions {
		if !s.Deleted[key] {
			s.Initial[key] = s.latest(key).Body
		}
	}
}

// Initial lists objects as the log last showed them before the handover. It is false for a resource whose bodies are not logged.
func (h History) Initial(listing snapshot.Listing) ([]*unstructured.Unstructured, bool) {
	if !HasBodies(listing.Resource) {
		return nil, false
	}
	prefix := listing.Resource + "/"
	if listing.Namespace != "" {
		prefix += listing.Namespace + "/"
	}
	var objects []*unstructured.Unstructured
	for _, key := range slices.Sorted(maps.Keys(h.initial)) {
		if !strings.HasPrefix(key, prefix) {
			continue
		}
		o := &unstructured.Unstructured{}
		if o.UnmarshalJSON(h.initial[key]) != nil {
			return nil, false
		}
		objects = append(objects, o)
	}
	return objects, true
}
