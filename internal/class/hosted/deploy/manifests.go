package deploy

import (
	"bytes"
	"context"
	"crypto/sha256"
	"embed"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"text/template"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/yaml"

	"github.com/podschool/podschool/internal/class/hosted/gateway"
	"github.com/podschool/podschool/internal/class/server"
)

//go:embed class.yaml seat.yaml
var templateFiles embed.FS

// manifests has the templates of the class's objects.
var manifests = template.Must(template.New("").Funcs(template.FuncMap{"quote": quote}).ParseFS(templateFiles, "*.yaml"))

// quote writes JSON, which is valid YAML and encodes bytes in base64, as a Secret needs.
func quote(value any) (string, error) {
	text, err := json.Marshal(value)
	return string(text), err
}

// values is the input of the templates. Its plan is validated.
type values struct {
	Plan
	Certificate, Server, Gateway []byte
	Hard                         corev1.ResourceList // of the quota
	Volume                       Volume              // of the results
	Record                       string              // the plan, in JSON
	SeatTemplate                 string              // in YAML
}

func (v values) Metadata(name string) string {
	return fmt.Sprintf("{name: %s, namespace: %q, labels: {%s: %s}}", name, v.Namespace, managedBy, manager)
}

func (v values) Annotations() (map[string]string, error) { return v.serviceAnnotations() }

func (v values) SeatResources() corev1.ResourceRequirements {
	seat, _ := v.containerResources()
	return seat
}

func (v values) ShellResources() corev1.ResourceRequirements {
	_, shell := v.containerResources()
	return shell
}

// Placement has fields of a pod, in JSON. It leaves out an empty one, which would take the place of one that was added by hand.
func (v values) Placement() (map[string]string, error) {
	pod, err := v.placement()
	fields := map[string]string{}
	if len(pod.ImagePullSecrets) > 0 {
		fields["imagePullSecrets"], _ = quote(pod.ImagePullSecrets) // Every API type can be encoded.
	}
	if len(pod.NodeSelector) > 0 {
		fields["nodeSelector"], _ = quote(pod.NodeSelector)
	}
	if len(pod.Tolerations) > 0 {
		fields["tolerations"], _ = quote(pod.Tolerations)
	}
	return fields, err
}

func renderSeat(v values) (pod corev1.PodTemplateSpec, manifest string, err error) {
	var text bytes.Buffer
	if err := manifests.ExecuteTemplate(&text, "seat.yaml", v); err != nil {
		return pod, "", err
	}
	var seat corev1.PodTemplate
	err = yaml.Unmarshal(text.Bytes(), &seat)
	return seat.Template, strings.TrimSpace(text.String()), err
}

func (v values) Total(forEachSeat, besides int) int { return v.Seats*forEachSeat + besides }

func (v values) Checksum() string {
	return fmt.Sprintf("%x", sha256.Sum256(slices.Concat(v.Certificate, v.Server, v.Gateway)))
}

func render(p Plan, k keys, i server.Instructor) ([]byte, error) {
	record, err := json.Marshal(p)
	if err != nil {
		return nil, err
	}
	v := values{
		Plan:        p,
		Certificate: []byte(k.Certificate),
		Hard:        p.hardQuota(),
		Volume:      p.resultsVolume(),
		Record:      string(record),
	}
	var seat corev1.PodTemplateSpec
	seat, v.SeatTemplate, err = renderSeat(v)
	if err != nil {
		return nil, err
	}
	settings := gateway.Settings{
		HostKey:         k.HostKey,
		Token:           k.Gateway,
		Pin:             i.Pin,
		Seats:           p.Seats,
		Idle:            p.Idle,
		Namespace:       p.Namespace,
		StorageClass:    p.StorageClass,
		Sandboxed:       true,
		AllowUnenforced: p.AllowUnenforced,
	}
	if p.ExistingNamespace {
		settings.Seat = &seat // The role admin may not make a PodTemplate, or a quota.
	}
	// Both can be encoded.
	v.Server, _ = json.Marshal(serverSettings{Name: p.Name, Hosting: i.Hosting(p.Seats, k.Gateway)})
	v.Gateway, _ = json.Marshal(settings)
	var text bytes.Buffer
	err = manifests.ExecuteTemplate(&text, "class.yaml", v)
	return text.Bytes(), err
}

func objectsOf(p Plan, k keys, i server.Instructor) ([]*unstructured.Unstructured, error) {
	text, err := render(p, k, i)
	if err != nil {
		return nil, err
	}
	var objects []*unstructured.Unstructured
	for document := range bytes.SplitSeq(text, []byte("\n---\n")) {
		object := &unstructured.Unstructured{}
		if err := yaml.Unmarshal(document, object); err != nil {
			return nil, err
		}
		objects = append(objects, object)
	}
	return objects, nil
}

// Manifests renders the manifests without a cluster. The class stays pending in dir until it answers.
func Manifests(dir string, p Plan) ([]byte, ConnectionInfo, error) {
	k, err := ownKeys(dir)
	if err != nil {
		return nil, ConnectionInfo{}, err
	}
	return k.manifests(dir, p)
}

// Manifests renders the manifests that Deploy would apply. It changes nothing in the cluster.
func (t *Target) Manifests(ctx context.Context, dir string, p Plan, say func(string)) ([]byte, ConnectionInfo, error) {
	k, err := t.keysFor(ctx, dir, say)
	if err != nil {
		return nil, ConnectionInfo{}, err
	}
	return k.manifests(dir, p)
}

func (k keys) manifests(dir string, p Plan) ([]byte, ConnectionInfo, error) {
	info, err := k.stage(dir, p, p.Address)
	if err != nil {
		return nil, info, err
	}
	text, err := render(p, k, info.Instructor)
	return text, info, err
}
