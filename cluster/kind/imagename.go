package kind

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/distribution/reference"
)

// image is a valid, fully qualified image name. It begins with the registry, so Podman need not guess one, and no
// command can mistake it for a flag.
type image string

func parseImage(name string) (image, error) {
	ref, err := reference.ParseDockerRef(name)
	if pinned, ok := ref.(reference.Digested); ok && pinned.Digest().Algorithm() != "sha256" {
		err = errors.New("its digest is not a sha256")
	}
	if err != nil {
		return "", inputErrorf("%q is not an image's name: %v; write one like busybox:1.37", name, err)
	}
	return image(ref.String()), nil
}

// parseImages parses names in order, and drops duplicates.
func parseImages(names ...string) ([]image, error) {
	var images []image
	for _, name := range names {
		parsed, err := parseImage(name)
		if err != nil {
			return nil, err
		}
		if !slices.Contains(images, parsed) {
			images = append(images, parsed)
		}
	}
	return images, nil
}

func (i *image) UnmarshalText(name []byte) error {
	parsed, err := parseImage(string(name))
	if err != nil {
		return err
	}
	*i = parsed
	return nil
}

// tag returns the image's name inside an archive. An engine learns digests only from a registry, so an image pinned by
// digest gets a tag that contains the digest.
func (i image) tag() string { return strings.Replace(string(i), "@sha256:", ":sha256-", 1) }

func (i image) pinned() bool { return i.tag() != string(i) }

// locate returns the name under which the engine has an image, and its architecture. If the engine does not have it,
// it returns the name to pull, and an error.
func (e engine) locate(ctx context.Context, name string) (local, arch string, err error) {
	spellings := e.localNames(name)
	for _, spelling := range spellings {
		arch, err = e.imageArch(ctx, spelling)
		if err == nil {
			return spelling, arch, nil
		}
		if errors.Is(err, errNoResponse) {
			break
		}
	}
	return spellings[0], "", err
}

// localNames lists the names that the engine may have an image under, with the full name first.
func (e engine) localNames(name string) []string {
	parsed, err := parseImage(name)
	if err != nil {
		return []string{name} // The node image's may be anything that the engine takes.
	}
	spellings := []string{string(parsed)}
	if parsed.pinned() {
		spellings = append(spellings, parsed.tag())
	}
	// Docker also takes the start of an image's id. On Podman, kind would look for only the full name.
	if e == docker && name != string(parsed) {
		spellings = append(spellings, name)
	}
	return spellings
}

// locateForArch is like locate, but also fails if the image is for another architecture.
func (e engine) locateForArch(ctx context.Context, i image, arch string) (string, error) {
	local, found, err := e.locate(ctx, string(i))
	if err == nil && found != arch {
		err = problem{
			Detail: fmt.Sprintf("%s's copy is for %q, and the nodes are %s", e, found, arch),
			Remedy: fmt.Sprintf("run `%s rmi %s`, and pull or build it for %s", e, local, arch),
		}
	}
	return local, err
}
