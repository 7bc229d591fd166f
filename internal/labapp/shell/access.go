package shell

import (
	"io/fs"
	"slices"

	"github.com/podschool/podschool/internal/labapp/proc"
)

const (
	mayExecute fs.FileMode = 1 << iota
	mayWrite
	mayRead
)

// permitted goes by the mode alone, as busybox does, so it does not see a read-only mount.
func (s *shell) permitted(info proc.FileInfo, access fs.FileMode) bool {
	switch who := s.p.Identity(); {
	case who.UID == 0:
		return access != mayExecute || info.Mode.IsDir() || info.Mode&0o111 != 0
	case who.UID == info.UID:
		access <<= 6
	case who.GID == info.GID || slices.Contains(who.Groups, info.GID):
		access <<= 3
	}
	return info.Mode&access != 0
}

// isTerminal holds for the streams that a process on a terminal started with.
func (s *shell) isTerminal(descriptor int) bool {
	return s.p.Terminal && s.files[descriptor] != nil && s.files[descriptor].closer == nil
}
