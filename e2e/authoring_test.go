package e2e

import (
	"os"
	"path/filepath"
	"regexp"
	"testing"
)

// writeDocumentedLab saves each listing of the lab format's opening example under the name in its first line.
func (l learner) writeDocumentedLab() string {
	page := l.read("../docs/lab-format.md")
	listing := regexp.MustCompile("(?s)```[a-z]+\n# (\\S+\\.[a-z]+)\n(.*?)```")
	for _, match := range listing.FindAllStringSubmatch(page, -1) {
		l.write("no-endpoints/"+match[1], match[2])
	}
	return "./no-endpoints"
}

func TestTheDocumentedLabIsProven(t *testing.T) {
	t.Parallel()
	l := newLearner(t, "embedded")
	l.expect(l.run(0, "verify", l.writeDocumentedLab(), "--harmless", "--jobs", "1"), "4 of 4 cases are proven")
}

func TestReachesConnectsFromTheWorkloadsOwnPods(t *testing.T) {
	t.Parallel()
	l := newLearner(t, "embedded")
	dir := l.writeDocumentedLab()
	manifest := l.read(filepath.Join(l.dir, dir, "lab.toml"))
	l.write(dir+"/lab.toml", manifest+`
[[objective]]
id = "reached"
text = "The pods of web reach their Service"
reaches = [{from = "shop/deployment/web", service = "shop/web", port = 80}]
`)
	l.run(0, "start", dir)
	l.expect(l.run(1, "check"), "every pod of Deployment shop/web reaches Service shop/web on port 80")
	l.kubectl("-n shop set selector service web app=web")
	l.run(0, "check")
}

// testdata/released-pack is what `pack new` wrote at 1295de6.
func TestAPackOfTheFirstReleaseIsProvenUnchanged(t *testing.T) {
	t.Parallel()
	l := newLearner(t, "embedded")
	l.must(os.CopyFS(filepath.Join(l.dir, "pack"), os.DirFS("testdata/released-pack")))
	l.expect(l.run(0, "verify", "./pack", "--jobs", "1"), "4 of 4 cases are proven")
}
