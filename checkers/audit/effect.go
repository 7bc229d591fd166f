package audit

import (
	"encoding/json"
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"strings"

	policyv1 "k8s.io/api/policy/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	auditv1 "k8s.io/apiserver/pkg/apis/audit/v1"
)

// An Effect says whether a request was carried out.
type Effect int

// The effects.
const (
	TookEffect Effect = iota
	NoEffect
	UnknownEffect
)

var (
	admissionRefusal = regexp.MustCompile(`failed calling webhook "|admission webhook "|[Pp]olicy '[^']+'.* denied request`)
	storageTimeout   = regexp.MustCompile(`etcdserver: |rpc error: |context deadline exceeded|context canceled`)
)

// effectOf does not go by the status code alone. The API server refuses with a 500 too, as for a
// webhook that fails or a pod with two budgets, and some errors come after the object is stored.
func effectOf(event *auditv1.Event) Effect {
	status := event.ResponseStatus
	switch {
	case isDryRun(event):
		return NoEffect
	case status == nil || status.Code < http.StatusBadRequest:
		return TookEffect
	case admissionRefusal.MatchString(status.Message):
		if event.Verb == "deletecollection" {
			return UnknownEffect // Each object is admitted by itself, so others may have gone.
		}
		return NoEffect
	case event.Stage == auditv1.StagePanic, status.Code == http.StatusGatewayTimeout:
		return UnknownEffect
	case status.Code >= http.StatusInternalServerError && storageTimeout.MatchString(status.Message):
		return UnknownEffect
	case status.Code == http.StatusNotAcceptable, queryOf(event).Has("includeObject"):
		return UnknownEffect // The form of the response is worked out after the write.
	}
	return NoEffect
}

// isDryRun reads the options where the API server does.
func isDryRun(event *auditv1.Event) bool {
	inQuery := queryOf(event).Has("dryRun")
	switch {
	case slices.Contains([]string{"exec", "attach", "portforward", "proxy"}, event.ObjectRef.Subresource):
		return false // A connection has no such option.
	case event.ObjectRef.Subresource == "eviction" && event.RequestObject != nil:
		var eviction policyv1.Eviction
		err := json.Unmarshal(event.RequestObject.Raw, &eviction)
		return inQuery || err == nil && eviction.DeleteOptions != nil && len(eviction.DeleteOptions.DryRun) > 0
	case !strings.HasPrefix(event.Verb, "delete"):
		return inQuery
	case event.RequestObject != nil:
		// The options in the body of a deletion replace those in its query.
		var options metav1.DeleteOptions
		err := json.Unmarshal(event.RequestObject.Raw, &options)
		return err == nil && len(options.DryRun) > 0
	}
	bodyUnknown := event.Level == auditv1.LevelMetadata || event.Stage == auditv1.StageRequestReceived
	return inQuery && !bodyUnknown
}

func queryOf(event *auditv1.Event) url.Values {
	_, rawQuery, _ := strings.Cut(event.RequestURI, "?")
	query, _ := url.ParseQuery(rawQuery) // The API server too uses what parses.
	return query
}

// isObstruction is true if a webhook failed, or if a webhook or a policy kept the control plane from its work.
func isObstruction(event *auditv1.Event, byControlPlane bool) bool {
	if event.ResponseStatus == nil || !admissionRefusal.MatchString(event.ResponseStatus.Message) {
		return false
	}
	return strings.Contains(event.ResponseStatus.Message, "failed calling webhook") || byControlPlane && !isDryRun(event)
}

// IsAdmissionRefusal is true of the API server's message about a webhook or an admission policy.
func IsAdmissionRefusal(message string) bool { return admissionRefusal.MatchString(message) }
