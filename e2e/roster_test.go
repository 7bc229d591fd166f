package e2e

import (
	"strings"
	"testing"
)

func TestARosterFromOneExportAndThenAnother(t *testing.T) {
	t.Parallel()
	teacher := newLearner(t, "embedded")
	_, code := teacher.serve("127.0.0.1:0")
	gradebook := teacher.write("gradebook.csv", `Student,ID,SIS User ID,SIS Login ID,Quiz (7)
    Points Possible,,,,10.00
"Bąk, Søren",501,u7001,sbak,
"Li, Wei",502,u7002,wli,
"Li, Wei",503,u7003,wli2,
"Ward, Bob",504,u7004,bward,
"Student, Test",599,,5e1f,
`)
	teacher.expect(teacher.run(0, "class", "roster", gradebook), "4 learners: 4 added, 0 kept, 0 dropped", `"Points Possible" is no learner`, "501, u7001, sbak")
	teacher.run(0, "class", "assign", "labels", "--text-only")

	soren := newLearner(t, "embedded")
	wei := newLearner(t, "embedded")
	soren.expect(soren.run(2, "class", "join", code, "--yes", "--name", "Soren Bak", "--id", "u7002"), "not one learner's", "with --id")
	soren.expect(soren.run(2, "class", "join", code, "--yes", "--id", "u7002"), "give your name too, with --name")
	soren.expect(soren.run(0, "class", "join", code, "--yes", "--name", "Soren Bak", "--id", "u7001"), "you are Bąk, Søren")
	soren.run(0, "read", "labels")
	soren.run(0, "class", "status")
	screen := wei.open(100, 40, "class", "join", code, "--yes")
	screen.press("", "Your name:")
	screen.press("Wei Li"+enter, "more than once", "student number:")
	screen.press("wli2"+enter, "you are Li, Wei")

	participants := teacher.write("participants.csv", "Etunimi,Sukunimi,Sähköposti\nSøren,Bąk,soren@example.com\nWei,Li,wli@example.com\nWei,Li,wli2@example.com\nAda,Roy,ada@example.com\n")
	teacher.expect(teacher.run(2, "class", "roster", participants), "2 Sukunimi", "--name-column")
	out := teacher.run(0, "class", "roster", participants, "--name-column", "Etunimi,2")
	teacher.expect(out, "1 added, 3 kept, 1 dropped")
	_, dropped, _ := strings.Cut(out, "Dropped:")
	teacher.expect(dropped, "Ward, Bob")
	teacher.expect(teacher.run(0, "class", "report"), "Søren Bąk,soren@example.com,true,labels,done", "Wei Li,wli2@example.com,true", "Wei Li,wli@example.com,false")
}
