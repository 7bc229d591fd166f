package labs

import (
	"fmt"
	"slices"

	"github.com/podschool/podschool/internal/tomlfile"
)

// A learner picks an incident's cause from a list of this length.
const (
	minSuspects = 4
	maxSuspects = 9
)

// Diagnosis is a variant's root cause, in a sentence. Only a lab that can be an interview's incident has any.
func (l *Lab) Diagnosis(variant string) string {
	v, _ := l.variant(variant)
	return v.Diagnosis
}

// Suspects are the plausible causes of the lab's symptom, in an order that says nothing of the variant.
func (l *Lab) Suspects() []string { return suspectsOf(l.decoys, l.variants) }

func suspectsOf(decoys []string, variants []variant) []string {
	suspects := slices.Clone(decoys)
	for _, v := range variants {
		if v.Diagnosis != "" {
			suspects = append(suspects, v.Diagnosis)
		}
	}
	slices.Sort(suspects)
	return slices.Compact(suspects)
}

func (m manifest) validateIncident(file *tomlfile.File) {
	suspects := len(suspectsOf(m.Decoys, m.Variants))
	if suspects == 0 {
		return
	}
	if len(m.Decoys) == 0 || suspects < minSuspects || suspects > maxSuspects {
		file.Reject("decoys", fmt.Sprintf("needs at least one, and from %d to %d with the diagnoses", minSuspects, maxSuspects))
	}
	for i, v := range m.Variants {
		at := fmt.Sprintf("variant.%d.diagnosis", i)
		file.Require(at, v.Diagnosis)
		if slices.Contains(m.Decoys, v.Diagnosis) {
			file.Reject(at, "is among the decoys too")
		}
	}
}
