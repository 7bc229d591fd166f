//go:build kind

package kind

import (
	"context"
	"crypto/rand"
	"fmt"
	"io"
	"log"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/google/go-containerregistry/pkg/registry"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podschool/podschool/cluster"
	"github.com/podschool/podschool/internal/await"
	"github.com/podschool/podschool/internal/blueprint"
)

// The test pulls from a registry of its own, since nothing else gives an image a digest.
// That is closed before the load, so any later pull fails.
func TestPrefetchOnKind(t *testing.T) {
	ctx, began := t.Context(), time.Now()
	progress := func(step string) { t.Log(time.Since(began).Round(time.Second), step) }
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	run := func(args ...string) string {
		t.Helper()
		out, err := docker.run(ctx, args...)
		must(err)
		return strings.TrimSpace(string(out))
	}
	server := httptest.NewServer(registry.New(registry.Logger(log.New(io.Discard, "", 0)), registry.WithBlobHandler(registry.NewDiskBlobHandler(t.TempDir()))))
	defer server.Close()

	// publish leaves an image of the test's own in the registry, and not in the engine.
	publish := func(name, base string) (tagged, pinned string) {
		dir := t.TempDir()
		must(os.WriteFile(filepath.Join(dir, "Dockerfile"), fmt.Appendf(nil, "FROM %s\nCOPY Dockerfile /%s\n# %s\n", base, name, rand.Text()), 0o644))
		tagged = server.Listener.Addr().String() + "/" + name + ":1"
		t.Cleanup(func() {
			parsed, _ := parseImage(pinned)
			_, _ = docker.run(context.Background(), "rmi", tagged, pinned, parsed.tag()) // Not all of them are left.
		})
		run("build", "--tag", tagged, dir)
		run("push", tagged)
		_, digest, _ := strings.Cut(run("image", "inspect", "--format", "{{index .RepoDigests 0}}", tagged), "@")
		run("rmi", tagged)
		return tagged, tagged + "@" + digest
	}
	_, node := publish("node", newProvider(Options{NodeImage: os.Getenv("PODSCHOOL_NODE_IMAGE")}).NodeImage)
	tagged, _ := publish("tagged", "busybox:1.37")
	_, pinned := publish("pinned", "busybox:1.37")
	images := []string{tagged, pinned}

	file, err := os.Create(filepath.Join(t.TempDir(), "kind.prefetch"))
	must(err)
	defer file.Close()
	must(Prefetch(ctx, Options{NodeImage: node, CacheDir: t.TempDir()}, images, file, progress))
	server.Close()
	run("rmi", node, tagged, pinned)

	written, err := file.Seek(0, io.SeekCurrent)
	must(err)
	progress(fmt.Sprintf("Saved %d MiB", written>>20))
	options := Options{NodeImage: node, CacheDir: t.TempDir()}
	must(Load(ctx, options, images, io.NewSectionReader(file, 0, written), progress))
	if _, err := docker.imageArch(ctx, node); err == nil {
		t.Error("the engine knows the digest after a load, so the tag that stands for it goes untested")
	}

	p := New(options)
	spec := cluster.Spec{Dir: t.TempDir(), Metrics: true, Images: images, Progress: func(step string) {
		progress(step)
		if strings.HasPrefix(step, "Downloading") || strings.HasPrefix(step, "Compiling") {
			t.Errorf("after a load: %s", step)
		}
	}}
	t.Cleanup(func() { must(p.Delete(context.Background(), spec.Dir)) })
	must(p.Prepare(ctx, spec.Progress))
	must(p.Create(ctx, spec))

	client, _, err := blueprint.Connect(cluster.GraderKubeconfig(spec.Dir))
	must(err)
	pods, pod := client.CoreV1().Pods("default"), &corev1.Pod{ObjectMeta: metav1.ObjectMeta{Name: "pack"}}
	for name, image := range map[string]string{"tagged": tagged, "pinned": pinned} {
		pod.Spec.Containers = append(pod.Spec.Containers, corev1.Container{
			Name: name, Image: image, Command: []string{"sleep", "3600"},
			ReadinessProbe: &corev1.Probe{ProbeHandler: corev1.ProbeHandler{Exec: &corev1.ExecAction{Command: []string{"cat", "/" + name}}}},
		})
	}
	_, err = pods.Create(ctx, pod, metav1.CreateOptions{})
	must(err)
	ctx, cancel := await.Within(ctx, 2*time.Minute)
	defer cancel()
	must(await.Success(ctx, func() error {
		pod, err := pods.Get(ctx, pod.Name, metav1.GetOptions{})
		if err != nil {
			return err
		}
		if s := pod.Status.ContainerStatuses; len(s) != 2 || !s[0].Ready || !s[1].Ready {
			return fmt.Errorf("the pod is not Ready: %s", &pod.Status)
		}
		return nil
	}))
	progress("The pod is Ready")
}
