package school

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"strconv"
	"sync"
	"time"

	"github.com/gofrs/flock"
	"golang.org/x/sync/errgroup"

	"github.com/podschool/podschool/cluster"
	"github.com/podschool/podschool/labs"
)

// maxJobs keeps side-by-side clusters within the 128 inotify instances that Linux usually gives a user.
const maxJobs = 4

// A Verification says what to prove.
type Verification struct {
	Targets []string // ids of labs, or folders; none for the whole course
	Cluster string
	Fresh   bool // forget what was proven of these labs before
}

// A Proof is the outcome of one case.
type Proof struct {
	Case       string
	Remembered bool
	Took       time.Duration
	Err        error
}

// Verify proves labs, each case on a fresh cluster, and tells done of one outcome
// at a time. Its clusters are apart from the running lab's.
func (s *School) Verify(ctx context.Context, v Verification, say func(string), done func(Proof)) error {
	cases, err := s.casesOf(v.Targets)
	if err != nil {
		return err
	}
	provider, _, err := s.pickCluster(ctx, v.Cluster, say)
	if err != nil {
		return err
	}
	p := prover{provider, filepath.Join(s.state, "proofs", provider.Name())}
	if err := os.MkdirAll(p.dir, 0o700); err != nil {
		return err
	}
	lock := flock.New(filepath.Join(p.dir, "lock"))
	if err := acquire(ctx, lock, mistakef("another verify is running on %s; wait for it to end", provider.Name())); err != nil {
		return err
	}
	defer lock.Close()
	if err := p.sweep(ctx); err != nil {
		return err
	}
	// All are forgotten before any is tried, so that a resumed run holds no older proof.
	for _, c := range cases {
		if v.Fresh {
			err = errors.Join(err, os.RemoveAll(p.receipt(c)))
		}
	}
	if err != nil {
		return err
	}
	return p.proveAll(ctx, cases, done)
}

func (c *Course) casesOf(targets []string) (cases []labs.Case, err error) {
	chosen := c.Labs
	if len(targets) > 0 {
		chosen = make([]*labs.Lab, len(targets))
	}
	for i, target := range targets {
		if chosen[i], err = c.LabOrFolder(target); err != nil {
			return nil, err
		}
	}
	for _, lab := range chosen {
		cases = append(cases, lab.Cases()...)
	}
	return cases, nil
}

type prover struct {
	provider cluster.Provider
	dir      string
}

// receipt is a file that exists once the case is proven.
func (p prover) receipt(c labs.Case) string {
	return filepath.Join(p.dir, "proven", c.String()+"."+c.Hash())
}

// sweep removes the clusters of a run that was killed.
func (p prover) sweep(ctx context.Context) error {
	left, _ := os.ReadDir(filepath.Join(p.dir, "clusters")) // There is no such folder before the first run.
	var err error
	for _, entry := range left {
		err = errors.Join(err, p.provider.Delete(ctx, filepath.Join(p.dir, "clusters", entry.Name())))
	}
	return err
}

func (p prover) proveAll(ctx context.Context, cases []labs.Case, done func(Proof)) error {
	var jobs errgroup.Group
	jobs.SetLimit(min(runtime.GOMAXPROCS(0), maxJobs))
	var oneAtATime sync.Mutex
	for i, c := range cases {
		jobs.Go(func() error {
			if ctx.Err() != nil {
				return context.Cause(ctx)
			}
			proof := p.prove(ctx, c, filepath.Join(p.dir, "clusters", strconv.Itoa(i)))
			if ctx.Err() != nil {
				return context.Cause(ctx)
			}
			oneAtATime.Lock()
			defer oneAtATime.Unlock()
			done(proof)
			return nil
		})
	}
	return jobs.Wait()
}

func (p prover) prove(ctx context.Context, c labs.Case, dir string) Proof {
	receipt := p.receipt(c)
	if _, err := os.Stat(receipt); err == nil {
		return Proof{Case: c.String(), Remembered: true}
	}
	began := time.Now()
	err := c.Prove(ctx, p.provider, dir)
	if err == nil {
		err = errors.Join(os.MkdirAll(filepath.Dir(receipt), 0o700), os.WriteFile(receipt, nil, 0o600))
	}
	return Proof{Case: c.String(), Took: time.Since(began), Err: err}
}
