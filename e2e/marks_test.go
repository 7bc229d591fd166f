package e2e

import (
	"os"
	"strings"
	"testing"
)

func TestTheManualsTermGivesAGradebook(t *testing.T) {
	t.Parallel()
	teacher := newLearner(t, "embedded")
	_, code := teacher.serve("127.0.0.1:0")
	roster := teacher.write("gradebook.csv", "Student,ID,SIS User ID,SIS Login ID,Section\n\"Roy, Ada\",501,u7001,aroy,K8s Monday\n\"Ward, Bob\",502,u7002,bward,K8s Tuesday\n")
	teacher.expect(teacher.run(0, "class", "roster", roster), "K8s Monday: 1 learner")
	teacher.expect(teacher.run(2, "class", "report", "--format", "canvas"), "no assignment has points")
	manual, err := os.ReadFile("../docs/marks.md")
	teacher.must(err)
	_, term, _ := strings.Cut(string(manual), "## A term of twelve weeks")
	var list string
	for line := range strings.Lines(term) {
		if command, isCommand := strings.CutPrefix(line, "podschool "); isCommand {
			list = teacher.run(0, strings.Fields(command)...)
		}
	}
	teacher.expect(list, "10 points; late work loses 10% a day; opens", "30 points; opens")
	teacher.expect(teacher.run(0, "class", "assign", "platforms", "--points", "2.5", "--group", "monday", "--due", "1h"), "for K8s Monday: due")
	teacher.expect(teacher.run(0, "class", "extend", "1", "triage", "--by", "2d"), "has extra time", "triage: due")

	ada := newLearner(t, "embedded")
	status := ada.run(0, "class", "join", code, "--yes", "--name", "Ada Roy")
	ada.expect(status, "podschool start triage", "10 points")
	if strings.Contains(status, "service-selector") {
		t.Errorf("the second week is open already:\n%s", status)
	}
	ada.run(0, "read", "platforms")
	ada.expect(ada.run(0, "class", "status"), "You have 2.5 of 2.5 points so far, graded on your laptop.")
	teacher.expect(teacher.run(0, "class", "report", "--format", "canvas"), `"Roy, Ada",501,u7001,aroy,K8s Monday,`, `,2.5 "Ward, Bob"`, ",EX")
}
