package lessons

import (
	"errors"
	"fmt"
	"regexp"
	"strings"

	"k8s.io/apimachinery/pkg/labels"
)

// A pod is a row of a selector question.
type pod struct {
	name   string
	labels labels.Set
	wanted bool
}

// Grade grades a typed answer by its meaning. The remark says in plain text what is wrong with it. An error means that
// the text is not a valid answer, and should be typed again.
func (q Question) Grade(typed string) (right bool, remark string, err error) {
	typed = strings.TrimSpace(typed)
	if q.Kind == Number {
		right, err = q.gradeNumber(typed)
		return right, "", err
	}
	remark, err = q.selectorMistakes(typed)
	return remark == "" && err == nil, remark, err
}

var wholeNumber = regexp.MustCompile(`^0*(\d+)\s*([\pL%]*)$`)

func (q Question) gradeNumber(typed string) (bool, error) {
	parts := wholeNumber.FindStringSubmatch(typed)
	if parts == nil || !strings.HasPrefix(strings.ToLower(q.unit), strings.ToLower(parts[2])) {
		return false, fmt.Errorf("type one whole number, in digits (%s)", q.unit)
	}
	return parts[1] == q.Answer, nil
}

// selectorFlag matches the part of a kubectl command line that comes before the selector.
var selectorFlag = regexp.MustCompile(`^(kubectl\s.*?\s)??(-l[\s=]*|--selector[\s=]+)`)

func (q Question) selectorMistakes(typed string) (string, error) {
	typed = strings.Trim(selectorFlag.ReplaceAllString(typed, ""), "'\"` ")
	if typed == "" {
		return "", errors.New("type a label selector, as you would after -l")
	}
	selector, err := labels.Parse(typed)
	if err != nil {
		return "Kubernetes refuses it: " + err.Error(), nil
	}
	var faults []string
	for _, pod := range q.pods {
		if picked := selector.Matches(pod.labels); picked && !pod.wanted {
			faults = append(faults, "also picks "+pod.name)
		} else if !picked && pod.wanted {
			faults = append(faults, "misses "+pod.name)
		}
	}
	if faults == nil {
		return "", nil
	}
	return "It " + strings.Join(faults, ", and ") + ".", nil
}
