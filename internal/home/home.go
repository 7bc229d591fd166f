// Package home knows where one learner's files are, and reads their config.
package home

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/adrg/xdg"
	"golang.org/x/sys/unix"
)

// Variable names a folder that takes the place of all four of a Home.
const Variable = "PODSCHOOL_HOME"

// A Home is the four folders that podschool writes to.
type Home struct {
	ConfigDir string
	DataDir   string
	StateDir  string
	CacheDir  string
}

// Open creates the folders: PODSCHOOL_HOME if that is set, or else one in each XDG folder.
func Open() (Home, error) {
	var h Home
	folders := []struct {
		path          *string
		xdgDir        string
		mayBeReadOnly bool
	}{
		{&h.ConfigDir, xdg.ConfigHome, true},
		{&h.DataDir, xdg.DataHome, false},
		{&h.StateDir, xdg.StateHome, false},
		{&h.CacheDir, xdg.CacheHome, false},
	}
	for _, folder := range folders {
		dir, err := createDir(cmp.Or(os.Getenv(Variable), filepath.Join(folder.xdgDir, "podschool")))
		if err == nil && !folder.mayBeReadOnly {
			err = checkWritable(dir)
		}
		if err != nil {
			return Home{}, fmt.Errorf("%w; set %s to a folder that you can write to", err, Variable)
		}
		*folder.path = dir
	}
	return h, nil
}

// createDir returns the folder's canonical path, because a cluster is identified by its folder.
func createDir(dir string) (string, error) {
	dir, err := filepath.Abs(dir)
	if err != nil {
		return "", err
	}
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return "", err
	}
	return filepath.EvalSymlinks(dir)
}

func checkWritable(dir string) error {
	if err := unix.Access(dir, unix.W_OK); err != nil {
		return fmt.Errorf("%s: %w", dir, err)
	}
	return nil
}

// FirstVisit returns true once for a home, and leaves a file behind to remember that.
func (h Home) FirstVisit() bool {
	_, err := os.Stat(h.welcomedFile())
	if !errors.Is(err, fs.ErrNotExist) {
		return false
	}
	err = os.WriteFile(h.welcomedFile(), nil, 0o600)
	return err == nil
}
