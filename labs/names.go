package labs

import (
	"regexp"
	"slices"
	"strings"
)

// litter matches a part of a path: hidden files, the files of Windows, macOS and WSL, and editors' backups.
var litter = regexp.MustCompile(`(?i)(^|/)(\.[^/]*|(eh)?thumbs\.db|desktop\.ini|__macosx|icon\r|[^/]*:zone\.identifier|` +
	`#[^/]*#|~\$[^/]*|[^/]*(~|\.(bak|orig|rej|save|swp|swo|tmp)))(/|$)`)

// IsLitter is true of a path that an editor, a file manager or git has left among a lab's files.
func IsLitter(path string) bool { return litter.MatchString(path) }

// StandardPath spells a path within a lab as the format does. On Windows and macOS, its author had no need to.
// The names of steps and of the learner's files stay, since scripts and briefs speak of them.
func StandardPath(path string) string {
	parts := strings.Split(path, "/")
	top := strings.ToLower(parts[0])
	if slices.Contains([]string{manifestName, "brief.md", "debrief.md", setupDir, "answers", learnerFiles}, top) {
		parts[0] = top
	}
	if top == "answers" && len(parts) > 1 || top == setupDir && len(parts) > 2 {
		parts[1] = strings.ToLower(parts[1])
	}
	return strings.Join(parts, "/")
}
