package kind

import (
	"archive/tar"
	"bytes"
	"errors"
	"strings"
	"testing"

	"github.com/google/go-containerregistry/pkg/name"
	v1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/empty"
	"github.com/google/go-containerregistry/pkg/v1/mutate"
	"github.com/google/go-containerregistry/pkg/v1/tarball"
)

func TestTheCorefileKeepsKubeadmsPlugins(t *testing.T) {
	got, err := labCorefile(".:53 {\n    errors\n    cache 30\n}\n")
	const start = ".:53 {\n    log\n    errors\n    cache 30\n}\nexample:53 {\n    log\n    hosts {\n"
	if err != nil || !strings.HasPrefix(got, start) || !strings.Contains(got, "192.0.2.10 payments.example\n") {
		t.Errorf("got %s, %v", got, err)
	}
	if _, err := labCorefile(""); err == nil {
		t.Error("an empty Corefile passed")
	}
}

func TestASavedImageLosesItsIndex(t *testing.T) {
	image, imageErr := mutate.ConfigFile(empty.Image, &v1.ConfigFile{OS: "linux", Architecture: "arm64"})
	tag, tagErr := name.NewTag(metricsImage)
	var saved bytes.Buffer
	index := tar.NewWriter(&saved)
	if err := errors.Join(imageErr, tagErr, index.WriteHeader(&tar.Header{Name: "index.json"}), index.Flush(), tarball.Write(tag, image, &saved)); err != nil {
		t.Fatal(err)
	}
	archive, err := singlePlatform(saved.Bytes(), metricsImage, "arm64")
	if err != nil || bytes.Contains(archive, []byte("index.json")) || !bytes.Contains(archive, []byte(metricsImage)) {
		t.Errorf("got %d bytes, %v", len(archive), err)
	}
	if _, err := singlePlatform(saved.Bytes(), metricsImage, "amd64"); err == nil {
		t.Error("an image of another platform passed")
	}
}
