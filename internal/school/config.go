package school

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/podschool/podschool/internal/suggest"
	"github.com/podschool/podschool/internal/textfile"
	"github.com/podschool/podschool/internal/tomlfile"
)

const (
	configName = "config.toml"
	auto       = "auto"
)

// ClusterChoices are the values of --cluster.
var ClusterChoices = []string{auto, "kind", "embedded"}

type config struct {
	Cluster   string `toml:"cluster"`
	NodeImage string `toml:"node_image"`
	Prepare   bool   `toml:"prepare"`
}

// readConfig reads the file, which need not exist, and lets the environment override it.
func readConfig(dir string) (c config, err error) {
	text, err := textfile.Read(os.DirFS(dir), configName)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return c, fmt.Errorf("%s: %w", dir, err)
	}
	c.Prepare = true
	file, err := tomlfile.Decode(filepath.Join(dir, configName), text, &c)
	if err != nil {
		return c, err
	}
	c.Cluster, err = clusterChoice(c.Cluster, auto)
	if err != nil {
		file.Reject("cluster", err.Error())
		return c, file.Err()
	}
	c.Cluster, err = clusterChoice(os.Getenv("PODSCHOOL_CLUSTER"), c.Cluster)
	if err != nil {
		return c, fmt.Errorf("PODSCHOOL_CLUSTER: %w", err)
	}
	if given := os.Getenv("PODSCHOOL_PREPARE"); given != "" {
		c.Prepare, err = strconv.ParseBool(given)
		if err != nil {
			return c, fmt.Errorf("PODSCHOOL_PREPARE is %q; set it to true or false", given)
		}
	}
	c.NodeImage = cmp.Or(os.Getenv("PODSCHOOL_NODE_IMAGE"), c.NodeImage)
	return c, nil
}

func clusterChoice(given, fallback string) (string, error) {
	choice := cmp.Or(strings.ToLower(strings.TrimSpace(given)), fallback)
	if !slices.Contains(ClusterChoices, choice) {
		return "", fmt.Errorf("%w The choices are %s", suggest.Unknown("cluster", given, ClusterChoices), strings.Join(ClusterChoices, ", "))
	}
	return choice, nil
}
