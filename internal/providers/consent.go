package providers

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/google/renameio/v2"

	"github.com/podschool/podschool/internal/usererr"
)

// requireConsent asks once before a pack that came from a class runs on kind, whose nodes are privileged containers.
// The learner chose every other pack themselves. It asks again when the pack's images change.
func (s *Set) requireConsent(request Request) error {
	pack := request.Pack
	if pack.Name == "" || request.SkipConsent {
		return nil
	}
	fromClass, err := s.packs.IsFromClass(pack.Name)
	if err != nil || !fromClass {
		return err
	}
	path := filepath.Join(s.home.ConsentDir(), pack.Name)
	images := strings.Join(slices.Sorted(slices.Values(pack.Images)), ", ")
	allowed, err := os.ReadFile(path)
	if err == nil && string(allowed) == images {
		return nil
	}

	what := "its own set-up"
	if images != "" {
		what = fmt.Sprintf("its own images (%s)", images)
	}
	risk := fmt.Sprintf("pack %s came from your class, and would run %s on kind, in privileged containers on this machine", pack.Name, what)
	if request.Ask == nil {
		return usererr.Errorf("nothing was started: the %s; to allow that, run this in a terminal, or start one of its labs with --yes", risk)
	}
	agreed := request.Ask("The " + risk + ". Allow that?")
	if !agreed {
		return usererr.Errorf("nothing was started, since you did not allow the pack %s to run on kind", pack.Name)
	}
	if err := os.MkdirAll(s.home.ConsentDir(), 0o700); err != nil {
		return err
	}
	return renameio.WriteFile(path, []byte(images), 0o600)
}
