package cri

import (
	"context"
	"fmt"
	"io/fs"
	"net/http"
	"path"
	"strings"
	"time"

	"github.com/distribution/reference"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/podschool/podschool/internal/labapp"
	"github.com/podschool/podschool/internal/labapp/proc"
)

const (
	webRoot   = "/usr/share/nginx/html"
	nginxPage = "<!DOCTYPE html>\n<title>Welcome to nginx!</title>\n<h1>Welcome to nginx!</h1>\n<p>This is podschool's stand-in for nginx.</p>\n"
)

func fullName(image string) string {
	if named, err := reference.ParseDockerRef(image); err == nil {
		return named.String()
	}
	return image
}

// standIn returns the course app, set up to act like one of the images that tutorials use.
func standIn(name string) (Image, error) {
	image := Image{Image: labapp.Image{Name: fullName(name), Env: []string{labapp.Path}}, Programs: labapp.Programs(), standIn: true}
	repository, tag, _ := strings.Cut(image.Name, ":")
	var tags sets.Set[string]
	switch repository {
	case "docker.io/library/busybox":
		tags = busyboxTags()
		image.Command = []string{"sh"}
	case "docker.io/library/alpine":
		tags = alpineTags()
		image.Command = []string{"sh"}
	case "docker.io/curlimages/curl":
		tags = curlTags()
		image.Entrypoint = []string{"entrypoint"}
		image.Command = []string{"curl"}
		image.User = "100"
		image.Programs["entrypoint"] = curlEntrypoint(image.Programs)
	case "registry.k8s.io/pause":
		tags = pauseTags()
		image.Entrypoint = []string{"pause"}
		image.User = "65535"
		image.Programs = map[string]proc.Program{"pause": image.Programs["pause"]}
	case "docker.io/library/nginx":
		tags = nginxTags()
		image.Command = []string{"nginx", "-g", "daemon off;"}
		image.Programs["nginx"] = nginx
		image.Files = []labapp.File{{Path: webRoot, Mode: fs.ModeDir | 0o755}, {Path: webRoot + "/index.html", Mode: 0o644, Content: nginxPage}}
	default:
		return Image{}, noRegistry(image.Name)
	}
	if !tags.Has(tag) {
		// Up to the parenthesis, these are containerd's words.
		return Image{}, status.Errorf(codes.NotFound,
			"failed to pull and unpack image %[1]q: failed to resolve reference %[1]q: %[1]s: not found (among the tags published until %[2]s)", image.Name, tagsDate)
	}
	return image, nil
}

// noRegistry says why an image that has no stand-in cannot be pulled.
func noRegistry(image string) error {
	repository, _, _ := strings.Cut(image, ":")
	var all, ofRepository []string
	for _, course := range labapp.Images() {
		all = append(all, course.Name)
		if strings.HasPrefix(course.Name, repository+":") {
			ofRepository = append(ofRepository, course.Name)
		}
	}
	switch {
	case len(ofRepository) > 0:
		return fmt.Errorf("failed to pull image %q: no registry has the course's images, and of this one the nodes hold only %s", image, strings.Join(ofRepository, ", "))
	case strings.HasPrefix(image, "podschool.test/"): // kind would not help here.
		return fmt.Errorf("failed to pull image %q: no registry has the course's images, and the nodes hold only %s", image, strings.Join(all, ", "))
	}
	return fmt.Errorf("failed to pull image %q: the embedded cluster has no registry, and holds only %s, "+
		"and stand-ins for nginx, busybox, alpine, curlimages/curl and registry.k8s.io/pause; for other images, start the lab with --cluster kind",
		image, strings.Join(all, ", "))
}

// curlEntrypoint gives its arguments to curl, unless they begin with a program.
func curlEntrypoint(programs map[string]proc.Program) proc.Program {
	return func(ctx context.Context, p *proc.Process) error {
		p.Args = p.Args[1:]
		if len(p.Args) == 0 || programs[p.Name()] == nil {
			p.Args = append([]string{"curl"}, p.Args...)
		}
		return programs[p.Name()](ctx, p)
	}
}

// nginx serves the files that the real one does by default, and reads no configuration.
func nginx(ctx context.Context, p *proc.Process) error {
	stop := p.Terminated(ctx)
	fmt.Fprintln(p.Stderr, "podschool's stand-in for nginx serves", webRoot, "on port 80, and reads no configuration; the real one needs --cluster kind")
	server, err := labapp.Serve(p, ":80", http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		file := path.Join(webRoot, path.Clean("/"+r.URL.Path))
		status := http.StatusNotFound
		if info, err := p.Stat(file); err == nil && info.Mode.IsDir() {
			file = path.Join(file, "index.html")
			status = http.StatusForbidden
		}
		page, err := p.ReadFile(file)
		if err == nil {
			status = http.StatusOK
		} else {
			page = fmt.Appendf(nil, "<h1>%d %s</h1>\n", status, http.StatusText(status))
		}
		client, _, _ := strings.Cut(r.RemoteAddr, ":")
		now := time.Now().UTC().Format("02/Jan/2006:15:04:05 -0700")
		requestLine := r.Method + " " + r.RequestURI + " " + r.Proto
		fmt.Fprintf(p.Stdout, "%s - - [%s] %q %d %d\n", client, now, requestLine, status, len(page))
		w.Header().Set("Server", "nginx (stand-in)")
		w.WriteHeader(status)
		_, _ = w.Write(page) // An error means that the client has gone.
	}))
	if err != nil {
		return err
	}
	<-stop.Done()
	return server.Close()
}
