package snapshot

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"maps"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/types"
)

// A Fingerprint is enough of an object to tell later whether it was changed. It is stored as JSON.
type Fingerprint struct {
	Resource   string     `json:"resource"`
	Kind       string     `json:"kind"`
	Namespace  string     `json:"namespace,omitempty"`
	Name       string     `json:"name"`
	UID        types.UID  `json:"uid"`
	Owned      bool       `json:"owned,omitempty"`
	Labels     labels.Set `json:"labels,omitempty"`
	Finalizers []string   `json:"finalizers,omitempty"`
	Content    string     `json:"content"` // a hash of all but the metadata and the status
}

func (f Fingerprint) String() string { return f.Kind + " " + Qualified(f.Namespace, f.Name) }

// Fingerprint sums the object up.
func (o Object) Fingerprint() Fingerprint {
	content := maps.Clone(o.Object)
	delete(content, "metadata")
	delete(content, "status")
	encoded, _ := json.Marshal(content) // It came from JSON.
	return Fingerprint{
		Resource:   o.Resource,
		Kind:       o.GetKind(),
		Namespace:  o.GetNamespace(),
		Name:       o.GetName(),
		UID:        o.GetUID(),
		Owned:      metav1.GetControllerOf(o) != nil,
		Labels:     o.GetLabels(),
		Finalizers: o.GetFinalizers(),
		Content:    fmt.Sprintf("%x", sha256.Sum256(encoded)),
	}
}
