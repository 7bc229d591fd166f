package home

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
)

// Each file is removed by its name, since PODSCHOOL_HOME may be a folder that holds other things too.

// RemoveCaches removes all that podschool can create again.
func (h Home) RemoveCaches() error {
	paths := []string{h.ProofsDir(), h.ShellDir(), h.CrashLogsDir(), h.tuiCrashesDir(), h.KindFailureFile()}
	return removeAll(append(paths, glob(h.CacheDir, "labapp-*-*")...))
}

// RemoveUserData removes what the learner has earned, written and joined, and then each folder that is empty.
func (h Home) RemoveUserData() error {
	paths := []string{
		h.state(WorkDirs), h.state(SharedWorkDir), h.state(SharedWorkDir + ".txt"),
		h.ConsentDir(), h.welcomedFile(),
		h.LabLock(), h.PrewarmLock(), h.InterviewLock(),
		filepath.Join(h.ConfigDir, configName),
		h.ProgressFile(), h.PacksDir(), h.ClassDir(), h.JoinedClassDir(),
	}
	journals := glob(h.DataDir, filepath.Base(h.ProgressFile())+"-*")
	err := removeAll(append(paths, journals...))
	for _, dir := range []string{h.ConfigDir, h.DataDir, h.StateDir, h.CacheDir} {
		_ = os.Remove(dir) // One that holds anything else stays.
	}
	return err
}

// glob is filepath.Glob for a folder whose own name may have the characters of a pattern.
func glob(dir, pattern string) []string {
	names, _ := fs.Glob(os.DirFS(dir), pattern) // The patterns are valid.
	var paths []string
	for _, name := range names {
		paths = append(paths, filepath.Join(dir, name))
	}
	return paths
}

func removeAll(paths []string) error {
	var errs []error
	for _, path := range paths {
		errs = append(errs, os.RemoveAll(path))
	}
	return errors.Join(errs...)
}
