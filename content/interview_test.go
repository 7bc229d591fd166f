package content_test

import (
	"slices"
	"testing"

	"github.com/podschool/podschool/lessons"
)

func TestTheBankCoversEveryChapter(t *testing.T) {
	kinds := map[lessons.Kind]int{}
	all := 0
	for _, chapter := range loadCourse(t).Chapters() {
		for _, question := range chapter.Bank() {
			kinds[question.Kind]++
			all++
			if question.Section == "" {
				t.Errorf("%s/%s has no section", chapter.ID, question.ID)
			}
		}
		if !slices.ContainsFunc(chapter.Interview, func(q lessons.Question) bool { return q.Follows != "" }) {
			t.Errorf("%s has no spoken question with a follow-up", chapter.ID)
		}
	}
	t.Logf("%d questions, by kind %v", all, kinds)
	if all < 200 || len(kinds) != 5 {
		t.Error("that is too few")
	}
}

func TestTheLongestSuspectIsSeldomTheCause(t *testing.T) {
	var variants, longest int
	for _, lab := range everyLab(t) {
		for _, variant := range lab.Variants() {
			if cause := lab.Diagnosis(variant); cause != "" {
				variants++
				if cause == slices.MaxFunc(lab.Suspects(), func(a, b string) int { return len(a) - len(b) }) {
					longest++
				}
			}
		}
	}
	t.Logf("it is in %d of %d variants", longest, variants)
	if 3*longest >= variants {
		t.Error("that is too often")
	}
}
