package main

import (
	"archive/tar"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"

	v1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/mutate"
	"github.com/google/go-containerregistry/pkg/v1/tarball"
	"github.com/google/go-containerregistry/pkg/v1/types"
)

// build adds the program to the base image. It stores no timestamps, so the same inputs give the same digest.
func build(base v1.Image, program, arch string) (v1.Image, error) {
	programs, err := programsOf(base)
	if err != nil {
		return nil, fmt.Errorf("the base is no image, and no tar archive of files: %w", err)
	}
	editor := cmp.Or(programs["nano"], programs["vim"], programs["vi"])
	if programs["sh"] == "" || programs["sleep"] == "" || editor == "" {
		return nil, errors.New("the base needs sh, sleep, and one of nano, vim and vi; docs/hosting.md says how to make one")
	}
	layer, err := programLayer(base, program)
	if err != nil {
		return nil, err
	}
	image, err := mutate.AppendLayers(base, layer)
	if err != nil {
		return nil, err
	}
	file, err := image.ConfigFile()
	if err != nil {
		return nil, err
	}
	if cmp.Or(file.Architecture, arch) != arch {
		return nil, fmt.Errorf("the base is for %s, and the program for %s; set ARCH, or take another base", file.Architecture, arch)
	}
	file = file.DeepCopy()
	file.OS = "linux"
	file.Architecture = arch
	file.Config.User = "10000"
	file.Config.Entrypoint = nil
	file.Config.Cmd = []string{"podschool"}
	// These are defaults: if the base sets a variable too, its value comes later and wins.
	file.Config.Env = append([]string{
		"PATH=/usr/local/bin:/usr/bin:/bin", "LANG=C.UTF-8", "SHELL=" + cmp.Or(programs["bash"], programs["sh"]), "EDITOR=" + editor,
	}, file.Config.Env...)
	return mutate.ConfigFile(image, file)
}

// programLayer returns a layer that holds the program. Its media type matches the base's, since some registries reject a
// mix of Docker and OCI types.
func programLayer(base v1.Image, program string) (v1.Layer, error) {
	code, err := os.ReadFile(program)
	if err != nil {
		return nil, err
	}
	var files bytes.Buffer
	archive := tar.NewWriter(&files)
	header := &tar.Header{Name: "usr/local/bin/podschool", Mode: 0o755, Size: int64(len(code))}
	if err := archive.WriteHeader(header); err != nil {
		return nil, err
	}
	if _, err := archive.Write(code); err != nil {
		return nil, err
	}
	if err := archive.Close(); err != nil {
		return nil, err
	}
	family, err := base.MediaType()
	if err != nil {
		return nil, err
	}
	mediaType := types.DockerLayer
	if family == types.OCIManifestSchema1 {
		mediaType = types.OCILayer
	}
	open := func() (io.ReadCloser, error) { return io.NopCloser(bytes.NewReader(files.Bytes())), nil }
	return tarball.LayerFromOpener(open, tarball.WithMediaType(mediaType), tarball.WithCompressedCaching)
}
