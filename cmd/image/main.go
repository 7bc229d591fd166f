// Command image builds the image of a hosted class, with no container engine. `make image` runs it.
package main

import (
	"flag"
	"fmt"
	"os"
	"runtime"

	"github.com/google/go-containerregistry/pkg/authn"
	"github.com/google/go-containerregistry/pkg/name"
	"github.com/google/go-containerregistry/pkg/v1/remote"
	"github.com/google/go-containerregistry/pkg/v1/tarball"
	"github.com/google/renameio/v2"
)

// credentials are those of `docker login`, which need no engine.
var credentials = remote.WithAuthFromKeychain(authn.DefaultKeychain)

type options struct {
	base, program, arch, tag string
	archive                  string // empty to push
}

func main() {
	var o options
	flag.StringVar(&o.base, "base", "", "an image's name, an archive from `docker save`, or an archive of a root file system")
	flag.StringVar(&o.program, "program", "", "podschool, built for Linux")
	flag.StringVar(&o.arch, "arch", runtime.GOARCH, "of the program and the nodes")
	flag.StringVar(&o.tag, "tag", "", "the image's name")
	flag.StringVar(&o.archive, "archive", "", "the file to write; without one, the image is pushed")
	flag.Parse()
	outcome, err := o.run()
	if err != nil {
		fmt.Fprintln(os.Stderr, "image:", err)
		os.Exit(1)
	}
	fmt.Println(outcome)
}

// run builds the image, pushes it or writes it to a file, and returns a line for the user.
func (o options) run() (string, error) {
	tag, err := name.NewTag(o.tag)
	if err != nil {
		return "", fmt.Errorf("%w; IMAGE takes a name such as registry.example.com/podschool:1", err)
	}
	base, err := loadBase(o.base, o.arch)
	if err != nil {
		return "", fmt.Errorf("the base %q cannot be used: %w; docs/hosting.md says what BASE takes", o.base, err)
	}
	image, err := build(base, o.program, o.arch)
	if err != nil {
		return "", err
	}
	if o.archive == "" {
		digest, err := image.Digest()
		if err != nil {
			return "", err
		}
		if err := remote.Write(tag, image, credentials); err != nil {
			return "", err
		}
		return fmt.Sprintf("Pushed %s@%s", tag, digest), nil
	}
	file, err := renameio.NewPendingFile(o.archive, renameio.WithPermissions(0o644))
	if err != nil {
		return "", err
	}
	defer file.Cleanup() //nolint:errcheck // It does nothing once the file is in place.
	if err := tarball.Write(tag, image, file); err != nil {
		return "", err
	}
	if err := file.CloseAtomicallyReplace(); err != nil {
		return "", err
	}
	return fmt.Sprintf("Wrote %s to %s", tag, o.archive), nil
}
