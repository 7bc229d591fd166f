package school

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/podschool/podschool/cluster"
	"github.com/podschool/podschool/content"
)

// failing is a provider whose clusters get as far as their folder.
type failing struct{ cluster.Provider }

func (failing) Name() string                                { return "embedded" }
func (failing) Prepare(context.Context, func(string)) error { return nil }
func (failing) Delete(_ context.Context, dir string) error  { return os.RemoveAll(dir) }
func (failing) Create(_ context.Context, spec cluster.Spec) error {
	return errors.Join(os.MkdirAll(spec.Dir, 0o700), errors.New("out of luck"))
}

func quiet(string) {}

func openSchool(t *testing.T) *School {
	t.Helper()
	t.Setenv(homeVariable, t.TempDir())
	t.Setenv("PODSCHOOL_CLUSTER", "embedded")
	home, homeErr := OpenHome(failing{})
	course, err := LoadCourse(content.Course)
	if err := errors.Join(homeErr, err); err != nil {
		t.Fatal(err)
	}
	s, err := home.Open(t.Context(), course)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { s.Close() })
	return s
}

func TestAFailedStartLeavesNothing(t *testing.T) {
	s := openSchool(t)
	lab, err := s.Lab("first-deployment")
	if err != nil {
		t.Fatal(err)
	}
	if err := s.Start(t.Context(), Request{Lab: lab}, quiet); err == nil || !strings.Contains(err.Error(), "out of luck") {
		t.Fatalf("got %v", err)
	}
	if _, err := os.Stat(s.labPath("")); err == nil {
		t.Error("the lab's folder is left")
	}
	if attempts, err := s.progress.Attempts(t.Context()); len(attempts) > 0 || err != nil {
		t.Errorf("it counts as an attempt: %v, %v", attempts, err)
	}
}

func TestAFailedResetCanBeTriedAgain(t *testing.T) {
	s := openSchool(t)
	if err := s.writeRecord(record{Lab: "triage", Variant: "crash", Cluster: "embedded", Attempt: 1, Ready: true}); err != nil {
		t.Fatal(err)
	}
	for range 2 {
		if err := s.Reset(t.Context(), quiet); err == nil || !strings.Contains(err.Error(), "out of luck") {
			t.Fatalf("got %v", err)
		}
	}
}

func TestALabOutlivesTheLossOfItsAttempt(t *testing.T) {
	s := openSchool(t)
	other, err := s.progress.Begin(t.Context(), "stuck-namespace", "configmap-finalizer", "embedded")
	if err := errors.Join(err, s.writeRecord(record{Lab: "triage", Variant: "crash", Cluster: "embedded", Attempt: other, Ready: true})); err != nil {
		t.Fatal(err)
	}
	for range 2 {
		r, _, err := s.graded(t.Context())
		attempts, _ := s.progress.Attempts(t.Context())
		if err != nil || len(attempts) != 2 || attempts[1].ID != r.Attempt || attempts[1].Lab != "triage" {
			t.Fatalf("the attempt is %d, of %+v: %v", r.Attempt, attempts, err)
		}
	}
}

func TestStopClearsADamagedRecord(t *testing.T) {
	s := openSchool(t)
	if err := errors.Join(os.MkdirAll(s.labPath(""), 0o700), os.WriteFile(s.labPath(recordName), []byte("{"), 0o600)); err != nil {
		t.Fatal(err)
	}
	if _, err := s.Status(t.Context()); err == nil || !strings.Contains(err.Error(), "podschool stop") {
		t.Errorf("status: %v", err)
	}
	if stopped, err := s.Stop(t.Context(), quiet); !stopped || err != nil {
		t.Errorf("stop: %v, %v", stopped, err)
	}
	if status, err := s.Status(t.Context()); status.State != None {
		t.Errorf("afterwards: %v, %v", status, err)
	}
}

func TestTheVariantIsByNameThenSeedThenLeastTried(t *testing.T) {
	s := openSchool(t)
	lab, err := s.Lab("stuck-namespace")
	if err != nil {
		t.Fatal(err)
	}
	names := lab.Variants()
	for _, name := range names[1:] {
		if _, err := s.progress.Begin(t.Context(), lab.ID, name, "embedded"); err != nil {
			t.Fatal(err)
		}
	}
	for _, c := range []struct {
		request Request
		want    string
	}{
		{Request{Lab: lab}, names[0]},
		{Request{Lab: lab, Variant: names[1]}, names[1]},
		{Request{Lab: lab, Seed: new(uint64(len(names) + 1))}, names[1]},
	} {
		if got, err := s.pickVariant(t.Context(), c.request); got != c.want {
			t.Errorf("%+v: got %q, %v", c.request, got, err)
		}
	}
}

func TestConfig(t *testing.T) {
	dir := t.TempDir()
	read := func(text, environment string) (config, error) {
		t.Setenv("PODSCHOOL_CLUSTER", environment)
		if err := os.WriteFile(filepath.Join(dir, configName), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		return readConfig(dir)
	}
	for _, c := range []struct{ text, environment, want string }{
		{"", "", "auto"}, {"\ufeffCluster = 'Kind'\r\n", "", "kind"}, {"cluster = 'kind'", "embedded", "embedded"},
	} {
		if got, err := read(c.text, c.environment); got.Cluster != c.want {
			t.Errorf("%+v: got %+v, %v", c, got, err)
		}
	}
	for _, c := range []struct{ text, environment, want string }{
		{"\ncluster = 'knid'", "", `config.toml:2: cluster: there is no cluster "knid"; did you mean "kind"?`},
		{"node-image = 'a'", "", "config.toml:1: node-image: no such key"},
		{"", "docker", "PODSCHOOL_CLUSTER: there is no cluster"},
	} {
		if _, err := read(c.text, c.environment); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%+v: got %v", c, err)
		}
	}
}
