package course

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/podschool/podschool/internal/packs"
	"github.com/podschool/podschool/internal/usererr"
	"github.com/podschool/podschool/labs"
)

// LabOrFolder finds a lab of the course by its id, or else loads one from a folder.
func (c *Course) LabOrFolder(target string) (*labs.Lab, error) {
	lab, err := c.Lab(target)
	if err == nil || !looksLikeFolder(target) {
		return lab, err
	}
	dir, err := filepath.Abs(target)
	if err != nil {
		return nil, usererr.Wrap(err)
	}
	lab, err = LoadFolder(dir)
	return lab, usererr.Wrap(err)
}

func looksLikeFolder(target string) bool {
	if strings.Contains(target, "/") {
		return true
	}
	info, err := os.Stat(target)
	return err == nil && info.IsDir()
}

// LoadFolder loads the lab at an absolute path. One that lies in a pack is loaded
// as part of that pack, so that its author gets what a learner will.
func LoadFolder(dir string) (*labs.Lab, error) {
	if packs.IsFolder(dir) {
		return nil, fmt.Errorf("%s is a pack; name one of its labs' folders, or add it with `podschool pack add`", dir)
	}
	root := filepath.Join(dir, "..", "..", "..") // A pack has its labs in CHAPTER/labs/LAB.
	if !packs.IsFolder(root) {
		return labs.LoadFolder(dir)
	}
	pack, err := packs.FromFolder(root)
	if err != nil {
		return nil, fmt.Errorf("the pack in %s does not load: %w", root, err)
	}
	for _, lab := range pack.Labs {
		if filepath.Join(root, lab.Dir) == dir {
			return lab.Load()
		}
	}
	return labs.LoadFolder(dir)
}
