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
	// Binary is where an image has the app. Each program in /bin is a link to it.
	Binary = "/labapp"
	// Path is the images' PATH.
	Path = "PATH=/bin"

	// StoreOperator and NodeOperator are the images of the teaching operators.
	StoreOperator = "podschool.test/store-operator:1.0"
	NodeOperator  = "podschool.test/node-operator:1.0"

	storeImage = "podschool.test/store:1.0"
)

// An Image is the course app with a default command and environment.
type Image struct {
	Name    string
	Command []string
	Env     []string
	User    string // a UID, or a name from /etc/passwd

	Distroless bool   // it has no program but that of its command
	OwnFiles   []File // besides Files, with each folder before what it holds
}

// Programs is what the image has in /bin.
func (i Image) Programs() map[string]proc.Program {
	all := Programs()
	if !i.Distroless {
		return all
	}
	return map[string]proc.Program{i.Command[0]: all[i.Command[0]]}
}

// Images lists the course's images. Their registry is under the reserved name
// .test, so a mistyped tag can never pull a stranger's image.
func Images() []Image {
	const app = "10001"
	image := func(name, user, command string, env ...string) Image {
		return Image{Name: name, User: user, Command: []string{command}, Env: append([]string{Path}, env...)}
	}
	return []Image{
		image("podschool.test/web:1.0", app, "web", "RELEASE=1.0"),
		image("podschool.test/web:1.1", app, "web", "RELEASE=1.1"),
		image("podschool.test/web:2.0", app, "web", "RELEASE=2.0", "FAULT=broken"),
		image("podschool.test/web:2.1", app, "web", "RELEASE=2.1", "WARM_UP=2s", "CRASH_AFTER=1s"),
		image("podschool.test/invoices:1.0", "0", "web", "RELEASE=1.0"),
		image("podschool.test/invoices:1.1", "nobody", "web", "RELEASE=1.1"),
		image("podschool.test/reports:1.0", app, "web", "RELEASE=1.0", "WRITES_TO=/tmp"),
		image("podschool.test/reports:1.1", app, "web", "RELEASE=1.1", "WRITES_TO=/tmp,/data"),
		image("podschool.test/frontend:1.4", app, "frontend", "DRAIN=1s"),
		image("podschool.test/api:2.3", app, "api", "DRAIN=1s"),
		image("podschool.test/db:16", app, "db", "DRAIN=1s", "PORT=5432"),
		image("podschool.test/gateway:1.0", app, "gateway"),
		image("podschool.test/echo:1.0", app, "echo-server"),
		image("podschool.test/ingress-controller:1.0", app, "ingress-controller"),
		image("podschool.test/webhook:1.0", app, "webhook"),
		image(storeImage, app, "store"),
		quotesImage(app),
		image(StoreOperator, app, "store-operator"),
		image(NodeOperator, app, "node-operator"),
		image(StandIn, app, StandInProgram),
		image(Tools, app, "pause"),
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

// FindImage is false of an image that is not the course's.
func FindImage(name string) (Image, bool) {
	images := Images()
	at := slices.IndexFunc(images, func(image Image) bool { return image.Name == name })
	if at < 0 {
		return Image{}, false
	}
	return images[at], true
}
