package labapp

import (
	"bytes"
	"context"
	"crypto/tls"
	"crypto/x509"
	"encoding/json"
	"errors"
	"fmt"
	"net"
	"net/http"

	"github.com/podschool/podschool/internal/labapp/proc"
)

const accountDir = "/var/run/secrets/kubernetes.io/serviceaccount/"

var errNotFound = errors.New("not found")

// An api calls Kubernetes as the pod's ServiceAccount. client-go would read the host's files, and make the images much larger.
type api struct {
	*proc.Process
	client    http.Client
	namespace string // the pod's
	logged    bool   // whether an operator has logged a line in its current pass
}

func newAPI(p *proc.Process) (*api, error) {
	authority, authorityErr := p.ReadFile(accountDir + "ca.crt")
	namespace, namespaceErr := p.ReadFile(accountDir + "namespace")
	if authorityErr != nil || namespaceErr != nil {
		return nil, errors.New("no ServiceAccount is mounted at " + accountDir)
	}
	transport := p.Transport()
	transport.DisableKeepAlives = false
	transport.TLSClientConfig = &tls.Config{RootCAs: x509.NewCertPool()}
	transport.TLSClientConfig.RootCAs.AppendCertsFromPEM(authority)
	return &api{
		Process:   p,
		client:    http.Client{Transport: transport, Timeout: requestTimeout},
		namespace: string(namespace),
	}, nil
}

type items[T any] struct{ Items []T }

func fetch[T any](ctx context.Context, a *api, path string) (T, error) {
	var value T
	reply, err := a.call(ctx, http.MethodGet, path, "", "")
	if err != nil {
		return value, err
	}
	err = json.Unmarshal(reply, &value)
	return value, err
}

// apply is a server-side apply, which also takes back fields that someone else has set.
// The manifest must be JSON: an API server loses the audit event of an apply in flow-style YAML.
func (a *api) apply(ctx context.Context, path, manifest string) error {
	_, err := a.call(ctx, http.MethodPatch, path+"?force=true&fieldManager="+a.Name(), "application/apply-patch+yaml", manifest)
	return err
}

func (a *api) merge(ctx context.Context, path, patch string) error {
	_, err := a.call(ctx, http.MethodPatch, path, "application/merge-patch+json", patch)
	return err
}

// remove deletes an object. It is no error if the object is already gone.
func (a *api) remove(ctx context.Context, path string) error {
	_, err := a.call(ctx, http.MethodDelete, path, "", "")
	if errors.Is(err, errNotFound) {
		return nil
	}
	return err
}

// encode is for values that always encode.
func encode[T any](value T) string {
	encoded, _ := json.Marshal(value)
	return string(encoded)
}

func (a *api) call(ctx context.Context, method, path, contentType, body string) ([]byte, error) {
	token, err := a.ReadFile(accountDir + "token") // each time, since the kubelet renews it
	if err != nil {
		return nil, err
	}
	server := net.JoinHostPort(a.Getenv("KUBERNETES_SERVICE_HOST"), a.Getenv("KUBERNETES_SERVICE_PORT"))
	request, err := http.NewRequestWithContext(ctx, method, "https://"+server+path, bytes.NewBufferString(body))
	if err != nil {
		return nil, err
	}
	request.Header = http.Header{"Authorization": {"Bearer " + string(token)}, "Content-Type": {contentType}, "User-Agent": {a.Name()}}
	response, err := a.client.Do(request)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	reply, err := proc.ReadAll(response.Body)
	if response.StatusCode == http.StatusNotFound {
		return nil, fmt.Errorf("%s: %w", path, errNotFound)
	}
	if response.StatusCode >= http.StatusBadRequest {
		status := struct{ Message string }{response.Status}
		_ = json.Unmarshal(reply, &status) // Without a Status object, the code is all there is.
		return nil, errors.New(status.Message)
	}
	return reply, err
}
