package school

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/google/renameio/v2"

	"github.com/podschool/podschool/internal/packs"
	"github.com/podschool/podschool/labs"
)

// consentDir has a file for each class's pack that the learner has let run on kind, with the images that they agreed to.
const consentDir = "allowed-on-kind"

// requireConsent asks once before a pack that came from a class runs on kind, whose nodes are privileged containers.
// The learner chose every other pack themselves. With a nil ask, nobody can be asked.
func (s *School) requireConsent(pack labs.Pack, ask func(question string) bool) error {
	added, err := s.Packs()
	if err != nil {
		return err
	}
	if !slices.ContainsFunc(added, func(p packs.Pack) bool { return p.Name == pack.Name && p.Source == classSource }) {
		return nil
	}
	path := filepath.Join(s.state, consentDir, pack.Name)
	images := strings.Join(slices.Sorted(slices.Values(pack.Images)), ", ")
	agreed, err := os.ReadFile(path)
	if err == nil && string(agreed) == images {
		return nil
	}
	what := "its own set-up"
	if images != "" {
		what = fmt.Sprintf("its own images (%s)", images)
	}
	risk := fmt.Sprintf("pack %s came from your class, and would run %s on kind, in privileged containers on this machine", pack.Name, what)
	if ask == nil {
		return mistakef("nothing was started: the %s; to allow that, run this in a terminal, or start one of its labs with --yes", risk)
	}
	if !ask("The " + risk + ". Allow that?") {
		return mistakef("nothing was started, since you did not allow the pack %s to run on kind", pack.Name)
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	return renameio.WriteFile(path, []byte(images), 0o600)
}
