package proof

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
	dir := t.TempDir()
	tries := 0
	remembered := func(program string) bool {
		p := Prover{dir: dir}
		p.program = program
		return p.prove(t.Context(), countedClaim{&tries}, t.TempDir()).Remembered
	}
	own, err := programDigest("")
	if err != nil {
		t.Fatal(err)
	}
	other, err := programDigest("another")
	if err != nil {
		t.Fatal(err)
	}
	if remembered(own) || !remembered(own) || remembered(other) || tries != 2 {
		t.Errorf("it was tried %d times", tries)
	}
}
