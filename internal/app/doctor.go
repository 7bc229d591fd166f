package app

import (
	"context"
	"fmt"

	"github.com/podschool/podschool/cluster"
	"github.com/podschool/podschool/internal/class/server"
	"github.com/podschool/podschool/internal/course"
	"github.com/podschool/podschool/internal/session"
)

// A Finding is one line of the doctor's report.
type Finding struct {
	Subject string
	Detail  string
	Remedy  string
	Fine    bool
	// Blocks is set if labs cannot start as things are.
	Blocks bool
}

// Doctor looks at all that a lab needs, and changes no cluster.
func Doctor(ctx context.Context, base *Base, c *course.Course) []Finding {
	findings := []Finding{{Subject: "home", Detail: base.Home.StateDir, Fine: true}}
	a, err := Open(ctx, base, c)
	if err == nil {
		defer a.Progress.Close()
		err = a.checkDatabases(ctx)
	}
	if err != nil {
		return append(findings, Finding{Subject: "files", Detail: err.Error(), Blocks: true})
	}
	setting := a.Providers.Config.Cluster
	findings = append(findings, Finding{Subject: "files", Detail: "config and progress are readable; the cluster setting is " + setting, Fine: true})
	for _, provider := range a.Providers.All() {
		findings = append(findings, examineProvider(ctx, provider, setting == provider.Name())...)
	}
	return append(findings, examineLab(ctx, a.Session))
}

// checkDatabases reads all of each, since opening one shows only damage at its start.
func (a *App) checkDatabases(ctx context.Context) error {
	if err := a.Progress.Check(ctx); err != nil {
		return err
	}
	return server.CheckDatabase(ctx, a.Home.ClassDir())
}

// examineProvider lets a provider block labs only if the config requires it, since auto falls back.
func examineProvider(ctx context.Context, provider cluster.Provider, required bool) []Finding {
	var findings []Finding
	for _, found := range provider.Examine(ctx) {
		if found.Blocks {
			found.Detail += "; labs can use the embedded cluster"
		}
		findings = append(findings, Finding{
			Subject: provider.Name(),
			Detail:  found.Detail,
			Remedy:  found.Remedy,
			Fine:    found.Remedy == "",
			Blocks:  found.Blocks && required,
		})
	}
	return findings
}

func examineLab(ctx context.Context, lab *session.Session) Finding {
	status, err := lab.Status(ctx)
	switch {
	case err != nil:
		return Finding{Subject: "lab", Detail: err.Error()}
	case status.State == session.None:
		return Finding{Subject: "lab", Detail: "none is running", Fine: true}
	case status.State == session.Running:
		return Finding{Subject: "lab", Detail: fmt.Sprintf("%s is running on the %s cluster", status.Lab, status.Cluster), Fine: true}
	default:
		return Finding{Subject: "lab", Detail: status.Problem}
	}
}
