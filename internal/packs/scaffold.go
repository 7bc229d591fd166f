package packs

import (
	"embed"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/podschool/podschool/labs"
)

//go:embed scaffold
var scaffold embed.FS

const scaffoldManifest = `format = 1
name = %q   # goes before every id, and progress is stored by it, so never change it
title = "Our incidents"
# images = ["redis:7.4"]   # any but the course's; the pack's labs then need kind
`

var notInName = regexp.MustCompile(`[^a-z0-9]+`)

// NameFor is the name of a new pack in a folder.
func NameFor(dir string) (string, error) {
	dir, err := filepath.Abs(dir)
	if err != nil {
		return "", err
	}
	name := strings.Trim(notInName.ReplaceAllString(strings.ToLower(filepath.Base(dir)), "-"), "-")
	if name == "" || len(name) > maxName {
		return "", fmt.Errorf("a pack is named after its folder, so give that a name of 1 to %d letters, digits and hyphens", maxName)
	}
	return name, nil
}

// Scaffold writes a pack with one chapter and one lab into a new or empty folder.
func Scaffold(dir string) (Pack, error) {
	name, err := NameFor(dir)
	if err != nil {
		return Pack{}, err
	}
	entries, _ := os.ReadDir(dir) // The copy reports a folder that cannot be used.
	for _, entry := range entries {
		if !labs.IsJunk(entry.Name()) {
			return Pack{}, fmt.Errorf("%s is not empty; name a new folder", dir)
		}
	}
	files, err := fs.Sub(scaffold, "scaffold")
	if err != nil {
		return Pack{}, err
	}
	if err := os.CopyFS(dir, files); err != nil {
		return Pack{}, err
	}
	if err := os.WriteFile(filepath.Join(dir, manifestName), fmt.Appendf(nil, scaffoldManifest, name), 0o666); err != nil {
		return Pack{}, err
	}
	return FromFolder(dir)
}
