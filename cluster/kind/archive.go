package kind

import (
	"archive/tar"
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"path"
	"strings"

	"github.com/google/go-containerregistry/pkg/v1/tarball"
)

const (
	archiveManifest = "manifest.json"
	// An entry up to this size may be an image's config, which the manifest names only later.
	maxConfigSize = 8 << 20
)

// singlePlatform copies a saved image, giving it one tag and dropping its index. With Docker's containerd store, the
// index lists platforms that were never pulled, and a node rejects it. The copy fails if a layer is missing, since
// that store can also save an image without its layers and still exit with 0.
func singlePlatform(to io.Writer, saved io.Reader, tag string) error {
	in := tar.NewReader(saved)
	out := tar.NewWriter(to)
	var manifest tarball.Manifest
	entries := archiveEntries{}
	for {
		header, err := in.Next()
		if errors.Is(err, io.EOF) {
			break
		}
		if err != nil {
			return err
		}
		name := path.Clean(header.Name)
		switch name {
		case "index.json", "oci-layout", "repositories":
		case archiveManifest:
			err = json.NewDecoder(in).Decode(&manifest)
		default:
			entries[name], err = copyEntry(out, in, header)
		}
		if err != nil {
			return err
		}
	}
	// The engine may pad the archive, and fails if nobody reads that.
	if _, err := io.Copy(io.Discard, saved); err != nil {
		return err
	}
	if len(manifest) != 1 {
		return fmt.Errorf("the engine saved %d images in place of one; remove the image and pull it again", len(manifest))
	}
	if err := entries.checkComplete(manifest[0]); err != nil {
		return err
	}
	// The manifest comes last, so that a truncated stream loads no image.
	manifest[0].RepoTags = []string{tag}
	text, err := json.Marshal(manifest)
	if err != nil {
		return err
	}
	// A tar.Writer's first error sticks, and Close reports it.
	_ = out.WriteHeader(&tar.Header{Name: archiveManifest, Mode: 0o644, Size: int64(len(text))})
	_, _ = out.Write(text)
	return out.Close()
}

// archiveEntry is a summary of a file that has been copied.
type archiveEntry struct {
	link    string   // the entry that has its content; Docker links a layer that is used twice
	sha256  string   // in hex
	diffIDs []string // of an image's config: the digest of each layer, uncompressed
}

func copyEntry(out *tar.Writer, in io.Reader, header *tar.Header) (archiveEntry, error) {
	if err := out.WriteHeader(header); err != nil {
		return archiveEntry{}, err
	}
	switch header.Typeflag {
	case tar.TypeSymlink:
		return archiveEntry{link: path.Join(path.Dir(header.Name), header.Linkname)}, nil
	case tar.TypeLink:
		return archiveEntry{link: path.Clean(header.Linkname)}, nil
	}
	hash := sha256.New()
	var content bytes.Buffer
	copies := io.MultiWriter(out, hash)
	if header.Size <= maxConfigSize {
		copies = io.MultiWriter(copies, &content)
	}
	if _, err := io.Copy(copies, in); err != nil {
		return archiveEntry{}, err
	}
	var config struct {
		RootFS struct {
			DiffIDs []string `json:"diff_ids"`
		}
	}
	_ = json.Unmarshal(content.Bytes(), &config) // This fails for most entries, which are not a config.
	return archiveEntry{sha256: hex.EncodeToString(hash.Sum(nil)), diffIDs: config.RootFS.DiffIDs}, nil
}

type archiveEntries map[string]archiveEntry

func (a archiveEntries) find(name string) (archiveEntry, bool) {
	entry := a[path.Clean(name)]
	if entry.link != "" {
		entry = a[entry.link]
	}
	return entry, entry.sha256 != ""
}

// A partialImage says what an image's archive lacks.
type partialImage string

func (p partialImage) Error() string { return string(p) }

func (a archiveEntries) checkComplete(described tarball.Descriptor) error {
	config, found := a.find(described.Config)
	if !found {
		return partialImage("the image's config is missing")
	}
	count := max(len(described.Layers), len(config.diffIDs))
	if len(described.Layers) < count {
		return partialImage(fmt.Sprintf("only %d of the image's %d layers are listed", len(described.Layers), count))
	}
	for index, name := range described.Layers {
		layer, found := a.find(name)
		if !found {
			return partialImage(fmt.Sprintf("layer %d of %d is missing", index+1, count))
		}
		// The config has the digest of an uncompressed layer, and a compressed one is named by its own.
		if index >= len(config.diffIDs) {
			continue
		}
		if config.diffIDs[index] != "sha256:"+layer.sha256 && !strings.Contains(name, layer.sha256) {
			return partialImage(fmt.Sprintf("layer %d of %d does not match its digest", index+1, count))
		}
	}
	return nil
}
