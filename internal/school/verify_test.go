package school

import (
	"context"
	"testing"

	"github.com/podschool/podschool/cluster"
)

// countedClaim holds, and counts how often it was tried.
type countedClaim struct{ tries *int }

func (countedClaim) String() string { return "lab/variant/untouched" }
func (countedClaim) Hash() string   { return "files" }
func (c countedClaim) Prove(context.Context, cluster.Provider, string) error {
	*c.tries++
	return nil
}

func TestAProofIsRememberedOnlyByTheProgramThatMadeIt(t *testing.T) {
	s := openSchool(t)
	tries := 0
	remembered := func(program string) bool {
		p := s.proverOn(s.embedded)
		p.program = program
		return p.prove(t.Context(), countedClaim{&tries}, t.TempDir()).Remembered
	}
	own, err := s.programDigest()
	must(t, err)
	s.kind.NodeImage = "another"
	other, err := s.programDigest()
	must(t, err)
	if remembered(own) || !remembered(own) || remembered(other) || tries != 2 {
		t.Errorf("it was tried %d times", tries)
	}
}
