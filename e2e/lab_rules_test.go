package e2e

import (
	"errors"
	"regexp"
	"strings"
	"testing"
)

var shellListing = regexp.MustCompile("(?s)```sh\n(.*?)```")

// A learner who is told that they have passed stops reading, so no step may come after the pass.
func TestFirstDeploymentPassesOnlyAfterItsLastStep(t *testing.T) {
	t.Parallel()
	l := newLearner(t, "embedded")
	brief := l.read("../content/01-basics/labs/first-deployment/brief.md")
	l.run(0, "start", "first-deployment")

	for i, step := range shellListing.FindAllStringSubmatch(brief, -1) {
		got := l.try("", "check")
		if got.code != 1 {
			t.Fatalf("before step %d, check exited with %d:\n%s%s", i+1, got.code, got.stdout, got.stderr)
		}
		for line := range strings.Lines(strings.ReplaceAll(step[1], "\\\n", "")) {
			typeFromTheBrief(l, line)
		}
		l.kubectl("-n shop rollout status deployment web --timeout 5m")
	}
	l.run(0, "check")
}

// typeFromTheBrief tries again after a failure, since a new Service takes a moment to answer.
func typeFromTheBrief(l learner, line string) {
	if strings.Contains(line, "NAME") {
		pod := l.kubectl("-n shop get pods -o jsonpath={.items[0].metadata.name}")
		line = strings.ReplaceAll(line, "NAME", pod)
	}
	l.eventually(func() error {
		got := l.try("", strings.Fields(line)...)
		if got.code != 0 {
			return errors.New(line + got.stderr)
		}
		return nil
	})
}

// No answer of the lab can show this, since its scripts cannot use a token.
func TestStrippingAFinalizerUnderTheOperatorsOwnToken(t *testing.T) {
	t.Parallel()
	l := newLearner(t, "embedded")
	l.run(0, "start", "stuck-namespace", "--variant", "orphaned-resource")
	token := l.kubectl("-n platform create token store-operator")
	l.kubectl("config set-credentials operator --token " + token)
	// kubectl gets a Store before it patches it, which the operator's own role does not allow.
	l.kubectl("create clusterrolebinding operator-admin --clusterrole cluster-admin --serviceaccount platform:store-operator")
	l.awaitOutput("--user operator -n shop auth can-i get stores", "yes")

	const patch = "--user operator -n shop patch store orders --type merge -p "
	l.kubectl(patch + `{"metadata":{"finalizers":null}}`)
	l.kubectl(patch + `{"metadata":{"finalizers":["podschool.test/backup-slot"]}}`)
	l.kubectl("-n platform scale deployment store-operator --replicas 1")
	l.expectCause("rule-broken", "shop/orders", "by system:serviceaccount:platform:store-operator")
}
