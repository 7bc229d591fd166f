package addons

import (
	"encoding/json"
	"errors"
	"net/http"
	"strings"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/labels"
	metrics "k8s.io/metrics/pkg/apis/metrics/v1beta1"
)

// MetricsPort is where the control-plane node serves Handler.
const MetricsPort = 4443

// Handler is the aggregated API. It must be reachable only by the API server, which has authorized each request.
func (m *Metrics) Handler() http.Handler {
	base := "GET /apis/" + metrics.SchemeGroupVersion.String()
	mux := http.NewServeMux()
	mux.HandleFunc(base, func(w http.ResponseWriter, _ *http.Request) {
		verbs := []string{"get", "list"}
		respond(w, http.StatusOK, metav1.APIResourceList{
			TypeMeta: metav1.TypeMeta{APIVersion: "v1", Kind: "APIResourceList"}, GroupVersion: metrics.SchemeGroupVersion.String(),
			APIResources: []metav1.APIResource{{Name: "nodes", Kind: "NodeMetrics", Verbs: verbs}, {Name: "pods", Kind: "PodMetrics", Namespaced: true, Verbs: verbs}},
		})
	})
	nodes := resourceHandler("NodeMetrics", func() []metrics.NodeMetrics { return m.latest.Load().nodes })
	pods := resourceHandler("PodMetrics", func() []metrics.PodMetrics { return m.latest.Load().pods })
	mux.Handle(base+"/nodes", nodes)
	mux.Handle(base+"/nodes/{name}", nodes)
	mux.Handle(base+"/pods", pods)
	mux.Handle(base+"/namespaces/{namespace}/pods", pods)
	mux.Handle(base+"/namespaces/{namespace}/pods/{name}", pods)
	m.latest.CompareAndSwap(nil, &sample{})
	return mux
}

type list[T any] struct {
	metav1.TypeMeta
	Metadata metav1.ListMeta `json:"metadata"`
	Items    []T             `json:"items"`
}

func resourceHandler[T any, P interface {
	*T
	metav1.Object
}](kind string, all func() []T) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		byLabel, labelErr := labels.Parse(r.FormValue("labelSelector"))
		byField, fieldErr := fields.ParseSelector(r.FormValue("fieldSelector"))
		if err := errors.Join(labelErr, fieldErr); err != nil {
			respondError(w, apierrors.NewBadRequest(err.Error()))
			return
		}
		namespace := r.PathValue("namespace")
		name := r.PathValue("name")
		found := []T{} // not nil, so that an empty list is encoded as []
		for _, item := range all() {
			o := P(&item)
			inNamespace := namespace == "" || o.GetNamespace() == namespace
			hasName := name == "" || o.GetName() == name
			itemFields := fields.Set{"metadata.name": o.GetName(), "metadata.namespace": o.GetNamespace()}
			if inNamespace && hasName && byLabel.Matches(labels.Set(o.GetLabels())) && byField.Matches(itemFields) {
				found = append(found, item)
			}
		}
		switch {
		case name == "":
			respond(w, http.StatusOK, list[T]{TypeMeta: typeOf(kind + "List"), Items: found})
		case len(found) == 0:
			respondError(w, apierrors.NewNotFound(metrics.Resource(strings.ToLower(kind)), strings.TrimPrefix(namespace+"/"+name, "/")))
		default:
			respond(w, http.StatusOK, found[0])
		}
	}
}

func respondError(w http.ResponseWriter, err *apierrors.StatusError) {
	status := err.Status()
	status.APIVersion = "v1"
	status.Kind = "Status"
	respond(w, int(status.Code), status)
}

func respond[T any](w http.ResponseWriter, code int, body T) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(code)
	_ = json.NewEncoder(w).Encode(body) // An error means that the client has gone.
}
