package deploy

import (
	"bytes"
	"context"
	"crypto/sha256"
	_ "embed"
	"encoding/json"
	"fmt"
	"slices"
	"text/template"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/yaml"

	"github.com/podschool/podschool/internal/class/hosted/gateway"
	"github.com/podschool/podschool/internal/class/server"
)

//go:embed class.yaml
var classYAML string

// JSON is YAML, so a quoted value stays one value. Bytes come out in base64, as a Secret wants them.
var manifests = template.Must(template.New("").Funcs(template.FuncMap{
	"quote": func(value any) (string, error) {
		text, err := json.Marshal(value)
		return string(text), err
	},
}).Parse(classYAML))

type values struct {
	Plan
	Certificate, Server, Gateway []byte
	Hard                         corev1.ResourceList // of the quota
	Volume                       Volume              // of the results
	Record                       string              // the plan, in JSON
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
	v := values{Plan: p, Certificate: []byte(k.Certificate), Hard: p.hardQuota(), Volume: p.resultsVolume(), Record: string(record)}
	// Both have only strings and numbers.
	v.Server, _ = json.Marshal(serverSettings{p.Name, i.Hosting(p.Seats, k.Gateway)})
	v.Gateway, _ = json.Marshal(gateway.Settings{
		HostKey: k.HostKey, Token: k.Gateway, Pin: i.Pin, Seats: p.Seats, Idle: p.Idle, Namespace: p.Namespace, StorageClass: p.StorageClass,
	})
	var text bytes.Buffer
	err = manifests.Execute(&text, v)
	return text.Bytes(), err
}

func objectsOf(p Plan, k keys, i server.Instructor) (objects []*unstructured.Unstructured, err error) {
	text, err := render(p, k, i)
	if err != nil {
		return nil, err
	}
	for document := range bytes.SplitSeq(text, []byte("\n---\n")) {
		object := &unstructured.Unstructured{}
		if err := yaml.Unmarshal(document, object); err != nil {
			return nil, err
		}
		objects = append(objects, object)
	}
	return objects, nil
}

// Manifests needs no cluster. The class that they describe is pending in dir, until it answers.
func Manifests(dir string, p Plan) ([]byte, ConnectionInfo, error) {
	k, err := ownKeys(dir)
	if err != nil {
		return nil, ConnectionInfo{}, err
	}
	return k.manifests(dir, p)
}

// Manifests are those that Deploy would apply. It changes nothing in the cluster.
func (t *Target) Manifests(ctx context.Context, dir string, p Plan, say func(string)) ([]byte, ConnectionInfo, error) {
	k, err := t.keysFor(ctx, dir, say)
	if err != nil {
		return nil, ConnectionInfo{}, err
	}
	return k.manifests(dir, p)
}

func (k keys) manifests(dir string, p Plan) ([]byte, ConnectionInfo, error) {
	e, err := k.stage(dir, p, p.Address)
	if err != nil {
		return nil, e, err
	}
	text, err := render(p, k, e.Instructor)
	return text, e, err
}
