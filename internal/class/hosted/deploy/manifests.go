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

// manifests is the template of the class's objects. Its quote function writes JSON, which is valid YAML and encodes
// bytes in base64, as a Secret needs.
var manifests = template.Must(template.New("").Funcs(template.FuncMap{
	"quote": func(value any) (string, error) {
		text, err := json.Marshal(value)
		return string(text), err
	},
}).Parse(classYAML))

// values is the input of the manifests template.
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
	v := values{
		Plan:        p,
		Certificate: []byte(k.Certificate),
		Hard:        p.hardQuota(),
		Volume:      p.resultsVolume(),
		Record:      string(record),
	}
	// Both have only strings and numbers.
	v.Server, _ = json.Marshal(serverSettings{Name: p.Name, Hosting: i.Hosting(p.Seats, k.Gateway)})
	v.Gateway, _ = json.Marshal(gateway.Settings{
		HostKey:      k.HostKey,
		Token:        k.Gateway,
		Pin:          i.Pin,
		Seats:        p.Seats,
		Idle:         p.Idle,
		Namespace:    p.Namespace,
		StorageClass: p.StorageClass,
	})
	var text bytes.Buffer
	err = manifests.Execute(&text, v)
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
