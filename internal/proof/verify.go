// Package proof is `podschool verify`: it shows that labs grade rightly, and that chapters' examples run.
package proof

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

	"golang.org/x/sync/errgroup"

	"github.com/podschool/podschool/cluster"
	"github.com/podschool/podschool/internal/course"
	"github.com/podschool/podschool/internal/examples"
	"github.com/podschool/podschool/internal/lockfile"
	"github.com/podschool/podschool/internal/usererr"
)

// maxJobs keeps side-by-side clusters within the 128 inotify instances that Linux usually gives a user.
const maxJobs = 4

// A Claim is a labs.Case or an examples.Case.
type Claim interface {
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

// Select lists the cases of the targets, which are ids of labs or chapters, or folders; none for the whole course.
// The regular expression only picks among them by their names.
func Select(c *course.Course, targets []string, only string, say func(string)) ([]Claim, error) {
	targets, err := unpack(c, targets, say)
	if err != nil {
		return nil, err
	}
	cases, err := casesOf(c, targets)
	if err != nil {
		return nil, err
	}
	pattern, err := regexp.Compile(only)
	if err != nil {
		return nil, usererr.Errorf("--only takes a regular expression: %v", err)
	}
	cases = slices.DeleteFunc(cases, func(c Claim) bool { return !pattern.MatchString(c.String()) })
	if len(cases) == 0 {
		return nil, usererr.Errorf("--only %q picks no case; they are called LAB/VARIANT/ANSWER, LAB/VARIANT/untouched, CHAPTER/examples or CHAPTER/questions/ID", only)
	}
	return cases, nil
}

// Options say how to prove.
type Options struct {
	Fresh     bool   // forget what was proven of these cases before
	NodeImage string // kind's, as configured
}

// Verify proves each case on a fresh cluster, and tells done of one outcome
// at a time. Its clusters are apart from the running lab's.
func (p Prover) Verify(ctx context.Context, cases []Claim, options Options, done func(Proof)) error {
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
	// All are forgotten before any is tried, so that a resumed run holds no older proof.
	for _, c := range cases {
		if options.Fresh {
			err = errors.Join(err, os.RemoveAll(p.receipt(c)))
		}
	}
	if err != nil {
		return err
	}
	return p.proveAll(ctx, cases, done)
}

func casesOf(c *course.Course, targets []string) (cases []Claim, err error) {
	if len(targets) == 0 {
		for _, chapter := range c.Chapters() {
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
			return nil, usererr.Wrap(err)
		}
		for _, c := range lab.Cases() {
			cases = append(cases, c)
		}
	}
	return cases, nil
}

// A Prover proves cases on one provider.
type Prover struct {
	provider cluster.Provider
	dir      string
	program  string // the digest that its receipts are filed under
}

// programDigest changes with all that decides a case apart from its own files: the grader, the cluster, and kind's node image.
func programDigest(nodeImage string) (string, error) {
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
	fmt.Fprint(hash, nodeImage)
	return fmt.Sprintf("%.8x", hash.Sum(nil)), nil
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

func (p Prover) proveAll(ctx context.Context, cases []Claim, done func(Proof)) error {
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

func (p Prover) prove(ctx context.Context, c Claim, dir string) Proof {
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
