package main

import (
	"archive/tar"
	"errors"
	"io"
	"os"
	"path"
	"strings"

	"github.com/google/go-containerregistry/pkg/name"
	v1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/empty"
	"github.com/google/go-containerregistry/pkg/v1/mutate"
	"github.com/google/go-containerregistry/pkg/v1/remote"
	"github.com/google/go-containerregistry/pkg/v1/tarball"
)

// loadBase loads the base image from a registry, from a `docker save` archive, or from a tar archive of a root file
// system.
func loadBase(base, arch string) (v1.Image, error) {
	_, err := os.Stat(base)
	if err == nil {
		return loadArchive(base)
	}
	// Do not look up a mistyped file name in a registry.
	if strings.Contains(path.Base(base), ".tar") {
		return nil, err
	}
	reference, err := name.ParseReference(base)
	if err != nil {
		return nil, err
	}
	return remote.Image(reference, credentials, remote.WithPlatform(v1.Platform{OS: "linux", Architecture: arch}))
}

func loadArchive(file string) (v1.Image, error) {
	open := func() (io.ReadCloser, error) { return os.Open(file) }
	if _, err := tarball.LoadManifest(open); err == nil {
		return tarball.ImageFromPath(file, nil)
	}
	layer, err := tarball.LayerFromFile(file, tarball.WithCompressedCaching)
	if err != nil {
		return nil, err
	}
	return mutate.AppendLayers(empty.Image, layer)
}

// programsOf returns the paths of the programs in an image's /bin and /usr/bin, by name.
func programsOf(image v1.Image) (map[string]string, error) {
	files := mutate.Extract(image)
	defer files.Close()
	programs := map[string]string{}
	archive := tar.NewReader(files)
	for {
		header, err := archive.Next()
		if errors.Is(err, io.EOF) {
			_, err = io.Copy(io.Discard, files) // A damaged layer is reported only after the archive's end.
			return programs, err
		}
		if err != nil {
			return nil, err
		}
		file := path.Join("/", header.Name)
		if dir := path.Dir(file); dir == "/bin" || dir == "/usr/bin" {
			programs[path.Base(file)] = file
		}
	}
}
