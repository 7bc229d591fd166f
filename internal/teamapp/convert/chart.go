package convert

import (
	"fmt"
	"io/fs"
	"log/slog"
	"path/filepath"
	"slices"

	"al.essio.dev/pkg/shellescape"
	"helm.sh/helm/v4/pkg/action"
	helmchart "helm.sh/helm/v4/pkg/chart"
	"helm.sh/helm/v4/pkg/chart/common"
	chartv2 "helm.sh/helm/v4/pkg/chart/v2"
	"helm.sh/helm/v4/pkg/chart/v2/loader"
	"helm.sh/helm/v4/pkg/cli/values"
	"helm.sh/helm/v4/pkg/getter"
	releasev1 "helm.sh/helm/v4/pkg/release/v1"
	gatewayv1 "sigs.k8s.io/gateway-api/apis/v1"

	"github.com/podschool/podschool/internal/helm"
	"github.com/podschool/podschool/internal/kubeversion"
)

// renderChart does what `helm template` does, for a release and a namespace with the pack's name.
func (c *conversion) renderChart(source string) ([]document, error) {
	if err := checkSize(source); err != nil {
		return nil, err
	}
	chart, err := loader.Load(source)
	if err != nil {
		return nil, err
	}
	var dependencies []helmchart.Dependency
	for _, dependency := range chart.Metadata.Dependencies {
		dependencies = append(dependencies, dependency)
	}
	if err := action.CheckDependencies(chart, dependencies); err != nil {
		return nil, fmt.Errorf("%w; podschool fetches nothing, so run `helm dependency build %s` first", err, shellescape.Quote(source))
	}
	given, err := (&values.Options{ValueFiles: c.Values}).MergeValues(getter.Providers{}) // With no provider, a URL is not fetched.
	if err != nil {
		return nil, err
	}
	install := action.NewInstall(action.NewConfiguration(action.ConfigurationSetLogger(slog.DiscardHandler)))
	install.DryRunStrategy = action.DryRunClient
	install.ReleaseName = c.name
	install.Namespace = c.name
	install.APIVersions = common.VersionSet{gatewayv1.GroupVersion.String()}
	install.SkipSchemaValidation = schemaIsElsewhere(chart)
	install.KubeVersion, err = common.ParseKubeVersion(kubeversion.Version)
	if err != nil {
		return nil, err
	}
	result, err := install.Run(chart, given)
	if err != nil {
		return nil, err
	}
	release := result.(*releasev1.Release)
	for _, hook := range release.Hooks {
		c.leaveOut(hook.Kind+" "+hook.Name, "it is a Helm hook")
	}
	return c.parse(source, release.Manifest)
}

// schemaIsElsewhere is true if Helm would download a part of a schema to check the values.
func schemaIsElsewhere(chart *chartv2.Chart) bool {
	return helm.CheckFile("values.schema.json", string(chart.Schema)) != nil || slices.ContainsFunc(chart.Dependencies(), schemaIsElsewhere)
}

// checkSize comes first, since Helm reads every file of a chart into memory.
func checkSize(source string) error {
	var size int64
	return filepath.WalkDir(source, func(_ string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		if entry.Name() == ".git" && entry.IsDir() {
			return fs.SkipDir
		}
		info, err := entry.Info()
		if err != nil {
			return err
		}
		size += info.Size()
		if size > maxSource {
			return errTooLarge
		}
		return nil
	})
}
