package deploy

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	security "k8s.io/pod-security-admission/api"
	"k8s.io/pod-security-admission/policy"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func objectsByKind(t *testing.T, p Plan) (map[string]*unstructured.Unstructured, ConnectionInfo) {
	k := must(newKeys())
	e, byKind := must(k.stage(t.TempDir(), p, "")), map[string]*unstructured.Unstructured{}
	for _, object := range must(objectsOf(must(p.Validated()), k, e.Instructor)) {
		byKind[object.GetKind()] = object
		if object.GetKind() != "Namespace" && object.GetNamespace() != p.Namespace {
			t.Errorf("%s %s is outside the namespace", object.GetKind(), object.GetName())
		}
	}
	return byKind, e
}

func at[T any](t *testing.T, object *unstructured.Unstructured, path ...string) (value T) {
	fields, _, _ := unstructured.NestedMap(object.Object, path...)
	if err := runtime.DefaultUnstructuredConverter.FromUnstructuredWithValidation(fields, &value, true); err != nil {
		t.Fatal(err)
	}
	return value
}

func TestEveryPodIsRestrictedAndTheQuotaFitsThemExactly(t *testing.T) {
	for _, amounts := range [][2]string{{"", ""}, {"CPU=1, memory=1G", "memory=3Gi"}, {"cpu=2,memory=2Gi", "cpu=2,memory=2Gi"}} {
		p := Defaults
		p.SeatRequests = amounts[0]
		p.SeatLimits = amounts[1]
		checkPodsAndQuota(t, p)
	}
}

func checkPodsAndQuota(t *testing.T, p Plan) {
	objects, _ := objectsByKind(t, p)
	if level := objects["Namespace"].GetLabels()[security.EnforceLevelLabel]; level != "restricted" {
		t.Errorf("the namespace enforces %q", level)
	}
	seat, class := at[corev1.PodTemplateSpec](t, objects["PodTemplate"], "template"), at[corev1.PodTemplateSpec](t, objects["Deployment"], "spec", "template")
	evaluator, used := must(policy.NewEvaluator(policy.DefaultChecks(), nil)), map[corev1.ResourceName]int64{}
	for pod, count := range map[*corev1.PodTemplateSpec]int{&seat: Defaults.Seats, &class: 1} {
		results := evaluator.EvaluatePod(security.LevelVersion{Level: security.LevelRestricted, Version: security.LatestVersion()}, &pod.ObjectMeta, &pod.Spec)
		if result := policy.AggregateCheckResults(results); !result.Allowed || *pod.Spec.AutomountServiceAccountToken {
			t.Errorf("%v is not confined: %s", pod.Labels, result.ForbiddenDetail())
		}
		for _, container := range pod.Spec.Containers {
			if own := container.Resources; own.Requests.Cpu().Cmp(*own.Limits.Cpu()) > 0 || own.Requests.Memory().Cmp(*own.Limits.Memory()) > 0 {
				t.Errorf("%s requests more than its limits: %v", container.Name, own)
			}
			for prefix, list := range map[corev1.ResourceName]corev1.ResourceList{"requests.": container.Resources.Requests, "limits.": container.Resources.Limits} {
				for name, quantity := range list {
					used[prefix+name] += int64(count) * quantity.MilliValue()
				}
			}
		}
	}
	hard := at[corev1.ResourceQuotaSpec](t, objects["ResourceQuota"], "spec").Hard
	for _, name := range []corev1.ResourceName{"requests.cpu", "requests.memory", "limits.cpu", "limits.memory"} {
		if quota := hard[name]; used[name] == 0 || quota.MilliValue() != used[name] {
			t.Errorf("a full class takes %dm of %s, and the quota is %s", used[name], name, &quota)
		}
	}
}

func TestTheClusterGetsNoTokenOfTheInstructorsAndANameStaysText(t *testing.T) {
	p := Defaults
	p.Namespace, p.Name = "2027", "March\n---\nkind: \"$(HOME)\""
	objects, e := objectsByKind(t, p)
	secret := at[corev1.Secret](t, objects["Secret"])
	for name, text := range secret.Data {
		if bytes.Contains(text, []byte(e.Token)) || bytes.Contains(text, []byte(e.Code().Secret)) {
			t.Errorf("%s has a secret of the instructor's", name)
		}
	}
	var settings serverSettings
	if err := json.Unmarshal(secret.Data["server.json"], &settings); err != nil || settings.Name != p.Name {
		t.Errorf("the class is called %q (%v)", settings.Name, err)
	}
}

func TestOneHomePrintsTheSameManifestsAndKeepsItsAddress(t *testing.T) {
	dir, p := t.TempDir(), must(Defaults.Validated())
	p.Address = "class.example.com"
	first, _, firstErr := Manifests(dir, p)
	second, e, err := Manifests(dir, must(LastPlan(dir)))
	if firstErr != nil || err != nil || !bytes.Equal(first, second) || e.SSH != "ssh class.example.com" || e.Address != "class.example.com:7443" {
		t.Errorf("got %+v, %v, %v", e, firstErr, err)
	}
}

func TestABadPlanNamesItsFlag(t *testing.T) {
	for flag, spoil := range map[string]func(*Plan){
		"--namespace": func(p *Plan) { p.Namespace = "My Class" }, "--image": func(p *Plan) { p.Image = "" },
		"--seats": func(p *Plan) { p.Seats = 0 }, "--idle": func(p *Plan) { p.Idle = time.Second },
		"--ssh-port": func(p *Plan) { p.SSHPort = 7443 }, "--address": func(p *Plan) { p.Address = "host:22" },
		"--pull-secret":        func(p *Plan) { p.PullSecret = "My Secret" },
		"--node-selector":      func(p *Plan) { p.NodeSelector = []string{"pool"} },
		"--toleration":         func(p *Plan) { p.Tolerations = []string{"pool=a:Never"} },
		"--seat-requests":      func(p *Plan) { p.SeatRequests = "memory=640" },
		"--seat-limits":        func(p *Plan) { p.SeatRequests = "cpu=3" },
		"--service-annotation": func(p *Plan) { p.ServiceAnnotations = []string{"internal"} },
		"--storage-class":      func(p *Plan) { p.StorageClass = "a\nb" },
	} {
		p := Defaults
		spoil(&p)
		if _, err := p.Validated(); err == nil || !strings.HasPrefix(err.Error(), flag) {
			t.Errorf("%s: %v", flag, err)
		}
	}
}

func TestTheCurrentContextIsNeverTheDefault(t *testing.T) {
	file := filepath.Join(t.TempDir(), "config")
	t.Setenv("KUBECONFIG", file)
	if err := os.WriteFile(file, []byte(`current-context: production
clusters: [{name: p, cluster: {server: "https://production.invalid"}}, {name: t, cluster: {server: "https://training.invalid"}}]
contexts: [{name: production, context: {cluster: p}}, {name: training, context: {cluster: t}}]`), 0o600); err != nil {
		t.Fatal(err)
	}
	for _, flags := range [][2]string{{"", ""}, {"", "staging"}, {file + ".missing", ""}} {
		if target, err := NewTarget(flags[0], flags[1], "class"); err == nil {
			t.Errorf("%q is aimed at %s", flags, target)
		}
	}
	if got := must(NewTarget("", "training", "class")).String(); got != "namespace class of context training (https://training.invalid)" {
		t.Error(got)
	}
}

func TestTheShellMountsNothingOfTheGraders(t *testing.T) {
	seat, _, err := renderSeat(values{Plan: Defaults})
	must(0, err)
	var shared []string
	for _, mount := range seat.Spec.Containers[1].VolumeMounts {
		if slices.ContainsFunc(seat.Spec.Containers[0].VolumeMounts, func(other corev1.VolumeMount) bool { return other.Name == mount.Name }) {
			shared = append(shared, fmt.Sprint(mount.Name, ":", mount.SubPath, ":", mount.ReadOnly))
		}
	}
	want := []string{"home:sandbox/home:false", "lab::false", "home:sandbox/kubeconfig:false", "home:sandbox/chart-repository:true"}
	if !slices.Equal(shared, want) || seat.Spec.ShareProcessNamespace != nil {
		t.Errorf("the shell shares %v", shared)
	}
}
