package checkers

import (
	"testing"

	"github.com/podschool/podschool/content"
	"github.com/podschool/podschool/lessons"
)

func TestEveryCitedSectionExists(t *testing.T) {
	chapters, err := lessons.Load(content.Course)
	if err != nil {
		t.Fatal(err)
	}
	exists := map[string]bool{}
	for _, chapter := range chapters {
		for _, section := range chapter.Sections() {
			exists[chapter.ID+"/"+section.ID] = true
		}
	}
	for id, mechanism := range mechanisms {
		if mechanism.section != "" && !exists[mechanism.section] {
			t.Errorf("%s cites %s, which is not there", id, mechanism.section)
		}
	}
}
