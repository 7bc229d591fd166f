package kind

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"

	"github.com/google/go-containerregistry/pkg/name"
	"github.com/google/go-containerregistry/pkg/v1/random"
	"github.com/google/go-containerregistry/pkg/v1/tarball"

	"github.com/podschool/podschool/cluster"
)

const (
	someDigest = "0123456789abcdef0123456789abcdef0123456789abcdef0123456789abcdef"
	pinnedNode = "kindest/node:v1@sha256:" + someDigest
	loadedNode = "docker.io/kindest/node:sha256-" + someDigest

	// Like Docker, it knows a loaded image only by the tag in its archive.
	imageStore = `
case $1 in
image) { grep -qsxF "$5" images || grep -qsF "${5#*@}" pulled; } && echo amd64;;
pull) echo "$2" >>pulled;;
save) cat saved.tar;;
load) cat >loaded.tar; tar -xOf loaded.tar manifest.json | sed 's/.*"RepoTags":\["\([^"]*\).*/\1/' >>images; echo >>images;;
ps) echo node-a node-b;;
exec) cat >/dev/null; echo "$3 $7 $8 $9 ${10}" >>nodes;;
*) echo "$*" >>other; exit 1;;
esac`
)

func quiet(string) {}

// A fakeStore is an engine that starts with no image, and keeps its records in files.
type fakeStore struct {
	provider
	dir string
}

var realPath = os.Getenv("PATH")

// newStore's engine runs the script first, for a test to make a command fail.
func newStore(t *testing.T, script string) fakeStore {
	t.Helper()
	s := fakeStore{dir: t.TempDir()}
	s.holds(t, savedImage(t))
	s.provider = fakeEngine(t, docker, fmt.Sprintf("PATH='%s'; cd '%s'\n%s%s%s", realPath, s.dir, dockerInVM, script, imageStore))
	s.NodeImage = pinnedNode
	return s
}

// holds sets what the engine saves for any image.
func (s fakeStore) holds(t *testing.T, archive []byte) {
	t.Helper()
	if err := os.WriteFile(filepath.Join(s.dir, "saved.tar"), archive, 0o600); err != nil {
		t.Fatal(err)
	}
}

func (s fakeStore) record(name string) string {
	text, _ := os.ReadFile(filepath.Join(s.dir, name)) // There is none until it has a line.
	return string(text)
}

func (s fakeStore) load(ctx context.Context, file []byte, progress func(string), images ...string) error {
	return Load(ctx, s.Options, images, io.NewSectionReader(bytes.NewReader(file), 0, int64(len(file))), progress)
}

// savedImage has an index, as from Docker's containerd store.
func savedImage(t *testing.T) []byte {
	content, err := random.Image(1<<17, 1)
	var saved bytes.Buffer
	index := tar.NewWriter(&saved)
	if err := errors.Join(err, index.WriteHeader(&tar.Header{Name: "index.json"}), index.WriteHeader(&tar.Header{Name: "oci-layout"}),
		index.Flush(), tarball.Write(name.MustParseReference("old:1"), content, &saved)); err != nil {
		t.Fatal(err)
	}
	return saved.Bytes()
}

func TestASavedImageLosesItsIndex(t *testing.T) {
	var archive bytes.Buffer
	saved := savedImage(t)
	err := singlePlatform(&archive, bytes.NewReader(saved), loadedNode)
	if text := archive.String(); err != nil || strings.Contains(text, "index.json") || strings.Contains(text, "oci-layout") {
		t.Fatalf("got %d bytes, %v", len(text), err)
	}
	open := func() (io.ReadCloser, error) { return io.NopCloser(bytes.NewReader(archive.Bytes())), nil }
	if _, err := tarball.Image(open, new(name.MustParseReference(loadedNode).(name.Tag))); err != nil {
		t.Error(err)
	}
	if err := singlePlatform(io.Discard, bytes.NewReader(saved[:len(saved)/2]), loadedNode); err == nil {
		t.Error("half an image passed")
	}
}

func TestPrefetch(t *testing.T) {
	options := Options{NodeImage: pinnedNode, CacheDir: cacheWithApp(t)}
	var saved bytes.Buffer
	teacher := newStore(t, "")
	if err := Prefetch(t.Context(), options, []string{"redis:8", "docker.io/library/redis:8"}, &saved, quiet); err != nil {
		t.Fatal(err)
	}
	if got, want := teacher.record("pulled"), "docker.io/kindest/node@sha256:"+someDigest+"\n"+metricsImage+"\ndocker.io/library/redis:8\n"; got != want {
		t.Errorf("pulled %q, want %q", got, want)
	}
	file := saved.Bytes()

	t.Run("after a load nothing is pulled or compiled", func(t *testing.T) {
		s := newStore(t, "")
		var steps []string
		if err := s.load(t.Context(), file, func(step string) { steps = append(steps, step) }, "redis:8", "other:1"); err != nil {
			t.Fatal(err)
		}
		if last := steps[len(steps)-2:]; !strings.HasPrefix(last[0], "Loading") || !strings.Contains(last[1], "lacks docker.io/library/other:1") {
			t.Errorf("got the steps %q", steps)
		}
		if err := Prefetch(t.Context(), s.Options, []string{"redis:8"}, io.Discard, quiet); err != nil || s.record("pulled") != "" {
			t.Errorf("pulled %q, %v", s.record("pulled"), err)
		}
	})

	t.Run("kind is given the name that was loaded", func(t *testing.T) {
		s := newStore(t, `[ $1 = ps ] && exit; [ "$*" = "inspect --type=image `+loadedNode+`" ] && echo found >kind && exit`)
		if err := s.load(t.Context(), file, quiet); err != nil {
			t.Fatal(err)
		}
		// It fails later, since this engine runs nothing.
		err := s.Create(t.Context(), cluster.Spec{Dir: t.TempDir(), Progress: quiet})
		if s.record("kind") == "" || s.record("pulled") != "" {
			t.Errorf("pulled %q, %v", s.record("pulled"), err)
		}
	})

	t.Run("a bad file changes nothing", func(t *testing.T) {
		parts, err := zip.NewReader(bytes.NewReader(file), int64(len(file)))
		if err != nil {
			t.Fatal(err)
		}
		flipped := func(part int) []byte {
			offset, _ := parts.File[part].DataOffset()
			changed := slices.Clone(file)
			changed[offset+int64(parts.File[part].CompressedSize64/2)] ^= 1
			return changed
		}
		imageFiles := wholeImage()
		export := func(to io.Writer, _ image) error {
			_, err := to.Write(archiveOf(t, imageFiles))
			return err
		}
		other := func(change func(*contents)) []byte {
			b, err := openBundle(io.NewSectionReader(bytes.NewReader(file), 0, int64(len(file))))
			change(&b.contents)
			var changed bytes.Buffer
			if err := errors.Join(err, writeBundle(&changed, b.contents, strings.NewReader("text"), export)); err != nil {
				t.Fatal(err)
			}
			return changed.Bytes()
		}
		delete(imageFiles, compressedLayer)
		withoutALayer := other(func(*contents) {})
		imageFiles = wholeImage()
		for name, test := range map[string]struct {
			file []byte
			want string
		}{
			"empty":            {nil, "not a file that"},
			"a docker save":    {savedImage(t), "not a file that"},
			"newer":            {fmt.Appendf(nil, bundleLine, bundleFormat+1), "upgrade podschool"},
			"cut in half":      {file[:len(file)/2], "cut short"},
			"cut by a byte":    {file[:len(file)-1], "cut short"},
			"damaged contents": {flipped(0), "damaged"},
			"damaged app":      {flipped(1), "damaged"},
			"damaged image":    {flipped(len(parts.File) - 1), "damaged"},
			"a missing layer":  {withoutALayer, "layer 2 of 3 is missing"},
			"architecture":     {other(func(c *contents) { c.Arch = "arm64" }), "for arm64, and this machine is amd64"},
			"node image":       {other(func(c *contents) { c.NodeImage = c.Images[0] }), "node_image"},
			"release":          {other(func(c *contents) { c.AppSource = "00" }), "another release"},
			"no images":        {other(func(c *contents) { c.Images = nil }), "lacks the node image"},
			"a flag":           {other(func(c *contents) { c.Images[0] = "--help" }), "not an image's name"},
			"no program":       {other(func(*contents) {}), "does not run on the nodes"},
		} {
			t.Run(name, func(t *testing.T) {
				s := newStore(t, "")
				err := s.load(t.Context(), test.file, quiet)
				expectOneLine(t, err, test.want)
				left, _ := os.ReadDir(s.CacheDir)
				if _, refused := errors.AsType[InputError](err); !refused || len(left) > 0 || s.record("images") != "" {
					t.Errorf("got %T, cached %v, loaded %q", err, left, s.record("images"))
				}
			})
		}
	})

	t.Run("an interrupted check blames no file", func(t *testing.T) {
		s := newStore(t, "")
		ctx, cancel := context.WithCancel(t.Context())
		defer cancel()
		if err := s.load(ctx, file, func(string) { cancel() }); !errors.Is(err, context.Canceled) || s.record("images") != "" {
			t.Errorf("got %v, loaded %q", err, s.record("images"))
		}
	})

	t.Run("a failed load is explained", func(t *testing.T) {
		s := newStore(t, `[ $1 = load ] && echo 'no space left on device' >&2 && exit 1`)
		expectOneLine(t, s.load(t.Context(), file, quiet), "too little disk")
	})

	t.Run("a failed pull names the image and the remedy", func(t *testing.T) {
		newStore(t, `[ "$*" = "pull docker.io/library/redis:8" ] && echo 'no such host' >&2 && exit 1`)
		err := Prefetch(t.Context(), options, []string{"redis:8"}, nil, quiet)
		expectOneLine(t, err, "redis:8 cannot be had")
		expectOneLine(t, err, "prefetch --load")
	})
}

type fullDisk struct{}

func (fullDisk) Write([]byte) (int, error) { return 0, syscall.ENOSPC }

func TestAFailedExportGivesTheFirstCause(t *testing.T) {
	for want, test := range map[string]struct {
		script string
		to     io.Writer
	}{
		"no space left":      {"", fullDisk{}},
		"docker save: broke": {`[ $1 = save ] && head -c 5000 saved.tar && echo broke >&2 && exit 1`, io.Discard},
		"gave up after":      {`[ $1 = save ] && ` + hang, io.Discard},
		`is for "arm64"`:     {`[ $1 = image ] && echo arm64 && exit`, io.Discard},
	} {
		t.Run(want, func(t *testing.T) {
			newStore(t, "echo "+metricsImage+" >images\n"+test.script)
			expectOneLine(t, docker.export(patience(t, test.script), test.to, metricsImage, "amd64"), want)
		})
	}
}

func TestEveryNodeGetsAnImageByTheNameThatPodsUse(t *testing.T) {
	s := newStore(t, "echo "+loadedNode+" >>images") // Appended, since two commands run at once.
	images, err := parseImages(pinnedNode)
	if err := errors.Join(err, docker.copyToNodes(t.Context(), "lab", images, "amd64", quiet)); err != nil {
		t.Fatal(err)
	}
	for _, node := range []string{"node-a", "node-b"} {
		for _, want := range []string{" import ", " tag --force " + loadedNode + " docker.io/kindest/node@sha256:" + someDigest} {
			if got := s.record("nodes"); !strings.Contains(got, node+want) {
				t.Errorf("got %q, want %q", got, node+want)
			}
		}
	}
}

func TestABadImageNameReachesNoEngine(t *testing.T) {
	s := newStore(t, "")
	for _, name := range []string{"", "--help", "-q/redis", "redis --all-tags", "Redis", "redis\n", "redis@sha256:12", "redis@sha512:" + someDigest + someDigest} {
		for _, err := range []error{
			s.Create(t.Context(), cluster.Spec{Dir: t.TempDir(), Images: []string{name}, Progress: quiet}),
			Prefetch(t.Context(), s.Options, []string{name}, nil, quiet),
		} {
			expectOneLine(t, err, "is not an image's name")
		}
	}
	if got := s.record("pulled") + s.record("other"); got != "" {
		t.Errorf("the engine ran %q", got)
	}
}
