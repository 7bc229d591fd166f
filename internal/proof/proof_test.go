package proof

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/podschool/podschool/cluster"
	"github.com/podschool/podschool/content"
	"github.com/podschool/podschool/internal/course"
	"github.com/podschool/podschool/internal/property"
)

// A namedProvider is enough for claims that start no cluster.
type namedProvider struct{ cluster.Provider }

func (namedProvider) Name() string { return "embedded" }

type fakeClaim struct {
	name     string
	duration time.Duration
	prove    func(context.Context) error
}

func (c fakeClaim) String() string          { return "lab/variant/" + c.name }
func (c fakeClaim) Hash() string            { return "files" }
func (c fakeClaim) Duration() time.Duration { return c.duration }

func (c fakeClaim) Prove(ctx context.Context, _ cluster.Provider, _ string) error {
	if c.prove == nil {
		return nil
	}
	return c.prove(ctx)
}

// verify returns what came of each case, in the order of their names.
func verify(ctx context.Context, p Prover, options Options, cases ...Claim) (string, error) {
	var outcomes []string
	err := p.Verify(ctx, cases, options, func(o Outcome) {
		result := "proven"
		switch {
		case o.Remembered:
			result = "remembered"
		case o.LeftOut:
			result = "left-out"
		case o.Err != nil:
			result = "failed"
		}
		outcomes = append(outcomes, o.Case[len("lab/variant/"):]+":"+result)
	})
	slices.Sort(outcomes)
	return fmt.Sprint(outcomes), err
}

func expect(t *testing.T, p Prover, options Options, want string, cases ...Claim) {
	t.Helper()
	got, err := verify(t.Context(), p, options, cases...)
	if err != nil || got != want {
		t.Errorf("got %s, %v; want %s", got, err, want)
	}
}

func TestAProofIsRememberedOnlyByTheProgramThatMadeIt(t *testing.T) {
	t.Parallel()
	p := NewProver(namedProvider{}, t.TempDir())
	sound := fakeClaim{name: "a"}
	faulty := fakeClaim{name: "b", prove: func(context.Context) error { return errors.New("no") }}
	expect(t, p, Options{}, "[a:proven b:failed]", sound, faulty)
	expect(t, p, Options{}, "[a:remembered b:failed]", sound, faulty)
	expect(t, p, Options{NodeImage: "another"}, "[a:proven]", sound)
	expect(t, p, Options{Fresh: true}, "[a:proven]", sound)
}

func TestAnInterruptedFreshRunGoesOnWhereItStopped(t *testing.T) {
	t.Parallel()
	p := NewProver(namedProvider{}, t.TempDir())
	a := fakeClaim{name: "a"}
	b := fakeClaim{name: "b"}
	c := fakeClaim{name: "c"}
	expect(t, p, Options{}, "[a:proven b:proven c:proven]", a, b, c)

	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	interrupted := fakeClaim{name: "b", prove: func(context.Context) error {
		interrupt()
		return nil
	}}
	got, err := verify(ctx, p, Options{Fresh: true, Jobs: 1}, a, interrupted, c)
	if got != "[a:proven]" || !errors.Is(err, context.Canceled) {
		t.Fatalf("got %s, %v", got, err)
	}
	expect(t, p, Options{}, "[a:remembered b:proven c:proven]", a, b, c)
}

func TestATimeLimitLeavesOutOnlyWhatDoesNotFit(t *testing.T) {
	t.Parallel()
	p := NewProver(namedProvider{}, t.TempDir())
	long := fakeClaim{name: "long", duration: 2 * time.Hour}
	short := fakeClaim{name: "short", duration: time.Second}
	expect(t, p, Options{TimeLimit: time.Hour}, "[long:left-out short:proven]", long, short)
	expect(t, p, Options{}, "[long:proven short:remembered]", long, short)
}

func TestSoManyJobsRunAtOnce(t *testing.T) {
	t.Parallel()
	const jobs = 3
	var running atomic.Int32
	allRun := make(chan struct{})
	announce := sync.OnceFunc(func() { close(allRun) })
	prove := func(context.Context) error {
		now := running.Add(1)
		defer running.Add(-1)
		if now > jobs {
			return errors.New("too many")
		}
		if now == jobs {
			announce()
		}
		<-allRun
		return nil
	}
	var cases []Claim
	for _, name := range []string{"a", "b", "c", "d"} {
		cases = append(cases, fakeClaim{name: name, prove: prove})
	}
	expect(t, NewProver(namedProvider{}, t.TempDir()), Options{Jobs: jobs}, "[a:proven b:proven c:proven d:proven]", cases...)
}

func TestShardsHoldEveryCaseOnce(t *testing.T) {
	t.Parallel()
	loaded, err := course.Load(content.Course)
	if err != nil {
		t.Fatal(err)
	}
	all, err := Select(loaded, Selection{}, func(string) {})
	if err != nil {
		t.Fatal(err)
	}
	jobs := jobsOf(all)
	property.Check(t, func(t *rapid.T) {
		count := rapid.IntRange(1, 20).Draw(t, "shards")
		seen := map[string]int{}
		for index := range count {
			shard := shardOf(jobs, index+1, count)
			if len(shard) > 2*len(all)/count {
				t.Fatalf("shard %d has %d of %d cases", index+1, len(shard), len(all))
			}
			for _, c := range shard {
				seen[c.String()]++
			}
		}
		for _, c := range all {
			if seen[c.String()] != 1 {
				t.Fatalf("%s is in %d shards", c, seen[c.String()])
			}
		}
	})
}

func TestAShardThatDoesNotExistIsRefused(t *testing.T) {
	for _, text := range []string{"0/2", "3/2", "2", "a/b", "1/0", "-1/2", "1/2/3"} {
		if _, _, err := parseShard(text); err == nil {
			t.Errorf("%s was accepted", text)
		}
	}
}
