package expr

import (
	"encoding/base64"
	"encoding/json"
	"maps"
	"regexp"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/podschool/podschool/checkers/snapshot"
)

type registryLogin struct {
	Username string `json:"username"`
	Password string `json:"password"`
	Auth     string `json:"auth"`
}

// logins lists USER:PASSWORD for each login that a pod's pull Secrets have for the image of its app.
// The kubelet's own code for this is in k8s.io/kubernetes, which the grader does not link.
func logins(c call) any {
	o := c.object(0)
	pod := o.TemplatePod()
	image := snapshot.AppContainer(pod, o.TopOwner().GetName()).Image
	found := []string{}
	for _, ref := range pod.Spec.ImagePullSecrets {
		secret, ok := c.Get(snapshot.Secrets, o.GetNamespace(), ref.Name)
		if !ok {
			continue
		}
		registries := registriesIn(snapshot.As[corev1.Secret](secret))
		for _, registry := range slices.Sorted(maps.Keys(registries)) {
			if serves(registry, image) {
				found = append(found, registries[registry].String())
			}
		}
	}
	return found
}

// registriesIn finds none in a Secret of another type, or with other content. Nor does the kubelet.
func registriesIn(secret *corev1.Secret) map[string]registryLogin {
	var config struct {
		Auths map[string]registryLogin `json:"auths"`
	}
	var err error
	switch secret.Type {
	case corev1.SecretTypeDockerConfigJson:
		err = json.Unmarshal(secret.Data[corev1.DockerConfigJsonKey], &config)
	case corev1.SecretTypeDockercfg:
		err = json.Unmarshal(secret.Data[corev1.DockerConfigKey], &config.Auths)
	}
	if err != nil {
		return nil
	}
	return config.Auths
}

var registryURL = regexp.MustCompile(`^(?:https?://)?([^/]*)(?:/v[12](?:/|$)|/|$)(.*)`)

// serves is true if a registry, as a login names it, has the image's host and a prefix of its path.
func serves(registry, image string) bool {
	parts := registryURL.FindStringSubmatch(registry)
	return parts != nil && strings.HasPrefix(image, parts[1]+"/"+parts[2])
}

// String prefers auth to the other two fields, as the kubelet does.
func (l registryLogin) String() string {
	if l.Auth == "" {
		return l.Username + ":" + l.Password
	}
	decoded, _ := base64.RawStdEncoding.DecodeString(strings.TrimRight(l.Auth, "=")) // What does not decode is no right login either.
	return string(decoded)
}
