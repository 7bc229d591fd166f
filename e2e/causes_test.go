package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

type cause struct {
	ID, Evidence, Why, Next, Section string
	Effects                          []string
}

func (l learner) why(args ...string) []cause {
	l.t.Helper()
	return decode[struct{ Causes []cause }](l, 0, append([]string{"why"}, args...)...).Causes
}

// A planting is a file of testdata/causes: manifests for a namespace that is named after the one cause that they show.
type planting struct {
	id, manifests string
	headers       map[string][]string
}

var plantingHeader = regexp.MustCompile(`(?m)^# (evidence|effect|then|ask): (.*)$`)

func (l learner) plantings() (all []planting) {
	files, err := filepath.Glob("testdata/causes/*.yaml")
	l.must(err)
	for _, file := range files {
		text, err := os.ReadFile(file)
		l.must(err)
		for _, part := range strings.Split(string(text), "# cause: ")[1:] {
			id, manifests, _ := strings.Cut(part, "\n")
			p := planting{id, manifests, map[string][]string{}}
			for _, header := range plantingHeader.FindAllStringSubmatch(manifests, -1) {
				p.headers[header[1]] = append(p.headers[header[1]], header[2])
			}
			all = append(all, p)
		}
	}
	return all
}

func TestDiagnosis(t *testing.T) {
	t.Parallel()
	diagnoseEveryCause(newLearner(t, "embedded"))
}

func diagnoseEveryCause(l learner) {
	l.run(0, "start", l.copyEmptyLab("empty"))
	aHealthyClusterHasNoCause(l)
	l.kubectl("cordon worker-2")
	plantings := l.plantings()
	for _, p := range plantings {
		l.applyIn(p.id, p.manifests)
	}
	for _, p := range plantings {
		l.subtest(p.id, func(l learner) { l.expectPlanted(p) })
	}

	l.expect(l.run(0, "why", "svc/api", "-n", "image-unavailable"), "Evidence container app of Pod", "and so Service image-unavailable/api has no ready endpoint", "podschool read basics/")
	for line, want := range map[string]string{
		"why api": "write KIND/NAME", "why widget/api": `no kind "widget"`, "why -n helthy": `did you mean "healthy"?`,
		"why deploy/db-and-more": "there is no Deployment default/db-and-more", "why sts/db": "there is one in namespace",
	} {
		l.expect(l.run(2, strings.Fields(line)...), want)
	}

	// These two touch every namespace.
	l.apply(`{apiVersion: apiregistration.k8s.io/v1, kind: APIService, metadata: {name: v1.example.com}, spec: {group: example.com, version: v1,
		groupPriorityMinimum: 1, versionPriority: 1, insecureSkipTLSVerify: true, service: {namespace: default, name: gone}}}`)
	l.awaitOutput("get apiservice v1.example.com", "ServiceNotFound")
	l.kubectl("create namespace api-discovery-fails")
	l.kubectl("delete namespace api-discovery-fails --wait=false")
	l.expectPlanted(planting{id: "api-discovery-fails", headers: map[string][]string{"evidence": {"discovery fails for example.com/v1"}}})
	l.kubectl("create namespace dns-down")
	l.kubectl("-n kube-system scale deployment coredns --replicas 0")
	l.expectPlanted(planting{id: "dns-down", headers: map[string][]string{"evidence": {"Service kube-system/kube-dns has no ready endpoint"}}})
}

// applyIn makes a namespace with manifests in it. They may begin with a Namespace of their own.
func (l learner) applyIn(namespace, manifests string) {
	l.t.Helper()
	if !strings.Contains(manifests, "kind: Namespace") {
		manifests = fmt.Sprintf("{apiVersion: v1, kind: Namespace, metadata: {name: %s}}\n---\n%s", namespace, manifests)
	}
	// A pod is refused until its namespace has the default ServiceAccount.
	l.eventually(func() error {
		if got := l.try("---\n"+manifests, "kubectl", "-n", namespace, "apply", "-f", "-"); strings.Contains(got.stderr, `serviceaccount "default" not found`) {
			return fmt.Errorf("%s", got.stderr)
		} else if got.code != 0 {
			l.t.Fatalf("%s: %s", namespace, got.stderr)
		}
		return nil
	})
}

func (l learner) expectPlanted(p planting) {
	for _, line := range p.headers["then"] {
		l.kubectl("-n " + p.id + " " + line)
	}
	var got []cause
	l.eventually(func() error {
		got = l.why(append([]string{"-n", p.id}, p.headers["ask"]...)...)
		if len(got) != 1 || got[0].ID != p.id {
			return fmt.Errorf("want only %s, got %+v", p.id, got)
		}
		return contains(got[0].Evidence+" "+strings.Join(got[0].Effects, " "), append(p.headers["evidence"], p.headers["effect"]...)...)
	})
	if len(p.headers["evidence"]) == 0 || got[0].Why == "" || got[0].Section == "" {
		l.t.Errorf("no evidence was asked for, or no mechanism given: %+v", got[0])
	}
	if shown := l.try(got[0].Next, "shell"); shown.code != 0 && p.id != "api-discovery-fails" {
		l.t.Errorf("%s: %s", got[0].Next, shown.stderr)
	}
}

func aHealthyClusterHasNoCause(l learner) {
	manifests, err := os.ReadFile("testdata/healthy.yaml")
	l.must(err)
	l.applyIn("healthy", string(manifests))
	l.kubectl("-n healthy wait job/once --for condition=Complete --timeout 5m")
	for _, workload := range []string{"deployment/web", "statefulset/db", "daemonset/agent"} {
		l.kubectl("-n healthy rollout status --timeout 5m " + workload)
	}
	if got := l.why(); len(got) > 0 {
		l.t.Errorf("a healthy cluster has the causes %+v", got)
	}
}
