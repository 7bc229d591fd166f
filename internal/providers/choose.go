package providers

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/podschool/podschool/cluster"
	"github.com/podschool/podschool/cluster/kind"
	"github.com/podschool/podschool/internal/home"
	"github.com/podschool/podschool/internal/plain"
	"github.com/podschool/podschool/internal/usererr"
	"github.com/podschool/podschool/labs"
)

const realNodes = "the lab needs real nodes"

var errDeclined = errors.New("you declined the download of kind's node image")

// A Choice is a provider that is ready to create a cluster.
type Choice struct {
	Provider cluster.Provider
	Reason   string // why auto picked it
	// MayFallBack is set where auto picked kind for a lab that the embedded cluster can run as well.
	MayFallBack bool
}

// A Request has all that decides a Choice.
type Request struct {
	Cluster   string // the value of --cluster; empty for the configured one
	Pack      labs.Pack
	RealNodes bool // the lab needs them
	// Ask puts a yes-or-no question to the learner. If it is nil, kind's node
	// image is downloaded without asking, and a class's pack is not allowed on kind.
	Ask func(question string) bool
	// NoDownload rules kind out if its node image is missing.
	NoDownload bool
	// SkipConsent is for a lab that was allowed when it started, and for a cluster that stays empty.
	SkipConsent bool
}

// Choose picks a provider and makes it ready. It says what auto picked, and why.
func (s *Set) Choose(ctx context.Context, request Request, say func(string)) (Choice, error) {
	name, err := home.ParseCluster(request.Cluster, s.Config.Cluster)
	if err != nil {
		return Choice{}, err
	}
	needsKind := request.RealNodes || len(request.Pack.Images) > 0
	switch {
	case name == home.Embedded && request.RealNodes:
		return Choice{}, usererr.Errorf("%s, which only kind has; add --cluster kind, which needs Docker or Podman", realNodes)
	case name == home.Embedded && needsKind:
		return Choice{}, usererr.Errorf("%s, which the embedded cluster cannot run; add --cluster kind", ownImages(request.Pack))
	case name != home.Auto:
		return s.chooseByName(ctx, name, request, say)
	case needsKind:
		return s.requireKind(ctx, request, say)
	case request.Pack.Name != "":
		// Only the embedded cluster keeps a hostile pod from the host, so a pack gets kind only where it must, or on request.
		return announce(Choice{Provider: s.Embedded, Reason: "it keeps a pack's pods away from this machine"}, say), nil
	default:
		return s.preferKind(ctx, request, say)
	}
}

// OffersRealNodes is true if the value of --cluster names kind, or leaves it to auto, which would pick kind with no download.
func (s *Set) OffersRealNodes(ctx context.Context, flag string) bool {
	name, _ := home.ParseCluster(flag, s.Config.Cluster) // Choose reports a wrong one.
	if name != home.Auto {
		return name == home.Kind
	}
	return s.Kind.Prepare(ctx, func(string) {}) == nil && s.recentFailure(createFailed) == nil
}

// FallBack picks the embedded cluster, because of what went wrong with kind.
func (s *Set) FallBack(cause error, say func(string)) Choice {
	return announce(Choice{Provider: s.Embedded, Reason: plain.FirstLine(cause)}, say)
}

func (s *Set) chooseByName(ctx context.Context, name string, request Request, say func(string)) (Choice, error) {
	var err error
	if name == home.Kind {
		approve := func(kind.MissingImage) error { return nil } // Whoever names kind has asked for the download.
		_, err = s.prepareKind(ctx, request, approve, say)
	} else {
		err = s.Embedded.Prepare(ctx, say)
	}
	if usererr.Is(err) {
		return Choice{}, err
	}
	if err != nil {
		return Choice{}, fmt.Errorf("%s cannot run here: %w; `podschool doctor` says what can", name, err)
	}
	return Choice{Provider: s.ByName(name)}, nil
}

// requireKind is auto's choice for a lab that cannot do without kind, so no earlier failure counts.
func (s *Set) requireKind(ctx context.Context, request Request, say func(string)) (Choice, error) {
	reason := realNodes
	if !request.RealNodes {
		reason = ownImages(request.Pack)
	}
	approve := func(missing kind.MissingImage) error {
		if request.askToDownload(missing, "This lab cannot run without it.") {
			return nil
		}
		return usererr.Errorf("nothing was started: this needs the kind cluster, because %s, and %w", reason, errDeclined)
	}
	_, err := s.prepareKind(ctx, request, approve, say)
	if usererr.Is(err) {
		return Choice{}, err
	}
	if err != nil {
		return Choice{}, fmt.Errorf("this needs the kind cluster, because %s, and that cannot run here: %w; `podschool doctor` says why", reason, err)
	}
	return announce(Choice{Provider: s.Kind, Reason: reason}, say), nil
}

// preferKind is auto's choice for a lab that runs on either cluster.
// It remembers a download that was declined or failed, so that the next start need not wait.
func (s *Set) preferKind(ctx context.Context, request Request, say func(string)) (Choice, error) {
	approve := func(missing kind.MissingImage) error {
		if err := s.recentFailure(downloadDeclined, downloadFailed); err != nil {
			return err
		}
		if request.askToDownload(missing, "Without it, labs run on the embedded cluster.") {
			return context.Cause(ctx)
		}
		return errDeclined
	}
	downloaded, err := s.prepareKind(ctx, request, approve, say)
	switch {
	case ctx.Err() != nil:
		return Choice{}, context.Cause(ctx)
	case errors.Is(err, errDeclined):
		s.recordFailure(downloadDeclined, err)
	case errors.As(err, new(kind.DownloadFailed)):
		s.recordFailure(downloadFailed, err)
	case err == nil && !downloaded:
		err = s.recentFailure(createFailed)
	}
	if err != nil {
		return s.FallBack(err, say), nil
	}
	choice := Choice{Provider: s.Kind, Reason: "a container engine answers and the node image is here", MayFallBack: true}
	return announce(choice, say), nil
}

// prepareKind makes kind ready. If its node image is missing, it downloads that, unless approve returns an error.
func (s *Set) prepareKind(ctx context.Context, request Request, approve func(kind.MissingImage) error, say func(string)) (downloaded bool, err error) {
	err = s.Kind.Prepare(ctx, say)
	missing, isMissing := errors.AsType[kind.MissingImage](err)
	mustDownload := isMissing && !request.NoDownload
	if err != nil && !mustDownload {
		return false, err
	}
	// A refusal would make the download pointless, so this comes first.
	if err := s.requireConsent(request); err != nil {
		return false, err
	}
	if !mustDownload {
		return false, nil
	}
	if err := approve(missing); err != nil {
		return false, err
	}
	err = s.DownloadKind(ctx, say)
	return err == nil, err
}

func (r Request) askToDownload(missing kind.MissingImage, otherwise string) bool {
	if r.Ask == nil {
		return true
	}
	name, _, _ := strings.Cut(missing.Name, "@")
	return r.Ask(fmt.Sprintf("kind needs its node image, %s, which is a download of several hundred MB. %s Download it now?", name, otherwise))
}

func ownImages(pack labs.Pack) string {
	return fmt.Sprintf("the pack %s has its own images (%s)", pack.Name, strings.Join(pack.Images, ", "))
}

func announce(choice Choice, say func(string)) Choice {
	say(fmt.Sprintf("Using the %s cluster, because %s", choice.Provider.Name(), choice.Reason))
	return choice
}
