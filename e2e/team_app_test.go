package e2e

import (
	"os"
	"path/filepath"
	"testing"
)

// addTeamApp makes the pack payments from a chart that has each kind of probe, and adds it.
func (l learner) addTeamApp() {
	chart := filepath.Join(l.dir, "chart")
	l.must(os.CopyFS(chart, os.DirFS("testdata/team-chart")))
	values := l.write("prod.yaml", "password: OurRealOne\n")
	l.expect(l.run(0, "pack", "new", "payments", "--from", chart, "--values", values), "3 workloads and 2 calls", "Secret database: the key url", "scaled down")
	l.expect(l.run(0, "pack", "add", "payments"), "1 chapter, 1 lab")
}

// loseTheDatabase shows that a stand-in fails when something two calls away is gone.
func (l learner) loseTheDatabase() {
	l.run(0, "playground", "--app", "payments.app", "--detach")
	const request = "-n payments exec deployment/payments-portal -c portal -- curl -s portal"
	l.awaitOutput(request, "payments-portal is served")
	l.kubectl("-n payments scale statefulset database --replicas=0")
	l.awaitOutput(request, "upstream error")
	l.awaitOutput("-n payments logs deployment/ledger", "error:", "database")
}

func TestATeamsAppFailsWithItsDependency(t *testing.T) {
	t.Parallel()
	l := newLearner(t, "embedded")
	l.addTeamApp()
	l.expect(l.run(0, "read", "payments.tour"), "└─▶ ledger", "pay.example.com")
	l.loseTheDatabase()
}

func TestAClassGetsAnIncidentInATeamsApp(t *testing.T) {
	t.Parallel()
	teacher := newLearner(t, "embedded")
	teacher.addTeamApp()
	_, code := teacher.serve(teacher.stableAddress())
	teacher.expect(teacher.run(2, "class", "assign", "incident", "--app", "payments.app", "--topics", "jobs"), "no fault fits")
	teacher.run(0, "class", "assign", "incident", "--app", "payments.app", "--level", "1", "--seed", "1", "--topics", "labels")

	const id = "incident-1-1+payments.app+labels"
	l := newLearner(t, "embedded")
	l.expect(l.run(0, "class", "join", code, "--yes", "--name", "Ada"), id)
	l.expect(l.run(0, "start", id), "pay.example.com")
	l.expect(l.run(1, "check"), "release-track")
	l.kubectl(`-n payments patch service portal ledger database -p {"spec":{"selector":{"release-track":null}}}`)
	l.run(0, "check")
	l.run(0, "class", "status")
	teacher.expect(teacher.run(0, "class", "report"), id+",done")
}
