package main

import (
	"archive/tar"
	"io"
	"log"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-containerregistry/pkg/name"
	"github.com/google/go-containerregistry/pkg/registry"
	"github.com/google/go-containerregistry/pkg/v1/remote"
	"github.com/google/go-containerregistry/pkg/v1/validate"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func rootWith(t *testing.T, programs ...string) string {
	files := fstest.MapFS{}
	for _, program := range programs {
		files["usr/bin/"+program] = &fstest.MapFile{Mode: 0o755}
	}
	file := must(os.Create(filepath.Join(t.TempDir(), "root.tar")))
	defer file.Close()
	archive := tar.NewWriter(file)
	if archive.AddFS(files) != nil || archive.Close() != nil {
		t.Fatal("the archive was not written")
	}
	return file.Name()
}

func TestEachKindOfBaseGivesAnImage(t *testing.T) {
	server := httptest.NewServer(registry.New(registry.Logger(log.New(io.Discard, "", 0))))
	defer server.Close()
	host, saved := strings.TrimPrefix(server.URL, "http://"), filepath.Join(t.TempDir(), "image.tar")
	root := rootWith(t, "sh", "bash", "sleep", "vi")
	for _, o := range []options{{base: root, tag: "podschool:local", archive: saved}, {base: saved, tag: host + "/first:1"}, {base: host + "/first:1", tag: host + "/second:1"}} {
		o.program, o.arch = "main.go", "arm64"
		must(o.run())
	}
	image := must(remote.Image(must(name.ParseReference(host + "/second:1"))))
	config := must(image.ConfigFile())
	if err := validate.Image(image); err != nil || config.Architecture != "arm64" || !slices.Contains(config.Config.Env, "SHELL=/usr/bin/bash") || len(config.RootFS.DiffIDs) != 4 {
		t.Errorf("got %+v, %v", config, err)
	}

	for complaint, base := range map[string]string{
		"one of nano, vim and vi": rootWith(t, "sh", "sleep"), "no such file": "missing.tar", "no tar archive": "main.go", "the base is for arm64": saved,
	} {
		_, err := options{base: base, program: "main.go", arch: "amd64", tag: "podschool:local", archive: saved}.run()
		if err == nil || !strings.Contains(err.Error(), complaint) {
			t.Errorf("%s gave %v", base, err)
		}
	}
}
