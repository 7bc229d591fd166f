package school

import (
	"context"
	"fmt"
	"path/filepath"

	"github.com/podschool/podschool/cluster"
	"github.com/podschool/podschool/internal/sqlfile"
)

// A Finding is one line of the doctor's report.
type Finding struct {
	Subject, Detail, Remedy string
	Fine                    bool
	// Blocks is set if labs cannot start as things are.
	Blocks bool
}

// Doctor looks at all that a lab needs, and changes no cluster.
func (h *Home) Doctor(ctx context.Context, course *Course) []Finding {
	findings := []Finding{{Subject: "home", Detail: h.state, Fine: true}}
	s, err := h.Open(ctx, course)
	if err != nil {
		return append(findings, Finding{Subject: "files", Detail: err.Error(), Blocks: true})
	}
	defer s.Close()
	if err := s.checkDatabases(ctx); err != nil {
		return append(findings, Finding{Subject: "files", Detail: err.Error(), Blocks: true})
	}
	findings = append(findings, Finding{Subject: "files", Detail: "config and progress are readable; the cluster setting is " + s.defaultCluster, Fine: true})
	for _, provider := range h.providers() {
		findings = append(findings, examine(ctx, provider, s.defaultCluster == provider.Name())...)
	}
	lab := Finding{Subject: "lab"}
	switch status, err := s.Status(ctx); {
	case err != nil:
		lab.Detail = err.Error()
	case status.State == None:
		lab.Detail, lab.Fine = "none is running", true
	case status.State == Running:
		lab.Detail, lab.Fine = fmt.Sprintf("%s is running on the %s cluster", status.Lab, status.Cluster), true
	default:
		lab.Detail = status.Problem
	}
	return append(findings, lab)
}

// checkDatabases reads all of each, since opening one shows only damage at its start.
func (s *School) checkDatabases(ctx context.Context) error {
	if err := s.progress.Check(ctx); err != nil {
		return err
	}
	classFile := filepath.Join(s.ClassDir(), "class.db")
	if !isThere(classFile) {
		return nil
	}
	return sqlfile.Check(ctx, classFile)
}

// examine lets a provider block labs only if the config insists on it, since auto falls back.
func examine(ctx context.Context, provider cluster.Provider, required bool) (findings []Finding) {
	for _, found := range provider.Examine(ctx) {
		if found.Blocks {
			found.Detail += "; labs can use the embedded cluster"
		}
		findings = append(findings, Finding{
			Subject: provider.Name(), Detail: found.Detail, Remedy: found.Remedy,
			Fine: found.Remedy == "", Blocks: found.Blocks && required,
		})
	}
	return findings
}
