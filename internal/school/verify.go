package school

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strconv"
	"sync"
	"time"

	"github.com/gofrs/flock"
	"golang.org/x/sync/errgroup"

	"github.com/podschool/podschool/cluster"
	"github.com/podschool/podschool/internal/examples"
)

// maxJobs keeps side-by-side clusters within the 128 inotify instances that Linux usually gives a user.
const maxJobs = 4

// A Verification says what to prove.
type Verification struct {
	Targets []string // ids of labs or chapters, or folders; none for the whole course
	Only    string   // a regular expression that picks cases by their names
	Cluster string
	Fresh   bool                       // forget what was proven of these labs before
	Ask     func(question string) bool // as in a Request
}

// A claim is a labs.Case or an examples.Case.
type claim interface {
	String() string
	Hash() string
	Prove(ctx context.Context, provider cluster.Provider, dir string) error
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
	targets, err := s.unpack(v.Targets, say)
	if err != nil {
		return err
	}
	cases, err := s.casesOf(targets)
	if err != nil {
		return err
	}
	only, err := regexp.Compile(v.Only)
	if err != nil {
		return mistakef("--only takes a regular expression: %v", err)
	}
	cases = slices.DeleteFunc(cases, func(c claim) bool { return !only.MatchString(c.String()) })
	if len(cases) == 0 {
		return mistakef("--only %q picks no case; they are called LAB/VARIANT/ANSWER, LAB/VARIANT/untouched, CHAPTER/examples or CHAPTER/questions/ID", v.Only)
	}
	chosen, err := s.chooseClusterAsking(ctx, v.Cluster, strictestPack(cases), v.Ask, say)
	if err != nil {
		return err
	}
	p := s.proverOn(chosen.provider)
	p.program, err = s.programDigest()
	if err != nil {
		return err
	}
	lock, err := p.begin(ctx)
	if err != nil {
		return err
	}
	defer lock.Close()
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

func (c *Course) casesOf(targets []string) (cases []claim, err error) {
	if len(targets) == 0 {
		for _, chapter := range c.Chapters {
			if chapter.Pack == "" {
				targets = append(append(targets, chapter.ID), chapter.Labs...)
			}
		}
	}
	for _, target := range targets {
		if chapter, err := c.Chapter(target); err == nil {
			for _, c := range examples.Cases(chapter) {
				cases = append(cases, c)
			}
			continue
		}
		lab, err := c.LabOrFolder(target)
		if err != nil {
			return nil, err
		}
		// A pack that an earlier release stored has not had its answers looked at.
		if err := lab.Validate(); err != nil {
			return nil, Mistake{err}
		}
		for _, c := range lab.Cases() {
			cases = append(cases, c)
		}
	}
	return cases, nil
}

type prover struct {
	provider cluster.Provider
	dir      string
	program  string // the digest that its receipts are filed under
}

// programDigest changes with all that decides a case apart from its own files: the grader, the cluster, and kind's node image.
func (s *School) programDigest() (string, error) {
	path, err := os.Executable()
	if err != nil {
		return "", err
	}
	program, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer program.Close()
	hash := sha256.New()
	if _, err := io.Copy(hash, program); err != nil {
		return "", err
	}
	fmt.Fprint(hash, s.kind.NodeImage)
	return fmt.Sprintf("%.8x", hash.Sum(nil)), nil
}

func (h *Home) proverOn(provider cluster.Provider) prover {
	return prover{provider: provider, dir: filepath.Join(h.state, "proofs", provider.Name())}
}

// begin returns the lock that the caller must close.
func (p prover) begin(ctx context.Context) (*flock.Flock, error) {
	if err := os.MkdirAll(p.dir, 0o700); err != nil {
		return nil, err
	}
	lock := flock.New(filepath.Join(p.dir, "lock"))
	if err := acquire(ctx, lock, mistakef("another verify is running on %s; wait for it to end", p.provider.Name())); err != nil {
		return nil, err
	}
	if err := p.sweep(ctx); err != nil {
		return nil, errors.Join(err, lock.Close())
	}
	return lock, nil
}

// receipt is a file that exists once this program has proven the case.
func (p prover) receipt(c claim) string {
	return filepath.Join(p.dir, "proven", p.program, c.String()+"."+c.Hash())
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

func (p prover) proveAll(ctx context.Context, cases []claim, done func(Proof)) error {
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

func (p prover) prove(ctx context.Context, c claim, dir string) Proof {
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
