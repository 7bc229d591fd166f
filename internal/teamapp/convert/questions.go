package convert

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/podschool/podschool/internal/teamapp"
)

// plainAnswer is what can stand in a brief, a script and an expression as it is.
var plainAnswer = regexp.MustCompile(`^[\w./-]+$`)

// A question is answered by one field of one object. The chapter gives none of the answers away.
type question struct {
	ID, Text string
	Object   teamapp.Object
	Resource string // as kubectl names the object
	Field    string // in JSONPath
	Notice   string
	Answer   string
}

// Look is the command that shows the answer among the rest.
func (q question) Look() string {
	return fmt.Sprintf("kubectl -n %s describe %s", q.Object.GetNamespace(), q.Resource)
}

// Find is the command that prints just the answer.
func (q question) Find() string {
	return fmt.Sprintf("kubectl -n %s get %s -o jsonpath='{%s}'", q.Object.GetNamespace(), q.Resource, q.Field)
}

// That also takes KIND/NAME.
func (q question) That() string {
	return "self.text.matches(" + strconv.Quote(`^([A-Za-z]+[/ ])?`+regexp.QuoteMeta(q.Answer)+"$") + ")"
}

// questionsOn asks each kind of question once, and of another workload where it can.
func questionsOn(app *teamapp.App) []question {
	workloads := slices.DeleteFunc(app.Objects.Workloads(), teamapp.Workload.IsBatch)
	var all []question
	for i, ask := range []func(*teamapp.App, teamapp.Workload) question{askPort, askLabel, askCall, askSecret, askProbe, askClaim, askAccount, askContainer} {
		for j := range workloads {
			q := ask(app, workloads[(i+j)%len(workloads)])
			if plainAnswer.MatchString(q.Answer) {
				all = append(all, q)
				break
			}
		}
	}
	return all
}

func about(w teamapp.Workload, id, text, field, notice, answer string) question {
	title := fmt.Sprintf("%s `%s`", w.Kind(), w.GetName())
	return question{ID: id, Text: fmt.Sprintf(text, title), Object: w.Object, Resource: w.Resource(), Field: ".spec.template" + field, Notice: notice, Answer: answer}
}

func askPort(app *teamapp.App, w teamapp.Workload) question {
	for _, service := range teamapp.All[*corev1.Service](app.Objects) {
		if w.IsSelectedBy(service) && len(service.Spec.Ports) > 0 && service.Spec.Ports[0].TargetPort.IntVal != service.Spec.Ports[0].Port {
			port := service.Spec.Ports[0]
			return question{
				ID:       "target",
				Text:     fmt.Sprintf("What is the `targetPort` for port %d of Service `%s`?", port.Port, service.Name),
				Object:   service,
				Resource: "service/" + service.Name,
				Field:    ".spec.ports[0].targetPort",
				Notice:   "Each Port has a TargetPort below it, which is a number or the name of a container's port.",
				Answer:   port.TargetPort.String(),
			}
		}
	}
	return question{}
}

func askLabel(_ *teamapp.App, w teamapp.Workload) question {
	for _, key := range slices.Sorted(maps.Keys(w.Template.Labels)) {
		if plainAnswer.MatchString(key) {
			field := ".metadata.labels." + strings.ReplaceAll(key, ".", `\.`)
			return about(w, "label", "What is the value of the label `"+key+"` on the pods of %s?", field, "The pods' labels are under Pod Template.", w.Template.Labels[key])
		}
	}
	return question{}
}

func askCall(app *teamapp.App, w teamapp.Workload) question {
	for _, call := range app.CallsOf(w) {
		at := slices.IndexFunc(w.Main().Env, func(variable corev1.EnvVar) bool { return variable.Name == call.Variable.Name && variable.Value != "" })
		if at >= 0 {
			text := "Which environment variable of %s has the address of Service `" + call.Service.Name + "`?"
			return about(w, "address", text, fmt.Sprintf(".spec.containers[0].env[%d].name", at), "Read the values under Environment.", call.Variable.Name)
		}
	}
	return question{}
}

func askSecret(_ *teamapp.App, w teamapp.Workload) question {
	for i, variable := range w.Main().Env {
		if from := variable.ValueFrom; from != nil && from.SecretKeyRef != nil && plainAnswer.MatchString(variable.Name) {
			field := fmt.Sprintf(".spec.containers[0].env[%d].valueFrom.secretKeyRef.name", i)
			return about(w, "secret", "From which Secret does %s get `"+variable.Name+"`?", field, "Under Environment, a variable from a Secret names its key and that Secret.", from.SecretKeyRef.Name)
		}
	}
	return question{}
}

func askProbe(_ *teamapp.App, w teamapp.Workload) question {
	probe := w.Main().ReadinessProbe
	if probe == nil || probe.HTTPGet == nil {
		return question{}
	}
	text := "Which path does the readiness probe of container `" + w.Main().Name + "` of %s ask for?"
	return about(w, "probe", text, ".spec.containers[0].readinessProbe.httpGet.path", "The line Readiness has the probe's URL.", probe.HTTPGet.Path)
}

func askClaim(_ *teamapp.App, w teamapp.Workload) question {
	for i, volume := range w.Template.Spec.Volumes {
		if claim := volume.PersistentVolumeClaim; claim != nil {
			field := fmt.Sprintf(".spec.volumes[%d].persistentVolumeClaim.claimName", i)
			return about(w, "claim", "Which PVC is behind the volume `"+volume.Name+"` of %s?", field, "Under Volumes, it is the ClaimName.", claim.ClaimName)
		}
	}
	return question{}
}

func askAccount(_ *teamapp.App, w teamapp.Workload) question {
	return about(w, "account", "As which ServiceAccount do the pods of %s run?", ".spec.serviceAccountName", "It is under Pod Template.", w.Template.Spec.ServiceAccountName)
}

func askContainer(_ *teamapp.App, w teamapp.Workload) question {
	return about(w, "container", "What is the name of the first container of %s?", ".spec.containers[0].name", "Each container's name is a heading under Containers.", w.Main().Name)
}
