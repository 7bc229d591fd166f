package labapp

import (
	"io/fs"
	"maps"
	"slices"

	"github.com/podschool/podschool/internal/labapp/proc"
)

const (
	// Tools is the image for looking around, and for the grader's pods.
	Tools = "podschool.test/tools:1.0"
	// User is the UID that the images run as.
	User = 10001
	// Binary is where an image has the app. Each program in /bin is a link to it.
	Binary = "/labapp"
	// Path is the images' PATH.
	Path = "PATH=/bin"

	storeImage = "podschool.test/store:1.0"
)

// An Image is the course app with a default command and environment.
type Image struct {
	Name    string
	Command []string
	Env     []string
}

// Images lists the course's images. Their registry is under the reserved name
// .test, so a mistyped tag can never pull a stranger's image.
func Images() []Image {
	return []Image{
		{Name: "podschool.test/web:1.0", Command: []string{"web"}, Env: []string{Path, "RELEASE=1.0"}},
		{Name: "podschool.test/web:1.1", Command: []string{"web"}, Env: []string{Path, "RELEASE=1.1"}},
		{Name: storeImage, Command: []string{"store"}, Env: []string{Path}},
		{Name: "podschool.test/store-operator:1.0", Command: []string{"store-operator"}, Env: []string{Path}},
		{Name: Tools, Command: []string{"pause"}, Env: []string{Path}},
	}
}

// A File is one entry of an image. It belongs to root.
type File struct {
	Path    string
	Mode    fs.FileMode
	Content string // of a link, its target
}

// Files is all of an image but Binary, with each folder before what it holds.
func Files(programs map[string]proc.Program) []File {
	files := []File{
		{Path: "/bin", Mode: fs.ModeDir | 0o755},
		{Path: "/data", Mode: fs.ModeDir | 0o777},
		{Path: "/tmp", Mode: fs.ModeDir | fs.ModeSticky | 0o777},
		{Path: "/etc", Mode: fs.ModeDir | 0o755},
		{Path: "/etc/passwd", Mode: 0o644, Content: "root:x:0:0:root:/:/bin/sh\nnobody:x:65534:65534:nobody:/:/bin/false\n"},
		{Path: "/etc/group", Mode: 0o644, Content: "root:x:0:\nnobody:x:65534:\n"},
	}
	for _, name := range slices.Sorted(maps.Keys(programs)) {
		files = append(files, File{Path: "/bin/" + name, Mode: fs.ModeSymlink | 0o777, Content: Binary})
	}
	return files
}
