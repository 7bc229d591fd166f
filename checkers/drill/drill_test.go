package drill

import (
	"strings"
	"testing"

	autoscalingv2 "k8s.io/api/autoscaling/v2"
	"sigs.k8s.io/yaml"

	"github.com/podschool/podschool/internal/tomlfile"
)

func TestADrillTakesOnlyTheKeysOfItsKind(t *testing.T) {
	for text, want := range map[string]string{
		"do = 'evict'\nat_least = 1\nat_most = 2":                                           "",
		"do = 'evict'\nat_least = 2\nat_most = 1":                                           "at_most of no less",
		"do = 'evict'\nat_least = 1\nat_most = 1\nseconds = 5":                              "seconds: does not go with evict",
		"do = 'load'\nreach = 2\nseconds = 5":                                               "to.service: is required",
		"do = 'hang'\nexpect = 'restart'\nseconds = 181":                                    "seconds: must be from 1 to 180",
		"do = 'replace-pods'\nkeeps_data = true":                                            "",
		"do = 'replace-pods'\nhold = 5":                                                     "hold: does not go with replace-pods",
		"do = 'evict'\nat_least = 1\nat_most = 1\nready = [{workload = 'shop/deploy/api'}]": "does not go with evict",
		"do = 'shake'": "do: must be one of: evict, hang,",
	} {
		var m struct{ Drill Spec }
		file, err := tomlfile.Decode("lab.toml", "[drill]\nnamespace = 'shop'\nworkload = 'deployments.apps/api'\n"+text, &m)
		if err != nil {
			t.Fatal(err)
		}
		m.Drill.Validate(file, "drill")
		if err := file.Err(); (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}

func TestReplicasCalledForIsTheHighestOfTheMetrics(t *testing.T) {
	const spec = `spec: {metrics: [{resource: {target: {averageUtilization: 50}}}, {containerResource: {target: {averageValue: 20m}}}]}`
	for figures, want := range map[string]int{
		``:       0,
		`{}, {}`: 0, // as the controller reports metrics that it cannot get
		`{resource: {current: {averageUtilization: 50}}}`:                                                      2,
		`{resource: {current: {averageUtilization: 76}}}`:                                                      4,
		`{resource: {current: {averageUtilization: 76}}}, {containerResource: {current: {averageValue: 45m}}}`: 5,
	} {
		var hpa autoscalingv2.HorizontalPodAutoscaler
		if err := yaml.Unmarshal([]byte("{"+spec+", status: {currentReplicas: 2, currentMetrics: ["+figures+"]}}"), &hpa); err != nil {
			t.Fatal(err)
		}
		if got := replicasCalledFor(&hpa); got != want {
			t.Errorf("%s: got %d, want %d", figures, got, want)
		}
	}
}
