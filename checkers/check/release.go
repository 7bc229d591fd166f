package check

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/podschool/podschool/checkers/snapshot"
	"github.com/podschool/podschool/internal/tomlfile"
)

// Release wants the latest revision of a Helm release to be deployed, or the release to be uninstalled.
type Release struct {
	Name        string            `toml:"name"` // NAMESPACE/NAME
	Chart       string            `toml:"chart"`
	Version     string            `toml:"version"`
	Values      map[string]string `toml:"values"` // by path, such as image.tag
	Uninstalled bool              `toml:"uninstalled"`
}

func (c Release) Validate(file *tomlfile.File, path string) {
	namespace, name, _ := strings.Cut(c.Name, "/")
	if namespace == "" || name == "" || strings.Contains(name, "/") {
		file.Reject(path+".name", `must be a namespace and a release, such as "shop/web"`)
	}
	if c.Uninstalled && (c.Chart != "" || c.Version != "" || len(c.Values) > 0) {
		file.Reject(path+".uninstalled", "does not go with chart, version or values")
	}
}

func (c Release) Judge(in *Input) *Failure {
	namespace, name, _ := strings.Cut(c.Name, "/")
	history := in.ReleaseHistory(namespace, name)
	if len(history) == 0 && c.Uninstalled {
		return nil
	}
	if len(history) == 0 {
		return &Failure{Expected: c.expected(), Observed: fmt.Sprintf("namespace %s has no release called %s", namespace, name)}
	}
	latest := history[len(history)-1]
	problem := c.problemOf(latest)
	if problem == "" {
		return nil
	}
	return &Failure{
		Expected: c.expected(),
		Observed: fmt.Sprintf("its latest revision, %d, %s", latest.Number, problem),
		Causes:   in.Diagnoser.Diagnose(latest.Secret),
	}
}

func (c Release) expected() string {
	if c.Uninstalled {
		return "the Helm release " + c.Name + " is uninstalled"
	}
	text := "the Helm release " + c.Name + " is deployed"
	if c.Chart != "" {
		text += ", from chart " + c.Chart
	}
	if c.Version != "" {
		text += ", at version " + c.Version
	}
	if len(c.Values) > 0 {
		text += ", with the values that are asked for"
	}
	return text
}

// problemOf is empty for a revision that meets the check.
func (c Release) problemOf(revision snapshot.Revision) string {
	status := "deployed"
	if c.Uninstalled {
		status = "uninstalled" // as --keep-history leaves it
	}
	chart := revision.Chart.Metadata
	switch {
	case revision.Info.Status != status:
		return "has the status " + revision.Info.Status
	case c.Chart != "" && chart.Name != c.Chart:
		return "is of chart " + chart.Name
	case c.Version != "" && chart.Version != c.Version:
		return "has chart version " + chart.Version
	}
	for _, path := range slices.Sorted(maps.Keys(c.Values)) {
		value, found := revision.Value(path)
		if !found {
			return "has no value for " + path
		}
		if text := fmt.Sprint(value); text != c.Values[path] {
			return fmt.Sprintf("has %s=%.100s, and not %s", path, text, c.Values[path])
		}
	}
	return ""
}
