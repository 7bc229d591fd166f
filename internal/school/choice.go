package school

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/podschool/podschool/cluster"
	"github.com/podschool/podschool/cluster/kind"
	"github.com/podschool/podschool/labs"
)

var errDeclined = errors.New("you declined the download of kind's node image")

// A choice is a provider that is ready to create a cluster.
type choice struct {
	provider cluster.Provider
	reason   string // why auto picked it
	// mayFallBack is set where auto picked kind for a lab that the embedded cluster can run as well.
	mayFallBack bool
}

// A clusterWish is what decides the choice.
type clusterWish struct {
	name string // the value of --cluster; empty for the configured one
	pack labs.Pack
	// mayDownload is asked before auto downloads kind's node image. With nil, nothing is ever downloaded.
	mayDownload func(question string) bool
}

func always(string) bool { return true }

// chooseClusterAsking is chooseCluster, with the questions for the learner that a first use of kind needs. Request explains a nil ask.
func (s *School) chooseClusterAsking(ctx context.Context, name string, pack labs.Pack, ask func(string) bool, say func(string)) (choice, error) {
	wish := clusterWish{name: name, pack: pack, mayDownload: ask}
	if ask == nil {
		wish.mayDownload = always
	}
	chosen, err := s.chooseCluster(ctx, wish, say)
	if err != nil {
		return chosen, err
	}
	if pack.Name != "" && chosen.provider.Name() == s.kindProvider.Name() {
		return chosen, s.requireConsent(pack, ask)
	}
	return chosen, nil
}

// chooseCluster says what auto picked, and why.
func (s *School) chooseCluster(ctx context.Context, wish clusterWish, say func(string)) (choice, error) {
	name, err := clusterChoice(wish.name, s.defaultCluster)
	if err != nil {
		return choice{}, Mistake{err}
	}
	needsKind := len(wish.pack.Images) > 0
	ownImages := fmt.Sprintf("the pack %s has its own images (%s)", wish.pack.Name, strings.Join(wish.pack.Images, ", "))
	switch {
	case name == s.embedded.Name() && needsKind:
		return choice{}, mistakef("%s, which the embedded cluster cannot run; add --cluster kind", ownImages)
	case name != auto:
		return s.chooseByName(ctx, name, wish, say)
	case needsKind:
		return s.chooseKindFor(ctx, ownImages, wish, say)
	case wish.pack.Name != "":
		// Only the embedded cluster keeps a hostile pod from the host, so a pack gets kind only where it must, or on request.
		return announce(choice{provider: s.embedded, reason: "it keeps a pack's pods away from this machine"}, say), nil
	}
	err = s.tryKind(ctx, wish, say)
	if ctx.Err() != nil {
		return choice{}, context.Cause(ctx)
	}
	if err != nil {
		return s.fallBack(err, say), nil
	}
	return announce(choice{provider: s.kindProvider, reason: "a container engine answers and the node image is here", mayFallBack: true}, say), nil
}

func announce(c choice, say func(string)) choice {
	say(fmt.Sprintf("Using the %s cluster, because %s", c.provider.Name(), c.reason))
	return c
}

// fallBack picks the embedded cluster, for what went wrong with kind.
func (s *School) fallBack(cause error, say func(string)) choice {
	return announce(choice{provider: s.embedded, reason: firstLine(cause)}, say)
}

func firstLine(err error) string {
	line, _, _ := strings.Cut(err.Error(), "\n")
	return line
}

func (s *School) chooseByName(ctx context.Context, name string, wish clusterWish, say func(string)) (choice, error) {
	provider := s.provider(name)
	err := provider.Prepare(ctx, say)
	if _, missing := errors.AsType[kind.MissingImage](err); missing && wish.mayDownload != nil {
		err = s.downloadKind(ctx, say) // Whoever names kind has asked for it.
	}
	if err != nil {
		return choice{}, fmt.Errorf("%s cannot run here: %w; `podschool doctor` says what can", name, err)
	}
	return choice{provider: provider}, nil
}

// chooseKindFor is auto's choice for a lab that cannot do without kind, so no earlier setback counts.
func (s *School) chooseKindFor(ctx context.Context, reason string, wish clusterWish, say func(string)) (choice, error) {
	err := s.kindProvider.Prepare(ctx, say)
	if missing, ok := errors.AsType[kind.MissingImage](err); ok && wish.mayDownload != nil {
		if !wish.mayDownload(downloadQuestion(missing, "This lab cannot run without it.")) {
			return choice{}, mistakef("nothing was started: this needs the kind cluster, because %s, and %w", reason, errDeclined)
		}
		err = s.downloadKind(ctx, say)
	}
	if err != nil {
		return choice{}, fmt.Errorf("this needs the kind cluster, because %s, and that cannot run here: %w; `podschool doctor` says why", reason, err)
	}
	return announce(choice{provider: s.kindProvider, reason: reason}, say), nil
}

// tryKind makes kind ready for auto, or says why not. It remembers a download that was declined or failed, so that the next start need not wait.
func (s *School) tryKind(ctx context.Context, wish clusterWish, say func(string)) error {
	err := s.kindProvider.Prepare(ctx, say)
	if err == nil {
		return s.recallSetback(failedBringUp)
	}
	missing, ok := errors.AsType[kind.MissingImage](err)
	if !ok || wish.mayDownload == nil {
		return err
	}
	if earlier := s.recallSetback(declinedDownload, failedDownload); earlier != nil {
		return earlier
	}
	agreed := wish.mayDownload(downloadQuestion(missing, "Without it, labs run on the embedded cluster."))
	if ctx.Err() != nil {
		return context.Cause(ctx)
	}
	if !agreed {
		return s.noteSetback(declinedDownload, errDeclined)
	}
	err = s.downloadKind(ctx, say)
	if _, failed := errors.AsType[kind.DownloadFailed](err); failed && ctx.Err() == nil {
		return s.noteSetback(failedDownload, err)
	}
	return err
}

func downloadQuestion(missing kind.MissingImage, otherwise string) string {
	name, _, _ := strings.Cut(missing.Name, "@")
	return fmt.Sprintf("kind needs its node image, %s, which is a download of several hundred MB. %s Download it now?", name, otherwise)
}
