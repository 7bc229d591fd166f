package deploy

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/validation"
)

// This file reads the flags that say where the pods run, and with what.

func amounts(cpu, memory string) corev1.ResourceList {
	return corev1.ResourceList{corev1.ResourceCPU: resource.MustParse(cpu), corev1.ResourceMemory: resource.MustParse(memory)}
}

var (
	// A seat's amounts are those of its two containers together.
	usualSeat    = corev1.ResourceRequirements{Requests: amounts("200m", "640Mi"), Limits: amounts("2", "1536Mi")}
	smallestSeat = corev1.ResourceRequirements{Requests: amounts("50m", "256Mi"), Limits: amounts("1", "1Gi")}
	usualShell   = corev1.ResourceRequirements{Requests: amounts("10m", "64Mi"), Limits: amounts("500m", "256Mi")}
)

// parseAmounts reads cpu=1,memory=2Gi, of which either may be left out.
func parseAmounts(flag, text string, usual, least corev1.ResourceList) (corev1.ResourceList, error) {
	list := usual.DeepCopy()
	for _, pair := range strings.FieldsFunc(text, isComma) {
		key, value, _ := strings.Cut(pair, "=")
		name := corev1.ResourceName(strings.ToLower(strings.TrimSpace(key)))
		amount, err := resource.ParseQuantity(strings.TrimSpace(value))
		if _, known := least[name]; !known || err != nil || amount.Cmp(least[name]) < 0 || amount.AsApproximateFloat64() > 1000*least.Name(name, "").AsApproximateFloat64() {
			return usual, fmt.Errorf("--%s takes cpu=AMOUNT,memory=AMOUNT, from cpu=%s and memory=%s to 1,000 times those", flag, least.Cpu(), least.Memory())
		}
		list[name] = amount
	}
	return list, nil
}

func isComma(r rune) bool { return r == ',' }

// seatTotal has the usual amounts along with an error.
func (p Plan) seatTotal() (corev1.ResourceRequirements, error) {
	requests, requestsErr := parseAmounts("seat-requests", p.SeatRequests, usualSeat.Requests, smallestSeat.Requests)
	limits, limitsErr := parseAmounts("seat-limits", p.SeatLimits, usualSeat.Limits, smallestSeat.Limits)
	total := corev1.ResourceRequirements{Requests: requests, Limits: limits}
	for name, request := range requests {
		if limit := limits[name]; request.Cmp(limit) > 0 && limitsErr == nil {
			limitsErr = fmt.Errorf("--seat-limits must be at least --seat-requests, and its %s is %s", name, &limit)
		}
	}
	return total, cmp.Or(requestsErr, limitsErr)
}

func minus(a, b resource.Quantity) resource.Quantity {
	difference := a.DeepCopy()
	difference.Sub(b)
	return difference
}

// containerResources divides a seat's. What would be above the first container's limit is requested by the shell.
func (p Plan) containerResources() (seat, shell corev1.ResourceRequirements) {
	total, _ := p.seatTotal() // The plan is validated.
	seat = *total.DeepCopy()
	shell = *usualShell.DeepCopy()
	for name := range total.Limits {
		seat.Limits[name] = minus(total.Limits[name], shell.Limits[name])
		request := minus(total.Requests[name], shell.Requests[name])
		if request.Cmp(seat.Limits[name]) > 0 {
			request = seat.Limits[name]
		}
		seat.Requests[name] = request
		shell.Requests[name] = minus(total.Requests[name], request)
	}
	return seat, shell
}

// placement has only the fields that the plan sets.
func (p Plan) placement() (corev1.PodSpec, error) {
	var pod corev1.PodSpec
	if p.PullSecret != "" {
		if len(validation.IsDNS1123Subdomain(p.PullSecret)) > 0 {
			return pod, errors.New("--pull-secret takes the name of a Secret in the class's namespace")
		}
		pod.ImagePullSecrets = []corev1.LocalObjectReference{{Name: p.PullSecret}}
	}
	var err error
	pod.NodeSelector, err = labels.ConvertSelectorToLabelsMap(strings.Join(p.NodeSelector, ","))
	if err != nil {
		return pod, errors.New("--node-selector takes labels of nodes, such as pool=training")
	}
	for _, text := range p.Tolerations {
		toleration, ok := parseToleration(text)
		if !ok {
			return pod, errors.New("--toleration takes a taint as KEY[=VALUE][:EFFECT], such as pool=training:NoSchedule")
		}
		pod.Tolerations = append(pod.Tolerations, toleration)
	}
	return pod, nil
}

func parseToleration(text string) (toleration corev1.Toleration, ok bool) {
	pair, effect, _ := strings.Cut(strings.TrimSpace(text), ":")
	key, value, hasValue := strings.Cut(pair, "=")
	toleration = corev1.Toleration{Key: key, Operator: corev1.TolerationOpExists}
	if hasValue {
		toleration.Operator = corev1.TolerationOpEqual
		toleration.Value = value
	}
	effects := []corev1.TaintEffect{"", corev1.TaintEffectNoSchedule, corev1.TaintEffectPreferNoSchedule, corev1.TaintEffectNoExecute}
	at := slices.IndexFunc(effects, func(known corev1.TaintEffect) bool { return strings.EqualFold(string(known), effect) })
	if at < 0 {
		return toleration, false
	}
	toleration.Effect = effects[at]
	return toleration, len(validation.IsQualifiedName(key))+len(validation.IsValidLabelValue(value)) == 0
}

func (p Plan) serviceAnnotations() (map[string]string, error) {
	annotations := map[string]string{}
	for _, text := range p.ServiceAnnotations {
		key, value, hasValue := strings.Cut(text, "=")
		if !hasValue || len(validation.IsQualifiedName(strings.ToLower(key))) > 0 {
			return nil, errors.New("--service-annotation takes KEY=VALUE, such as networking.gke.io/load-balancer-type=Internal")
		}
		annotations[key] = value
	}
	return annotations, nil
}
