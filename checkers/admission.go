package checkers

import (
	"cmp"
	"fmt"
	"strings"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/yaml"

	"github.com/podschool/podschool/internal/tomlfile"
)

var (
	objectRefused = define(mechanism{
		id: "object-refused", gist: "an object that the API server refuses", section: "operators/custom-resources",
		why: "The API server holds each object against its kind's schema and the cluster's admission rules, before it stores it.",
	})
	objectAdmitted = define(mechanism{
		id: "object-admitted", gist: "a bad object that is let in", section: "operators/custom-resources",
		why: "The API server refuses only what a schema or an admission rule forbids. It knows nothing of what an object means.",
	})
)

// An admissionCheck offers the API server an object in a dry run, as strictly as kubectl would.
type admissionCheck struct {
	Resource string           `toml:"resource"`
	Object   string           `toml:"object"`
	Refused  bool             `toml:"refused"`
	That     expression[bool] `toml:"that"`
	Expected string           `toml:"expected"`
}

func (c admissionCheck) parse() (*unstructured.Unstructured, error) {
	var o unstructured.Unstructured
	return &o, yaml.Unmarshal([]byte(c.Object), &o)
}

func (c admissionCheck) validate(file *tomlfile.File, path string) {
	file.Require(path+".resource", c.Resource)
	file.Require(path+".expected", c.Expected)
	if o, err := c.parse(); err != nil || o.GetName() == "" {
		file.Reject(path+".object", "must be one object in YAML, with apiVersion, kind and metadata.name")
	}
	c.That.validate(file, path+".that")
	if c.Refused && c.That != "" {
		file.Reject(path+".that", "does not go with refused")
	}
}

func (c admissionCheck) judge(s *scene) *finding {
	offered, _ := c.parse() // It was validated.
	found, k := &finding{expected: c.Expected}, s.kinds[c.Resource]
	version := offered.GroupVersionKind().GroupVersion().WithResource(k.Resource)
	if k.name != offered.GetKind() || k.namespaced != (offered.GetNamespace() != "") {
		found.observed = fmt.Sprintf("the cluster serves no %s of kind %s and of that scope", c.Resource, offered.GetKind())
		return found
	}
	name := offered.GetName()
	offered.SetName(name + "-" + drillName()) // The learner may have made one of that name.
	stored, err := s.grader.dynamic.Resource(version).Namespace(offered.GetNamespace()).Create(s.ctx, offered,
		metav1.CreateOptions{DryRun: []string{metav1.DryRunAll}, FieldValidation: metav1.FieldValidationStrict})
	refused, explain := apierrors.IsInvalid(err) || apierrors.IsBadRequest(err) || apierrors.IsForbidden(err), kubectl("", "explain", c.Resource, "--recursive")
	shown := strings.Join(strings.Fields(c.Object), " ")
	switch {
	case apierrors.IsNotFound(err):
		found.observed = fmt.Sprintf("the cluster does not take %s in %s: %v", offered.GetAPIVersion(), cmp.Or(offered.GetNamespace(), "the cluster"), err)
	case err != nil && !refused:
		s.fail(err)
	case refused && !c.Refused:
		found.observed, found.causes = "it is refused", objectRefused.found(explain, "for %s, the API server says: %s", shown, strings.ReplaceAll(err.Error(), offered.GetName(), name))
	case !refused && c.Refused:
		found.observed, found.causes = "it is accepted", objectAdmitted.found(explain, "a dry run accepts %s", shown)
	case c.That != "" && !c.That.in(s)(stored.Object):
		found.observed = fmt.Sprintf("it would be stored with the spec %v", stored.Object["spec"])
	default:
		return nil
	}
	return found
}
