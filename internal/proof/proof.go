// Package proof is `podschool verify`: it shows that labs grade rightly, and that chapters' examples run.
package proof

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"os"
	"path"
	"path/filepath"
	"slices"
	"time"

	"github.com/podschool/podschool/cluster"
	"github.com/podschool/podschool/internal/lockfile"
	"github.com/podschool/podschool/internal/usererr"
	"github.com/podschool/podschool/labs"
)

// A Claim is a labs.Case, an examples.Case, an incident.Case, a task.Case or an examCase.
type Claim interface {
	String() string
	Hash() string
	Duration() time.Duration // a rough estimate
	Prove(ctx context.Context, provider cluster.Provider, dir string) error
}

// An Outcome is what came of one case.
type Outcome struct {
	Case       string
	Remembered bool
	LeftOut    bool // it did not fit into the time limit
	Skipped    bool // it needs real nodes, which this cluster lacks
	Took       time.Duration
	Err        error

	CasesLeft int
	TimeLeft  time.Duration // 0 until there is enough to go by
}

// Options say how to prove.
type Options struct {
	Fresh     bool          // forget what was proven of these cases before
	Harmless  bool          // add harmless acts to the first right answer of each variant
	Seed      uint64        // decides those acts and, unless it is 0, the order of the cases
	TimeLimit time.Duration // no case starts that would end after it; 0 for none
	Jobs      int           // how many clusters to run at once; 0 goes by the free CPU and memory
	NodeImage string        // kind's, as configured
}

// A Prover proves cases on one provider.
type Prover struct {
	provider cluster.Provider
	dir      string
	program  string // the digest that its receipts are filed under
}

// NewProver keeps its clusters and its receipts below dir.
func NewProver(provider cluster.Provider, dir string) Prover {
	return Prover{provider: provider, dir: filepath.Join(dir, provider.Name())}
}

// Begin removes the clusters of a run that was killed, and returns the lock that the caller must close.
func (p Prover) Begin(ctx context.Context) (io.Closer, error) {
	if err := os.MkdirAll(p.dir, 0o700); err != nil {
		return nil, err
	}
	busy := usererr.Errorf("another verify is running on %s; wait for it to end", p.provider.Name())
	lock, err := lockfile.Acquire(ctx, filepath.Join(p.dir, "lock"), busy)
	if err != nil {
		return nil, err
	}
	if err := p.sweep(ctx); err != nil {
		return nil, errors.Join(err, lock.Close())
	}
	return lock, nil
}

// receipt is a file that exists once this program has proven the case.
func (p Prover) receipt(c Claim) string {
	return filepath.Join(p.dir, "proven", p.program, c.String()+"."+c.Hash())
}

// sweep removes the clusters of a run that was killed.
func (p Prover) sweep(ctx context.Context) error {
	left, _ := os.ReadDir(filepath.Join(p.dir, "clusters")) // There is no such folder before the first run.
	var err error
	for _, entry := range left {
		err = errors.Join(err, p.provider.Delete(ctx, filepath.Join(p.dir, "clusters", entry.Name())))
	}
	return err
}

// Verify proves each case on a fresh cluster, and tells done of one outcome at a time.
// Its clusters are apart from the running lab's.
func (p Prover) Verify(ctx context.Context, cases []Claim, options Options, done func(Outcome)) error {
	var err error
	p.program, err = programDigest(options.NodeImage)
	if err != nil {
		return err
	}
	lock, err := p.Begin(ctx)
	if err != nil {
		return err
	}
	defer lock.Close()
	if options.Harmless {
		cases = withHarmlessActs(cases, options.Seed)
	}
	var open []Claim
	for _, c := range cases {
		if needs, ok := c.(interface{ NeedsRealNodes() bool }); ok && needs.NeedsRealNodes() && p.provider.Name() != "kind" {
			done(Outcome{Case: c.String(), Skipped: true})
			continue
		}
		// All are forgotten before any is tried, so that a resumed run holds no older proof.
		if options.Fresh {
			if err := os.RemoveAll(p.receipt(c)); err != nil {
				return err
			}
		}
		if _, err := os.Stat(p.receipt(c)); err == nil {
			done(Outcome{Case: c.String(), Remembered: true})
		} else {
			open = append(open, c)
		}
	}
	newRun(p, open, options, done).proveAll(ctx)
	return context.Cause(ctx)
}

func withHarmlessActs(cases []Claim, seed uint64) []Claim {
	cases = slices.Clone(cases)
	hasActs := map[string]bool{} // by LAB/VARIANT
	for i, c := range cases {
		labCase, ok := c.(labs.Case)
		variant := path.Dir(c.String())
		if ok && labCase.IsRightAnswer() && !hasActs[variant] {
			cases[i] = labCase.WithHarmlessActs(seed)
			hasActs[variant] = true
		}
	}
	return cases
}

func (p Prover) remember(c Claim) error {
	if err := os.MkdirAll(filepath.Dir(p.receipt(c)), 0o700); err != nil {
		return err
	}
	return os.WriteFile(p.receipt(c), nil, 0o600)
}

// programDigest changes with all that decides a case apart from its own files: the grader, the cluster, and kind's node image.
func programDigest(nodeImage string) (string, error) {
	executable, err := os.Executable()
	if err != nil {
		return "", err
	}
	program, err := os.Open(executable)
	if err != nil {
		return "", err
	}
	defer program.Close()
	hash := sha256.New()
	if _, err := io.Copy(hash, program); err != nil {
		return "", err
	}
	fmt.Fprint(hash, nodeImage)
	return fmt.Sprintf("%.8x", hash.Sum(nil)), nil
}
