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
func compareLookups(t comparison) {
	const service = `{apiVersion: v1, kind: Service, metadata: {name: %s}, spec: {ports: [{port: 80}]}}`
	t.applyIn("demo", fmt.Sprintf(service, "cart"))
	t.applyIn("example", fmt.Sprintf(service, "mirror"))
	names := []string{"api.payments.example", "api.payments.example.", "mirror.example", "mirror.example.",
		"cart", "cart.demo", "cart.demo.svc", "cart.demo.svc.cluster.local", "cart.demo.svc.cluster.local."}
	clients := []sim.Lookup{{Namespace: "demo", Ndots: 5}, {Namespace: "demo", Ndots: 2}, {Namespace: "default", Ndots: 1}, {Namespace: "example", Ndots: 0}}
	podOf := func(client sim.Lookup) string { return fmt.Sprint("ndots-", client.Ndots) }
	for _, client := range clients {
		t.applyIn(client.Namespace, fmt.Sprintf(`{apiVersion: v1, kind: Pod, metadata: {name: %s}, spec: {dnsConfig: {options: [{name: ndots, value: "%d"}]},
			containers: [{name: tools, image: "podschool.test/tools:1.0"}]}}`, podOf(client), client.Ndots))
	}
	// Another pod waits for the records, so that the askers' queries are only those of the lookups.
	t.create(`{apiVersion: v1, kind: Pod, metadata: {name: scout}, spec: {containers: [{name: tools, image: "podschool.test/tools:1.0"}]}}`)
	t.awaitPod("scout", isReady)
	t.eventually(func() error {
		return contains(t.execIn("scout", "nslookup cart.demo; nslookup mirror.example"), "Name: cart.demo.svc", "Name: mirror.example.svc")
	})
	// An outside host never answers, so the pods wait for it side by side.
	var lookups sync.WaitGroup
	addresses := map[sim.Lookup]string{}
	for _, client := range clients {
		home := comparison{t.learner, t.api, client.Namespace}
		addresses[client] = home.awaitPod(podOf(client), isReady).Status.PodIP
		lookups.Go(func() {
			home.execIn(podOf(client), "for name in "+strings.Join(names, " ")+"; do nc -z -w 8 $name 80; done")
		})
	}
	lookups.Wait()
	for lookup, address := range addresses {
		var want []string
		for _, name := range names {
			lookup.Name = name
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

func (t comparison) queriesFrom(address string) []string {
	var queries []string
	for _, query := range loggedQuery.FindAllStringSubmatch(t.kubectl("-n kube-system logs -l k8s-app=kube-dns --tail -1"), -1) {
		if query[1] == address {
			queries = append(queries, fmt.Sprintln(query[2], query[3], query[4] == "NOERROR"))
		}
	}
	return queries
}
