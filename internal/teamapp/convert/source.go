package convert

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	utiljson "k8s.io/apimachinery/pkg/util/json"
	utilyaml "k8s.io/apimachinery/pkg/util/yaml"
	"sigs.k8s.io/kustomize/api/konfig"

	"github.com/podschool/podschool/internal/textfile"
)

// maxSource bounds what is read, and what Helm or Kustomize makes of it.
const maxSource = 32 << 20

var errTooLarge = fmt.Errorf("it is larger than the limit of %d MiB; name the folder or the file of one app", maxSource>>20)

// A document is one object of the source.
type document struct {
	*unstructured.Unstructured
	file string
}

func hasFile(dir string, names ...string) bool {
	return slices.ContainsFunc(names, func(name string) bool {
		_, err := os.Stat(filepath.Join(dir, name))
		return err == nil
	})
}

func isChart(source string) bool {
	return hasFile(source, "Chart.yaml") || strings.HasSuffix(source, ".tgz")
}

// readSource takes a chart's or an overlay's own file for its folder.
func (c *conversion) readSource() ([]document, error) {
	source := c.Source
	if base := filepath.Base(source); base == "Chart.yaml" || slices.Contains(konfig.RecognizedKustomizationFileNames(), base) {
		source = filepath.Dir(source)
	}
	if _, err := os.Stat(source); err != nil {
		return nil, fmt.Errorf("%w; name a file or a folder on this machine, since nothing is fetched", err)
	}
	switch {
	case isChart(source):
		return c.renderChart(source)
	case len(c.Values) > 0:
		return nil, errors.New("--values goes only with a Helm chart, and this has no Chart.yaml")
	case hasFile(source, konfig.RecognizedKustomizationFileNames()...):
		text, err := buildOverlay(source)
		if err != nil {
			return nil, err
		}
		return c.parse(source, text)
	}
	return c.readManifests(source)
}

func (c *conversion) readManifests(source string) ([]document, error) {
	var all []document
	size := 0
	top := source
	if info, err := os.Stat(source); err == nil && info.IsDir() {
		top += string(filepath.Separator) // So a link to a folder is followed.
	}
	err := filepath.WalkDir(top, func(name string, entry fs.DirEntry, err error) error {
		isManifest := slices.Contains([]string{".yaml", ".yml", ".json"}, strings.ToLower(filepath.Ext(name)))
		switch {
		case err != nil:
			return err
		case name == top && entry.IsDir():
			return nil
		case entry.IsDir() && isChart(name):
			c.leaveOut("the chart in "+name, "it is a source of its own")
			return fs.SkipDir
		case entry.IsDir() && strings.HasPrefix(entry.Name(), "."):
			return fs.SkipDir
		case entry.IsDir() || name != top && (!isManifest || strings.HasPrefix(entry.Name(), ".")):
			return nil
		}
		text, err := readText(name, maxSource-size)
		if err != nil {
			return err
		}
		size += len(text)
		documents, err := c.parse(name, text)
		all = append(all, documents...)
		return err
	})
	return all, err
}

func readText(name string, limit int) (string, error) {
	file, err := os.Open(name)
	if err != nil {
		return "", err
	}
	defer file.Close()
	raw, err := io.ReadAll(io.LimitReader(file, int64(limit)+1))
	if err != nil {
		return "", err
	}
	if len(raw) > limit {
		return "", errTooLarge
	}
	return textfile.Decode(raw)
}

// parse takes YAML or JSON, and opens each List.
func (c *conversion) parse(file, text string) ([]document, error) {
	if len(text) > maxSource {
		return nil, errTooLarge
	}
	var all []document
	decoder := utilyaml.NewYAMLOrJSONDecoder(strings.NewReader(text), 4096)
	for {
		var raw json.RawMessage
		err := decoder.Decode(&raw)
		if errors.Is(err, io.EOF) {
			return all, nil
		}
		if err != nil {
			return nil, fmt.Errorf("%s: %w", file, err)
		}
		var value any
		_ = utiljson.Unmarshal(raw, &value) // An empty document has none.
		all = append(all, c.objectsIn(file, value)...)
	}
}

func (c *conversion) objectsIn(file string, value any) []document {
	fields, _ := value.(map[string]any)
	o := &unstructured.Unstructured{Object: fields}
	items, isList := fields["items"].([]any)
	switch {
	case value == nil:
		return nil
	case o.GetKind() == "" || o.GetAPIVersion() == "":
		c.leaveOut("a document in "+file, "it is no Kubernetes object")
		return nil
	case !isList:
		return []document{{o, file}}
	}
	var all []document
	for _, item := range items {
		all = append(all, c.objectsIn(file, item)...)
	}
	return all
}
