package convert

import (
	"cmp"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"slices"

	"sigs.k8s.io/kustomize/api/konfig"
	"sigs.k8s.io/kustomize/api/krusty"
	"sigs.k8s.io/kustomize/api/types"
	"sigs.k8s.io/kustomize/kyaml/filesys"
)

// remoteEntry matches what Kustomize would clone or download. An entry of several lines is an object.
var remoteEntry = regexp.MustCompile(`(?i)^(git::|[a-z]+://|github\.com[/:]|[\w.-]+@)[^\n]*$`)

// localFiles stops a build that would fetch something, or that reads too much. Kustomize hides some errors of a read, so it keeps the first.
type localFiles struct {
	filesys.FileSystem
	size    int64
	refusal error
}

func (l *localFiles) ReadFile(name string) ([]byte, error) {
	if info, err := os.Stat(name); err == nil {
		l.size += info.Size()
	}
	if l.size > maxSource {
		return nil, l.refuse(errTooLarge)
	}
	content, err := l.FileSystem.ReadFile(name)
	if err != nil || !slices.Contains(konfig.RecognizedKustomizationFileNames(), filepath.Base(name)) {
		return content, err
	}
	var k types.Kustomization
	if err := k.Unmarshal(content); err != nil {
		return nil, l.refuse(fmt.Errorf("%s: %w", name, err))
	}
	k.FixKustomization()
	for _, entry := range slices.Concat(k.Resources, k.Components, k.Generators, k.Transformers, k.Validators) {
		if remoteEntry.MatchString(entry) {
			return nil, l.refuse(notFetched(name + " names " + entry))
		}
	}
	return content, nil
}

func (l *localFiles) refuse(err error) error {
	l.refusal = cmp.Or(l.refusal, err)
	return err
}

func notFetched(what string) error {
	return fmt.Errorf("%s, and podschool fetches nothing; save the output of `kubectl kustomize` to a file, and name that", what)
}

// noNetwork takes the place of Go's default transport, through which Kustomize downloads a patch or a generator's file.
type noNetwork struct{}

func (noNetwork) RoundTrip(*http.Request) (*http.Response, error) {
	return nil, notFetched("it is remote")
}

// buildOverlay has Kustomize's default options, with which no plugin and no Helm runs.
func buildOverlay(dir string) (string, error) {
	usual := http.DefaultTransport
	http.DefaultTransport = noNetwork{}
	defer func() { http.DefaultTransport = usual }()
	dir, err := filepath.Abs(dir) // A relative path could be taken for a repository's.
	if err != nil {
		return "", err
	}
	files := &localFiles{FileSystem: filesys.MakeFsOnDisk()}
	built, err := krusty.MakeKustomizer(krusty.MakeDefaultOptions()).Run(files, dir)
	if err != nil {
		return "", cmp.Or(files.refusal, err)
	}
	text, err := built.AsYaml()
	return string(text), err
}
