// Package nodeguard keeps a pack's lab off its cluster's nodes, which on kind are privileged containers on the learner's machine.
//
// The guard has two parts. Admission policies reject the objects that would reach a node. An authorizer, which the API server
// reads from a file, denies everyone but the grader the requests that would remove those policies or get round them.
// So a pack's steps, its pods and the learner can all be cluster admins.
package nodeguard

import (
	_ "embed"
	"path/filepath"
	"strconv"
	"strings"
)

// AuthorizationConfig names the file for the API server's flag --authorization-config, which replaces --authorization-mode.
const AuthorizationConfig = "authorization.yaml"

const webhookKubeconfigName = "authorization.kubeconfig"

// The API server wants a kubeconfig for each webhook, though it calls none of these.
const webhookKubeconfig = `
apiVersion: v1
kind: Config
clusters: [{name: unused, cluster: {server: "https://unused.invalid"}}]
contexts: [{name: unused, context: {cluster: unused}}]
current-context: unused
`

//go:embed authorization.yaml
var authorization string

// AuthorizationFiles returns, by name, the files that a guarded cluster's API server must find in dir when it starts.
func AuthorizationFiles(dir string) map[string][]byte {
	kubeconfig := strconv.Quote(filepath.Join(dir, webhookKubeconfigName))
	return map[string][]byte{
		AuthorizationConfig:   []byte(strings.Replace(authorization, "WEBHOOK_KUBECONFIG", kubeconfig, 1)),
		webhookKubeconfigName: []byte(webhookKubeconfig),
	}
}
