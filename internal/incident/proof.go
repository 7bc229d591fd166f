package incident

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/podschool/podschool/cluster"
	"github.com/podschool/podschool/labs"
)

// A Case is all that must hold of one incident, which is tried on one cluster.
type Case struct{ Incident }

// Sample draws incidents to prove. It takes the faults in turn and the levels in turn,
// so that as many incidents as there are faults have each of them as the one that shows.
func (c *Catalogue) Sample(count int, seed uint64) ([]Case, error) {
	random := rand.New(rand.NewPCG(seed, 0))
	faults := shuffled(random, c.Faults)
	var cases []Case
	for n := 0; n < count && len(faults) > 0; n++ {
		round := n / len(faults)
		fault := faults[n%len(faults)]
		drawn, err := c.showing(fault, (n%len(faults)+round)%MaxLevel+1, random)
		if err != nil {
			return nil, err
		}
		cases = append(cases, Case{drawn})
	}
	return cases, nil
}

// showing finds an incident whose first fault is the given one, at the highest level up to one that can have it there.
func (c *Catalogue) showing(fault *Fault, level int, random *rand.Rand) (Incident, error) {
	const tries = 300
	for ; level >= 1; level-- {
		spec := Spec{Level: level, Topics: []string{fault.Topic}}
		if app := c.Apps[0]; app.team != nil {
			spec.App = app.Name
		}
		for range tries {
			spec.Seed = random.Uint64N(MaxSeed)
			drawn, err := c.Draw(spec)
			if err == nil && drawn.faults[0].ID == fault.ID {
				return drawn, nil
			}
			if err != nil && level == 1 {
				return Incident{}, err
			}
			if err != nil {
				break // No seed helps where no fault fits.
			}
		}
	}
	return Incident{}, fmt.Errorf("%w: the fault %s applies to no app", labs.ErrFaulty, fault.ID)
}

// String has the lab's id, which `podschool start` takes, and then the workload and the faults.
func (c Case) String() string {
	return fmt.Sprintf("%s/%s.%s/%s", c.ID(), c.app().Name, c.faults[0].workload.Name, c.Variant())
}

// Hash changes only with a team's app. All else of an incident is in the program, which a receipt is keyed by.
func (c Case) Hash() string { return "generated" + c.catalogue.digest }

// Pack returns the pack that the case's app comes from.
func (c Case) Pack() labs.Pack { return c.app().pack }

// Duration is about how long the case takes.
func (Case) Duration() time.Duration { return 50 * time.Second }

// Prove plants the faults, takes them out, and then tries each shortcut on the healthy app, where nothing else can make it fail.
func (c Case) Prove(ctx context.Context, provider cluster.Provider, dir string) error {
	built, err := c.build()
	if err != nil {
		return fmt.Errorf("%w: %w", labs.ErrFaulty, err)
	}
	// The set-up itself ends only once an objective fails, and `why` names a planted fault first.
	return built.lab.Try(ctx, provider, dir, c.Variant(), func(t labs.Trial) error {
		if err := t.AwaitOnlyRoots(ctx, built.roots); err != nil {
			return err
		}
		if err := t.Run(ctx, "the inverse", built.lab.Solution(c.Variant())); err != nil {
			return err
		}
		if err := t.ExpectPass(ctx); err != nil {
			return fmt.Errorf("after the inverse: %w", err)
		}
		if err := t.AwaitSilence(ctx); err != nil {
			return fmt.Errorf("after the inverse: %w", err)
		}
		for n, s := range built.shortcuts {
			if err := proveShortcut(ctx, t, s, built.shortcuts[n+1:]); err != nil {
				return fmt.Errorf("the shortcut %s: %w", s.ID, err)
			}
		}
		return nil
	})
}

func proveShortcut(ctx context.Context, t labs.Trial, s shortcutScripts, later []shortcutScripts) error {
	if err := t.Run(ctx, s.ID, s.do); err != nil {
		return err
	}
	if err := t.Only(s.Fails).ExpectFailure(ctx, s.Fails, s.Cause); err != nil || len(later) == 0 {
		return err
	}
	if err := t.Run(ctx, "its inverse", s.undo); err != nil {
		return err
	}
	// Otherwise the failure of a later one would prove nothing.
	if slices.ContainsFunc(later, func(next shortcutScripts) bool { return next.Fails == s.Fails }) {
		return t.Only(s.Fails).ExpectPass(ctx)
	}
	return nil
}
