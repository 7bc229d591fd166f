package roster

import (
	"fmt"
	"strings"
	"testing"
)

func enrolments(t *testing.T, text string, o Options) string {
	file, err := parse([]byte(text), o)
	if err != nil {
		t.Fatal(err)
	}
	var all []string
	for _, learner := range file.Learners {
		a := learner.Account
		all = append(all, fmt.Sprintf("%s/%s/%s/%s %s", a.CanvasID, a.Number, a.Login, a.Email, strings.Join(learner.Groups, "+")))
	}
	return strings.Join(all, "; ")
}

func TestEachExportGivesItsAccountsAndGroups(t *testing.T) {
	for name, want := range map[string]string{
		"Canvas gradebook": "501/u7001/alove/ Mon; 502//jnunez/ Mon",
		"Canvas class roster, with a learner in two sections": "501/u7001//ada@example.com Mon+Tue",
		"Canvas groups":            "501/u7001/alove/ Mon",
		"Moodle grades":            "/0070010//ada@example.com ; ///j@example.com ",
		"Moodle grading worksheet": "///ada@example.com ",
		"Moodle in Spanish":        "/33//j@example.com A",
		"Blackboard":               "/7001/alove/ ",
	} {
		if got := enrolments(t, exports[name].text, Options{}); got != want {
			t.Errorf("%s: got %q, want %q", name, got, want)
		}
	}
}

func TestACellIsAListOfGroupsOnlyIfItNamesOneThatIsKnown(t *testing.T) {
	text := `Name,ID,Room,Groups
Ada Roy,1,North,Design and Build
Bob Ward,2,North,Ops
Cy Berg,3,South,"Design and Build, Night, and Ops"
Di Holm,4,South,"Night and Ops"
Ed Lund,5,,No groups`
	want := "/1// Design and Build; /2// Ops; /3// Design and Build+Night+Ops; /4// Night+Ops; /5// "
	if got := enrolments(t, text, Options{}); got != want {
		t.Errorf("got %q", got)
	}
	if got := enrolments(t, text, Options{GroupColumn: "room"}); got != "/1// North; /2// North; /3// South; /4// South; /5// " {
		t.Errorf("by another column, got %q", got)
	}
}
