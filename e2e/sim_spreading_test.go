package e2e

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"

	"github.com/podschool/podschool/internal/labapp"
	"github.com/podschool/podschool/internal/sim"
)

// compareSpreading leaves round robin out, since neither of the course's clusters runs IPVS.
func compareSpreading(t comparison) {
	const (
		pods     = 3
		requests = 200
	)
	t.create(fmt.Sprintf(`{apiVersion: apps/v1, kind: Deployment, metadata: {name: web}, spec: {replicas: %d, selector: {matchLabels: {app: web}},
		template: {metadata: {labels: {app: web}}, spec: {containers: [{name: web, image: "podschool.test/web:1.0"}]}}}}`, pods),
		`{apiVersion: v1, kind: Service, metadata: {name: web}, spec: {selector: {app: web}, ports: [{port: 80, targetPort: 8080}]}}`,
		`{apiVersion: v1, kind: Pod, metadata: {name: scout}, spec: {containers: [{name: tools, image: "podschool.test/tools:1.0"}]}}`)
	// Nothing is counted until the Service leads to every pod.
	t.awaitPod("scout", isReady)
	t.eventually(func() error {
		return contains(t.execIn("scout", "echo $(for i in $(seq 30); do wget -qO- -T 5 web; done | sort -u | wc -l) pods"), fmt.Sprint(pods, " pods"))
	})
	balancings := []sim.Balancing{sim.Random, sim.Kept}
	names := map[sim.Balancing]string{sim.Random: "random", sim.Kept: "kept"}
	for _, balancing := range balancings {
		t.create(fmt.Sprintf(`{apiVersion: v1, kind: Pod, metadata: {name: %s}, spec: {containers: [{name: tools, image: "podschool.test/tools:1.0",
			command: [traffic, "http://web"], env: [{name: KEEP_ALIVE, value: "%t"}]}]}}`, names[balancing], balancing == sim.Kept))
	}
	for _, balancing := range balancings {
		tally := t.awaitTally(names[balancing], requests)
		answered := tally.Sent - tally.Lost
		got := slices.Collect(maps.Values(tally.Backends))
		got = append(got, make([]int, pods-len(tally.Backends))...) // the pods that got no request
		slices.Sort(got)
		want := slices.Sorted(slices.Values(sim.Traffic{Pods: pods, Clients: 1, Requests: answered}.Spread(balancing)))
		// At random, a quarter of the requests is over seven standard deviations of one pod's count. A kept connection leaves nothing to chance.
		margin := 0
		if balancing == sim.Random {
			margin = answered / 4
		}
		if balancing == sim.Kept && tally.Lost+len(tally.Stalls) > 0 {
			t.t.Skipf("a busy machine broke the kept connection: %+v", tally)
		}
		if !slices.EqualFunc(got, want, func(a, b int) bool { return max(a-b, b-a) <= margin }) {
			t.t.Errorf("%s: the pods got %v, and the model's %v", names[balancing], got, want)
		}
	}
}

// awaitTally reads one stream of tallies, since a kubectl for each would keep a core busy.
func (t comparison) awaitTally(pod string, requests int) labapp.Tally {
	var tally labapp.Tally
	t.awaitPod(pod, isReady)
	polls := t.command("kubectl", "-n", t.namespace, "exec", pod, "--", "sh", "-c",
		fmt.Sprintf("for second in $(seq %.0f); do wget -qO- %s; sleep 1; done", waitTimeout.Seconds(), labapp.TallyAddress))
	stream, err := polls.StdoutPipe()
	t.must(err)
	t.must(polls.Start())
	defer polls.Wait()         //nolint:errcheck // It is killed.
	defer polls.Process.Kill() //nolint:errcheck // It may have ended.
	tallies := json.NewDecoder(stream)
	for tally.Sent-tally.Lost < requests {
		t.must(tallies.Decode(&tally))
	}
	return tally
}
