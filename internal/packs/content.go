package packs

import (
	"crypto/sha256"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/podschool/podschool/internal/teamapp"
	"github.com/podschool/podschool/internal/textfile"
	"github.com/podschool/podschool/labs"
)

const (
	maxFiles    = 2000
	maxFileSize = 256 << 10
	maxSize     = 8 << 20
	maxPath     = 200
)

// content maps a pack's paths to its files' text, normalized to UTF-8 with Unix line ends.
type content map[string]string

func (c content) names() []string { return slices.Sorted(maps.Keys(c)) }

func (c content) digest() string {
	hash := sha256.New()
	for _, name := range c.names() {
		fmt.Fprintf(hash, "%s\x00%d\x00%s", name, len(c[name]), c[name])
	}
	return fmt.Sprintf("%x", hash.Sum(nil))
}

var (
	chapterFolder = regexp.MustCompile(`^[0-9][0-9]-`)
	chapterFiles  = strings.Fields("chapter.toml chapter.md questions.toml interview.toml")
	// labPath splits a path into a lab's folder and the rest.
	labPath = regexp.MustCompile(`(?i)^([^/]+/labs/[^/]+)/(.+)$`)
	// portablePath matches paths that are valid on every file system, and need no quoting in a shell.
	portablePath = regexp.MustCompile(`^\w[\w.-]*(/\w[\w.-]*)*$`)
)

// IsPackFile reports whether a file is part of a pack. It excludes a repository's other files, and those of editors and
// file managers.
func IsPackFile(name string) bool { return isInPack(standardPath(name)) && !labs.IsJunk(name) }

func isInPack(name string) bool {
	top, _, _ := strings.Cut(name, "/")
	return name == manifestName || top == teamapp.Dir || chapterFolder.MatchString(name)
}

// standardPath normalizes a path's letter case, which an author on Windows or macOS may have got wrong without
// noticing.
func standardPath(name string) string {
	if inLab := labPath.FindStringSubmatch(name); inLab != nil {
		return strings.ToLower(inLab[1]) + "/" + labs.StandardPath(inLab[2])
	}
	chapter, file, _ := strings.Cut(name, "/")
	if file == "" || slices.Contains(chapterFiles, strings.ToLower(file)) {
		return strings.ToLower(name)
	}
	return strings.ToLower(chapter) + "/" + file
}

// collector collects a pack's files, and enforces the limits. Folders, archives and git commits all go through it.
type collector struct {
	content content
	size    int
	labDirs map[string]string // as the author spelled them, by their standard spelling
}

func newCollector() *collector {
	return &collector{content: content{}, labDirs: map[string]string{}}
}

// addFromAuthor adds a file under its standard path, and remembers how the author spelled its lab's folder.
func (c *collector) addFromAuthor(name string, mode fs.FileMode, open func() (io.ReadCloser, error)) error {
	if inLab := labPath.FindStringSubmatch(name); inLab != nil {
		c.labDirs[strings.ToLower(inLab[1])] = inLab[1]
	}
	return c.add(standardPath(name), mode, open)
}

func (c *collector) add(name string, mode fs.FileMode, open func() (io.ReadCloser, error)) error {
	_, twice := c.content[name]
	switch {
	case len(name) > maxPath || !portablePath.MatchString(name):
		return fmt.Errorf("%.200q: a path may have %d letters, digits, dots, hyphens and underscores, and stays inside the pack; rename it", name, maxPath)
	case !mode.IsRegular():
		return fmt.Errorf("%s is a link, a submodule or a device; put a plain file there", name)
	case twice:
		return fmt.Errorf("%s is there twice, perhaps in different letter case; remove one", name)
	}
	file, err := open()
	if err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	defer file.Close()
	raw, err := io.ReadAll(io.LimitReader(file, maxFileSize+1))
	if err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	text, err := textfile.Decode(raw)
	if err != nil {
		return err
	}
	if max(len(raw), len(text)) > maxFileSize {
		return fmt.Errorf("%s is larger than the limit of %d KiB; split it", name, maxFileSize>>10)
	}
	// Strip repeated byte order marks. Otherwise the next load would strip one, and change the digest.
	c.content[name] = strings.TrimLeft(text, "\ufeff")
	c.size += len(text)
	if c.size > maxSize || len(c.content) > maxFiles {
		return fmt.Errorf("a pack may hold %d files and %d MiB; split it in two", maxFiles, maxSize>>20)
	}
	return nil
}
