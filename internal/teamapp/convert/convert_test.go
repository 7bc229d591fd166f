package convert

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"

	"github.com/podschool/podschool/internal/labapp"
	"github.com/podschool/podschool/internal/teamapp"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func equal[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func refused(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Fatalf("got %v, want an error with %q", err, want)
	}
}

// workload has a Deployment and its Service. The fields are those of its container, in YAML's flow style.
func workload(name, fields string) string {
	return fmt.Sprintf(`---
apiVersion: apps/v1
kind: Deployment
metadata: {name: %[1]s}
spec:
  selector: {matchLabels: {app: %[1]s}}
  template:
    metadata: {labels: {app: %[1]s}}
    spec:
      containers: [{name: main, image: "example.com/%[1]s:1", %[2]s}]
---
apiVersion: v1
kind: Service
metadata: {name: %[1]s}
spec: {selector: {app: %[1]s}, ports: [{port: 80, targetPort: 8080}]}
`, name, fields)
}

var twoTiers = workload("web", `env: [{name: API_URL, value: "http://api/v1"}]`) + workload("api", "")

func writeFiles(t *testing.T, dir string, files map[string]string) string {
	t.Helper()
	for name, text := range files {
		must(t, os.MkdirAll(filepath.Dir(filepath.Join(dir, name)), 0o700))
		must(t, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600))
	}
	return dir
}

func readFiles(t *testing.T, dir string) map[string]string {
	t.Helper()
	files := map[string]string{}
	must(t, fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		content, err := os.ReadFile(filepath.Join(dir, name))
		files[name] = string(content)
		return err
	}))
	return files
}

func optionsFor(t *testing.T, source map[string]string) Options {
	t.Helper()
	return Options{Folder: filepath.Join(t.TempDir(), "acme"), Source: writeFiles(t, t.TempDir(), source)}
}

func converted(t *testing.T, manifests string) (Report, Options) {
	t.Helper()
	options := optionsFor(t, map[string]string{"app.yaml": manifests})
	report, err := Run(options)
	must(t, err)
	return report, options
}

func callsOf(report Report) []string {
	var calls []string
	for _, call := range report.App.Calls {
		calls = append(calls, fmt.Sprintf("%s %s:%d", call.From.GetName(), call.Service.Name, call.Port))
	}
	return calls
}

const chartFile = "apiVersion: v2\nname: shop\nversion: 1.0.0\n"

func TestEveryKindOfSourceGivesTheSamePack(t *testing.T) {
	_, clean := converted(t, twoTiers)
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(twoTiers)
	must(t, err)
	for name, source := range map[string]map[string]string{
		"a BOM and CRLF":  {"APP.YML": "\uFEFF" + strings.ReplaceAll(twoTiers, "\n", "\r\n")},
		"UTF-16":          {"app.yaml": utf16},
		"empty documents": {"app.yaml": "# Ours\n---\n\n---\n" + twoTiers + "---\n"},
		"other files":     {"deep/app.yaml": twoTiers, "README.md": "{", ".github/ci.yaml": "{"},
		"an overlay":      {"kustomization.yaml": "resources: [base]", "base/kustomization.yaml": "resources: [app.yaml]", "base/app.yaml": twoTiers},
		"a chart":         {"Chart.yaml": chartFile, "templates/app.yaml": twoTiers},
	} {
		t.Run(name, func(t *testing.T) {
			options := optionsFor(t, source)
			_, err := Run(options)
			must(t, err)
			got := readFiles(t, options.Folder)
			for file, want := range readFiles(t, clean.Folder) {
				if strings.HasPrefix(file, teamapp.Dir) {
					equal(t, file, got[file], want)
				}
			}
		})
	}
}

func TestSavedOutputLosesWhatTheClusterFilledIn(t *testing.T) {
	report, options := converted(t, `
apiVersion: v1
kind: List
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: prod, uid: a-uid, resourceVersion: "77"}
  spec:
    replicas: 40
    selector: {matchLabels: {app: web}}
    template:
      metadata: {labels: {app: web}}
      spec: {nodeSelector: {pool: big}, containers: [{name: web, image: web}]}
  status: {readyReplicas: 40}
- apiVersion: v1
  kind: Pod
  metadata: {name: web-1, namespace: prod, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web, uid: a-uid, controller: true}]}
- apiVersion: v1
  kind: Service
  metadata: {name: web, namespace: prod}
  spec: {clusterIP: 172.20.0.9, selector: {app: web}, ports: [{port: 80}]}
- {apiVersion: monitoring.coreos.com/v1, kind: ServiceMonitor, metadata: {name: web, namespace: prod}}
`)
	web, exists := teamapp.Find[*appsv1.Deployment](report.App.Objects, "prod", "web")
	if !exists {
		t.Fatalf("the app lacks the object, and has:\n%s", report.App.Objects.YAML())
	}
	equal(t, "the replicas", *web.Spec.Replicas, maxReplicas)
	if len(report.LeftOut) != 1 {
		t.Fatalf("left out: %v", report.LeftOut)
	}
	equal(t, "left out", report.LeftOut[0].What, []string{"ServiceMonitor web"})
	for _, stale := range []string{"a-uid", "resourceVersion", "172.20.0.9", "readyReplicas", "pool"} {
		if strings.Contains(fmt.Sprint(readFiles(t, options.Folder)), stale) {
			t.Errorf("the pack has %q", stale)
		}
	}
}

func TestCallsAreInferredFromSettings(t *testing.T) {
	for fields, isCall := range map[string]bool{
		`env: [{name: API, value: "api:80"}]`:                                  true,
		`env: [{name: API_HOST, value: api}]`:                                  true,
		`env: [{name: X, value: "http://api.acme.svc.cluster.local/v1"}]`:      true,
		`env: [{name: DB, value: "postgres://me:s3cr3t@api:80/db"}]`:           true,
		`env: [{name: H, value: api}, {name: X, value: "http://$(H)/"}]`:       true,
		`args: ["--backend=http://api"]`:                                       true,
		`env: [{name: X, valueFrom: {secretKeyRef: {name: links, key: url}}}]`: true,
		`env: [{name: DB_NAME, value: api}]`:                                   false,
		`env: [{name: X, value: "https://api.example.com/"}]`:                  false,
		`env: [{name: X, value: "api:9999"}]`:                                  false,
		`env: [{name: OWN_URL, value: "http://web"}]`:                          false,
	} {
		secret := "---\n{apiVersion: v1, kind: Secret, metadata: {name: links}, stringData: {url: 'amqp://me:s3cr3t@api:80/'}}\n"
		report, _ := converted(t, workload("web", fields)+workload("api", "")+secret)
		if isCall {
			equal(t, fields, callsOf(report), []string{"web api:80"})
		} else {
			equal(t, fields, callsOf(report), nil)
		}
	}
}

func TestRequestsAreScaledInProportion(t *testing.T) {
	report, _ := converted(t, workload("web", "resources: {requests: {cpu: 8}}")+workload("api", "resources: {limits: {cpu: 4}}"))
	requests := map[string]int64{}
	for _, w := range report.App.Objects.Workloads() {
		requests[w.GetName()] = w.Main().Resources.Requests.Cpu().MilliValue()
	}
	equal(t, "the requests", requests, map[string]int64{"web": 800, "api": 400})
	if got := fmt.Sprint(report.Changed); !strings.Contains(got, "cpu request is scaled down to 10%") {
		t.Errorf("%q is not in %s", "cpu request is scaled down to 10%", got)
	}
}

func TestWhatThePodsNeedIsMadeUp(t *testing.T) {
	report, _ := converted(t, workload("web", "env: [{name: X, valueFrom: {secretKeyRef: {name: vault, key: one}}}]"))
	secret, exists := teamapp.Find[*corev1.Secret](report.App.Objects, "acme", "vault")
	if !exists {
		t.Fatalf("the app lacks the object, and has:\n%s", report.App.Objects.YAML())
	}
	equal(t, "the Secret", secret.StringData, map[string]string{"one": placeholder})
}

func TestImages(t *testing.T) {
	report, options := converted(t, twoTiers)
	equal(t, "the images", report.App.Objects.Workloads()[0].Main().Image, labapp.StandIn)
	equal(t, "the images", report.Pack.Images, nil)

	options.RealImages = true
	report, err := Run(options)
	must(t, err)
	equal(t, "the images", report.Pack.Images, []string{"example.com/api:1", "example.com/web:1"})
}

func TestLaterValuesWin(t *testing.T) {
	options := optionsFor(t, map[string]string{
		"Chart.yaml":         chartFile,
		"values.yaml":        "name: one",
		"a.yaml":             "name: two",
		"b.yaml":             "\uFEFFname: three\r\n",
		"templates/app.yaml": workload("{{ .Values.name }}", ""),
	})
	options.Values = []string{filepath.Join(options.Source, "a.yaml"), filepath.Join(options.Source, "b.yaml")}
	report, err := Run(options)
	must(t, err)
	equal(t, "the workload's name", report.App.Objects.Workloads()[0].GetName(), "three")
}

func TestABadSourceWritesNothing(t *testing.T) {
	var many strings.Builder
	for i := range teamapp.MaxWorkloads + 1 {
		many.WriteString(workload(fmt.Sprint("web", i), ""))
	}
	plugin := "apiVersion: example.com/v1\nkind: Run\nmetadata: {name: run, annotations: {config.kubernetes.io/function: 'exec: {path: ./run.sh}'}}"
	for want, source := range map[string]map[string]string{
		"bad.yaml: ":                {"app.yaml": twoTiers, "bad.yaml": "kind: [\n"},
		"it has no workload":        {"app.yaml": "{apiVersion: v1, kind: ConfigMap, metadata: {name: a}}"},
		"the limit is 40":           {"app.yaml": many.String()},
		"the limit of 32 MiB":       {"app.yaml": strings.Repeat("#", maxSource+1)},
		"needs a name of":           {"app.yaml": workload("a$(id)", "")},
		"shop/templates/app.yaml:1": {"Chart.yaml": chartFile, "templates/app.yaml": "{{ .Values.a.b }}"},
		"helm dependency build":     {"Chart.yaml": chartFile + "dependencies: [{name: db, version: 1.0.0, repository: 'https://charts.invalid'}]"},
		"gone.yaml":                 {"kustomization.yaml": "resources: [gone.yaml]"},
		"podschool fetches nothing": {"kustomization.yaml": "resources: ['https://git.invalid/a/b//c']"},
		"it is remote":              {"kustomization.yaml": "resources: [app.yaml]\npatches: [{path: 'https://git.invalid/p.yaml'}]", "app.yaml": twoTiers},
		"plugins disabled":          {"kustomization.yaml": "generators: [run.yaml]", "run.yaml": plugin},
	} {
		t.Run(want, func(t *testing.T) {
			options := optionsFor(t, source)
			_, err := Run(options)
			refused(t, err, want)
			if _, err := os.Stat(options.Folder); err == nil {
				t.Error("the folder was made")
			}
		})
	}
}

func TestAFolderWithOtherFilesIsLeftAlone(t *testing.T) {
	options := optionsFor(t, map[string]string{"app.yaml": twoTiers})
	own := map[string]string{"pack.toml": "mine"}
	writeFiles(t, options.Folder, own)
	_, err := Run(options)
	refused(t, err, "name a new folder")
	equal(t, "the folder", readFiles(t, options.Folder), own)
}

func TestTheDiagramHasTheAuthorsCalls(t *testing.T) {
	_, options := converted(t, twoTiers+workload("db", ""))
	corrected := strings.Replace(readFiles(t, options.Folder)[teamapp.File], "calls = [", `calls = [{from = "API", to = "db"}, {from = "db", to = "web"},`, 1)
	writeFiles(t, options.Folder, map[string]string{teamapp.File: corrected})
	_, err := Run(options)
	must(t, err)
	const ring = "api\n└─▶ db\n    └─▶ web\n        └─▶ api (see above)\n"
	if chapter := readFiles(t, options.Folder)[chapterDir+"/chapter.md"]; !strings.Contains(chapter, ring) {
		t.Errorf("the chapter is:\n%s", chapter)
	}
}

func TestASecondRunKeepsWhatTheAuthorWrote(t *testing.T) {
	_, options := converted(t, twoTiers+workload("db", "")+workload("old", "args: ['http://db']"))
	before := readFiles(t, options.Folder)
	chapter := chapterDir + "/chapter.md"
	edits := map[string]string{
		chapter:      before[chapter] + "\nAsk in the team's channel.\n",
		teamapp.File: strings.Replace(before[teamapp.File], "calls = [\n", "calls = [\n  {from = \"api\", to = \"db:80\"},\n", 1),
		"README.md":  "Ours.\n",
	}
	writeFiles(t, options.Folder, edits)
	writeFiles(t, options.Source, map[string]string{"app.yaml": twoTiers + workload("db", "") + workload("mail", "args: ['http://api']")})

	report, err := Run(options)
	must(t, err)
	after := readFiles(t, options.Folder)
	equal(t, "the calls", slices.Sorted(slices.Values(callsOf(report))), []string{"api db:80", "mail api:80", "web api:80"})
	equal(t, "kept", report.Kept, []string{chapter})
	equal(t, "the chapter", after[chapter], edits[chapter])
	equal(t, "the README", after["README.md"], edits["README.md"])
	if _, stays := after[teamapp.ManifestsDir+"/acme.deployment.old.yaml"]; stays {
		t.Error("a workload that the source no longer has is still there")
	}

	// The author's call now leads nowhere, and only they can say what it should be.
	writeFiles(t, options.Source, map[string]string{"app.yaml": twoTiers})
	_, err = Run(options)
	refused(t, err, `"db:80" is no Service of the app`)
	equal(t, "the folder", readFiles(t, options.Folder), after)
}
