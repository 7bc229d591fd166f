package check

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	autoscalingv2 "k8s.io/api/autoscaling/v2"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"

	"github.com/podschool/podschool/checkers/snapshot"
	"github.com/podschool/podschool/internal/tomlfile"
)

// HPA wants a workload scaled by the only HorizontalPodAutoscaler of its namespace. Each further key adds to that.
type HPA struct {
	Workload    snapshot.Ref `toml:"workload"`
	AmongOthers bool         `toml:"among_others"` // the namespace's other workloads may have their own

	MinReplicas int `toml:"min_replicas"`
	MaxReplicas int `toml:"max_replicas"`
	MaxAtMost   int `toml:"max_at_most"`

	Measures  bool         `toml:"measures"` // it has a CPU metric now, and will have one for new pods
	CPUTarget *AmountRange `toml:"cpu_target"`

	Responsive       bool     `toml:"responsive"` // it acts in both directions, once usage is 50% off the target
	ScalesUp         *ScaleUp `toml:"scales_up"`
	ScalesDownWithin int      `toml:"scales_down_within"`
}

// An AmountRange includes both bounds. Either may be left out.
type AmountRange struct {
	AtLeast Amount `toml:"at_least"`
	AtMost  Amount `toml:"at_most"`
}

// A ScaleUp is what an HPA's rules must allow, from its minimum. A drill cannot show that, since it may begin with more pods.
type ScaleUp struct {
	To     int    `toml:"to"`
	Within int    `toml:"within"`
	Load   Amount `toml:"load"` // of CPU, in all
}

const (
	defaultTolerance = 0.1
	widestTolerance  = 0.5
	defaultWindow    = 300 // seconds, for scaling down
)

func (c HPA) Validate(file *tomlfile.File, path string) {
	RequireWorkload(file, path+".workload", c.Workload)
	rejectNegative(file, path+".min_replicas", c.MinReplicas)
	rejectNegative(file, path+".max_replicas", c.MaxReplicas)
	rejectNegative(file, path+".max_at_most", c.MaxAtMost)
	rejectNegative(file, path+".scales_down_within", c.ScalesDownWithin)
	if c.CPUTarget != nil {
		c.CPUTarget.AtLeast.validate(file, path+".cpu_target.at_least")
		c.CPUTarget.AtMost.validate(file, path+".cpu_target.at_most")
	}
	if up := c.ScalesUp; up != nil {
		up.Load.validate(file, path+".scales_up.load")
		if up.To < 2 || up.To > 1000 || up.Within < 1 || up.Load == "" {
			file.Reject(path+".scales_up", "needs to, from 2 to 1000; within, in seconds; and load")
		}
	}
}

// An autoscaled is a workload with its HPA.
type autoscaled struct {
	workload snapshot.Object
	object   snapshot.Object
	hpa      *autoscalingv2.HorizontalPodAutoscaler
}

func (c HPA) Judge(in *Input) *Failure {
	key := c.Workload.Key()
	failure := &Failure{Expected: "one HPA in " + key.Namespace + ", which scales " + key.String(), Awaiting: key.Namespace}
	workload, ok := in.Find(key)
	if !ok {
		return Missing(in, key, failure.Expected)
	}
	all := in.List(snapshot.HPAs, key.Namespace)
	if c.AmongOthers {
		failure.Expected = "one HPA that scales " + key.String()
		all = slices.DeleteFunc(slices.Clone(all), func(hpa snapshot.Object) bool {
			target := snapshot.As[autoscalingv2.HorizontalPodAutoscaler](hpa).Spec.ScaleTargetRef
			return target.Kind != workload.GetKind() || target.Name != workload.GetName()
		})
	}
	o, found := workload.Autoscaler()
	switch {
	case len(all) == 0:
		failure.Observed = "there is none"
	case len(all) > 1:
		failure.Observed = "there are " + listObjects(all)
	case !found:
		target := snapshot.As[autoscalingv2.HorizontalPodAutoscaler](all[0]).Spec.ScaleTargetRef
		failure.Observed = fmt.Sprintf("%s scales %s %s", all[0], target.Kind, target.Name)
	default:
		expected, problem := c.problem(autoscaled{workload, o, snapshot.As[autoscalingv2.HorizontalPodAutoscaler](o)})
		if problem == "" {
			return nil
		}
		failure.Expected = expected
		failure.Observed = o.String() + " " + problem
	}
	for _, hpa := range all {
		failure.Causes = append(failure.Causes, in.Diagnoser.Diagnose(hpa)...)
	}
	return failure
}

func (c HPA) problem(a autoscaled) (expected, problem string) {
	for _, rule := range []func(autoscaled) (string, string){c.bounds, c.metric, c.target, c.directions, c.scaleUp, c.scaleDown} {
		expected, problem = rule(a)
		if problem != "" {
			break
		}
	}
	return expected, problem
}

func (c HPA) bounds(a autoscaled) (expected, problem string) {
	least := int(ptr.Deref(a.hpa.Spec.MinReplicas, 1))
	most := int(a.hpa.Spec.MaxReplicas)
	switch {
	case c.MinReplicas > 0 && least != c.MinReplicas:
		return fmt.Sprint("minReplicas: ", c.MinReplicas), fmt.Sprint("has minReplicas: ", least)
	case c.MaxReplicas > 0 && most != c.MaxReplicas:
		return fmt.Sprint("maxReplicas: ", c.MaxReplicas), fmt.Sprint("has maxReplicas: ", most)
	case c.MaxAtMost > 0 && most > c.MaxAtMost:
		return fmt.Sprint("maxReplicas of at most ", c.MaxAtMost), fmt.Sprint("has maxReplicas: ", most)
	}
	return "", ""
}

func (c HPA) metric(a autoscaled) (expected, problem string) {
	if !c.Measures && c.CPUTarget == nil {
		return "", ""
	}
	metrics := cpuMetrics(a.hpa)
	if len(metrics) < len(a.hpa.Spec.Metrics) {
		return "CPU as the only metric", "has a metric of another kind"
	}
	if !c.Measures {
		return "", ""
	}
	expected = "an HPA that can work out a number of pods"
	for _, name := range []autoscalingv2.HorizontalPodAutoscalerConditionType{autoscalingv2.AbleToScale, autoscalingv2.ScalingActive} {
		condition := meta.FindStatusCondition(a.object.Conditions(), string(name))
		if condition != nil && condition.Status != metav1.ConditionTrue {
			return expected, "reports " + condition.Reason
		}
		if condition == nil || !a.object.Observed() {
			return expected, "has not done so yet"
		}
	}
	next := a.workload.NextPod().Pod()
	for _, metric := range metrics {
		if _, complete := metric.request(next); metric.target.AverageUtilization != nil && !complete {
			return "a metric for the next pods too", "would get pods that lack a CPU request"
		}
	}
	return "", ""
}

func (c HPA) target(a autoscaled) (expected, problem string) {
	if c.CPUTarget == nil {
		return "", ""
	}
	app := snapshot.AppContainer(a.workload.TemplatePod(), a.workload.GetName()).Name
	metrics := cpuMetrics(a.hpa)
	if !slices.ContainsFunc(metrics, func(m cpuMetric) bool { return m.container == "" || m.container == app }) {
		return "a metric that includes the app's container, " + app, "measures another container alone"
	}
	least := c.CPUTarget.AtLeast.quantity()
	most := c.CPUTarget.AtMost.quantity()
	for _, metric := range metrics {
		for _, aim := range metric.milliCPUs(a.workload) {
			problem = fmt.Sprintf("has a target that comes to %gm", aim)
			if aim < float64(least.MilliValue()) {
				return fmt.Sprintf("a target that comes to at least %s for each pod", &least), problem
			}
			if !most.IsZero() && aim > float64(most.MilliValue()) {
				return fmt.Sprintf("a target that comes to at most %s for each pod", &most), problem
			}
		}
	}
	return "", ""
}

func (a autoscaled) rules() (up, down autoscalingv2.HPAScalingRules) {
	behavior := ptr.Deref(a.hpa.Spec.Behavior, autoscalingv2.HorizontalPodAutoscalerBehavior{})
	return ptr.Deref(behavior.ScaleUp, up), ptr.Deref(behavior.ScaleDown, down)
}

func toleranceOf(rules autoscalingv2.HPAScalingRules) float64 {
	if rules.Tolerance == nil {
		return defaultTolerance
	}
	return float64(rules.Tolerance.MilliValue()) / 1000
}

func isDisabled(rules autoscalingv2.HPAScalingRules) bool {
	return ptr.Deref(rules.SelectPolicy, "") == autoscalingv2.DisabledPolicySelect
}

// directionProblem is empty if the rules let the HPA act once usage is 50% off its target.
func directionProblem(field string, rules autoscalingv2.HPAScalingRules) string {
	switch {
	case isDisabled(rules):
		return "has " + field + " disabled"
	case toleranceOf(rules) > widestTolerance:
		return fmt.Sprintf("has a tolerance of %g for %s", toleranceOf(rules), field)
	}
	return ""
}

func (c HPA) directions(a autoscaled) (expected, problem string) {
	if !c.Responsive {
		return "", ""
	}
	up, down := a.rules()
	return "an HPA that scales when CPU usage is 50% above or below the target", cmp.Or(directionProblem("scaleUp", up), directionProblem("scaleDown", down))
}

func (c HPA) scaleDown(a autoscaled) (expected, problem string) {
	if c.ScalesDownWithin == 0 {
		return "", ""
	}
	_, down := a.rules()
	expected = fmt.Sprintf("an HPA that scales down within %d s once its pods use less than half of the target", c.ScalesDownWithin)
	if window := ScaleDownWindow(a.hpa); window > c.ScalesDownWithin {
		return expected, fmt.Sprintf("has a stabilization window of %d s", window)
	}
	return expected, directionProblem("scaleDown", down)
}

// ScaleDownWindow is an HPA's stabilization window for scaling down, in seconds.
func ScaleDownWindow(hpa *autoscalingv2.HorizontalPodAutoscaler) int {
	_, down := autoscaled{hpa: hpa}.rules()
	return int(ptr.Deref(down.StabilizationWindowSeconds, defaultWindow))
}

func (c HPA) scaleUp(a autoscaled) (expected, problem string) {
	if c.ScalesUp == nil {
		return "", ""
	}
	up, _ := a.rules()
	from := max(1, int(ptr.Deref(a.hpa.Spec.MinReplicas, 1)))
	expected = fmt.Sprintf("an HPA that may go from %s to %d within %d s", countOf(from, "pod"), c.ScalesUp.To, c.ScalesUp.Within)
	if isDisabled(up) || secondsToScaleUp(up, from, c.ScalesUp.To) >= c.ScalesUp.Within {
		return expected, "has scale-up rules that forbid it"
	}
	load := c.ScalesUp.Load.quantity()
	perPod := float64(load.MilliValue()) / float64(from)
	for _, metric := range cpuMetrics(a.hpa) {
		if slices.ContainsFunc(metric.milliCPUs(a.workload), func(aim float64) bool { return aim*(1+toleranceOf(up)) < perPod }) {
			return "", ""
		}
	}
	return fmt.Sprintf("an HPA that scales up under a load of %s", &load), "has a target and a tolerance that are too high for that"
}

// secondsToScaleUp follows each policy by itself. Its first step is taken at once, and each further one after its period.
func secondsToScaleUp(rules autoscalingv2.HPAScalingRules, from, to int) int {
	var times []int
	for _, policy := range rules.Policies {
		steps := 0
		for replicas := from; replicas < to; steps++ {
			step := int(policy.Value)
			if policy.Type == autoscalingv2.PercentScalingPolicy {
				step = int(math.Ceil(float64(replicas) * float64(policy.Value) / 100))
			}
			replicas += max(1, step)
		}
		times = append(times, max(0, steps-1)*int(policy.PeriodSeconds))
	}
	window := int(ptr.Deref(rules.StabilizationWindowSeconds, 0))
	switch {
	case len(times) == 0:
		return window
	case ptr.Deref(rules.SelectPolicy, "") == autoscalingv2.MinChangePolicySelect:
		return window + slices.Max(times)
	}
	return window + slices.Min(times)
}
