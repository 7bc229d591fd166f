package kind

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/distribution/reference"
)

// An image is a valid name, spelled in full as a node spells it. It begins with
// its registry, so Podman need not guess one, and no command can take it for a flag.
type image string

func parseImage(name string) (image, error) {
	ref, err := reference.ParseDockerRef(name)
	if pinned, ok := ref.(reference.Digested); ok && pinned.Digest().Algorithm() != "sha256" {
		err = errors.New("its digest is not a sha256")
	}
	if err != nil {
		return "", refusef("%q is not an image's name: %v; write one like busybox:1.37", name, err)
	}
	return image(ref.String()), nil
}

// parseImages keeps the order, and drops what is repeated.
func parseImages(names ...string) (images []image, _ error) {
	seen := map[image]bool{}
	for _, name := range names {
		parsed, err := parseImage(name)
		if err != nil {
			return nil, err
		}
		if !seen[parsed] {
			seen[parsed], images = true, append(images, parsed)
		}
	}
	return images, nil
}

func (i *image) UnmarshalText(name []byte) (err error) {
	*i, err = parseImage(string(name))
	return err
}

// tag is the image's name in an archive. An engine learns a digest only from a
// registry, so a pinned image travels under a tag that spells its digest.
func (i image) tag() string { return strings.Replace(string(i), "@sha256:", ":sha256-", 1) }

func (i image) pinned() bool { return i.tag() != string(i) }

// locate returns the name by which the engine has an image, whether pulled or loaded.
// If it has none, that is the name to pull, with an error.
func (e engine) locate(ctx context.Context, name string) (local, arch string, err error) {
	spellings := e.spellings(name)
	for _, spelling := range spellings {
		arch, err = e.imageArch(ctx, spelling)
		if err == nil {
			return spelling, arch, nil
		}
		if errors.Is(err, errNoAnswer) {
			break
		}
	}
	return spellings[0], "", err
}

// spellings lists the names that the engine may have an image under, with the full name first.
func (e engine) spellings(name string) []string {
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

// usable is locate for an image that nodes of this architecture must run.
func (e engine) usable(ctx context.Context, i image, arch string) (string, error) {
	local, found, err := e.locate(ctx, string(i))
	if err == nil && found != arch {
		err = problem{
			Detail: fmt.Sprintf("%s's copy is for %q, and the nodes are %s", e, found, arch),
			Remedy: fmt.Sprintf("run `%s rmi %s`, and pull or build it for %s", e, local, arch),
		}
	}
	return local, err
}
