package e2e

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/podschool/podschool/internal/sim"
)

var loggedQuery = regexp.MustCompile(`(?m)^\[INFO\] ([\d.]+):\d+ - \d+ "(A+) IN (\S+) .*" ([A-Z]+) `)

// compareLookups makes the Services that the model knows, and asks for each of its names.
func compareLookups(t trial) {
	const service = `{apiVersion: v1, kind: Service, metadata: {name: %s}, spec: {ports: [{port: 80}]}}`
	t.applyIn("demo", fmt.Sprintf(service, "cart"))
	t.applyIn("example", fmt.Sprintf(service, "mirror"))
	names := []string{"api.payments.example", "api.payments.example.", "mirror.example", "mirror.example.",
		"cart", "cart.demo", "cart.demo.svc", "cart.demo.svc.cluster.local", "cart.demo.svc.cluster.local."}
	askers := []sim.Lookup{{Namespace: "demo", Ndots: 5}, {Namespace: "demo", Ndots: 2}, {Namespace: "default", Ndots: 1}, {Namespace: "example", Ndots: 0}}
	podOf := func(asker sim.Lookup) string { return fmt.Sprint("ndots-", asker.Ndots) }
	for _, asker := range askers {
		t.applyIn(asker.Namespace, fmt.Sprintf(`{apiVersion: v1, kind: Pod, metadata: {name: %s}, spec: {dnsConfig: {options: [{name: ndots, value: "%d"}]},
			containers: [{name: tools, image: "podschool.test/tools:1.0"}]}}`, podOf(asker), asker.Ndots))
	}
	// Another pod waits for the records, so that the askers' queries are only those of the lookups.
	t.create(`{apiVersion: v1, kind: Pod, metadata: {name: scout}, spec: {containers: [{name: tools, image: "podschool.test/tools:1.0"}]}}`)
	t.awaitPod("scout", isReady)
	t.eventually(func() error {
		return contains(t.inside("scout", "nslookup cart.demo; nslookup mirror.example"), "Name: cart.demo.svc", "Name: mirror.example.svc")
	})
	// An outside host never answers, so the pods wait for it side by side.
	var asking sync.WaitGroup
	addresses := map[sim.Lookup]string{}
	for _, asker := range askers {
		home := trial{t.learner, t.api, asker.Namespace}
		addresses[asker] = home.awaitPod(podOf(asker), isReady).Status.PodIP
		asking.Go(func() {
			home.inside(podOf(asker), "for name in "+strings.Join(names, " ")+"; do nc -z -w 8 $name 80; done")
		})
	}
	asking.Wait()
	for lookup, address := range addresses {
		var want []string
		for _, lookup.Name = range names {
			for _, guess := range lookup.Guesses() {
				want = append(want, fmt.Sprintln("A", guess.Name, guess.Found), fmt.Sprintln("AAAA", guess.Name, guess.Found))
			}
		}
		var got []string
		t.eventually(func() error {
			got = t.queriesFrom(address)
			if len(got) < len(want) {
				return fmt.Errorf("the log has only\n%s", got)
			}
			return nil
		})
		if !slices.Equal(got, want) {
			t.t.Errorf("%s sent\n%s\nand the model\n%s", podOf(lookup), got, want)
		}
	}
}

func (t trial) queriesFrom(address string) (queries []string) {
	for _, query := range loggedQuery.FindAllStringSubmatch(t.kubectl("-n kube-system logs -l k8s-app=kube-dns --tail -1"), -1) {
		if query[1] == address {
			queries = append(queries, fmt.Sprintln(query[2], query[3], query[4] == "NOERROR"))
		}
	}
	return queries
}
