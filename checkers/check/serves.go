package check

import (
	"cmp"
	"fmt"
	"net"
	"net/url"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podschool/podschool/checkers/diagnose"
	"github.com/podschool/podschool/checkers/snapshot"
	"github.com/podschool/podschool/internal/labapp"
	"github.com/podschool/podschool/internal/tomlfile"
)

var readyPodFails = diagnose.Define(diagnose.Mechanism{
	ID:      "ready-pod-fails-requests",
	Gist:    "a Ready pod that fails requests",
	Section: "probes/readiness",
	Symptom: true,
	Why:     "A Service sends requests to every Ready pod that it selects. Ready says only that the readiness probe passes, or that there is none.",
})

// Serves sends a run of requests from inside the cluster, and wants every reply to match.
// With From, every endpoint must also be a Ready pod of that workload.
type Serves struct {
	ServicePort
	From     snapshot.Ref `toml:"from"`
	Via      snapshot.Ref `toml:"via"` // an Ingress, a Gateway or a controller's LoadBalancer that leads to the Service
	CA       snapshot.Ref `toml:"ca"`  // a ConfigMap with the key ca.crt, for HTTPS
	Host     string       `toml:"host"`
	Path     string       `toml:"path"`
	Body     string       `toml:"body"`
	Expected string       `toml:"expected"`
}

func (c Serves) Validate(file *tomlfile.File, path string) {
	c.ServicePort.Validate(file, path)
	if c.From != "" {
		RequireWorkload(file, path+".from", c.From.In(cmp.Or(c.key().Namespace, metav1.NamespaceDefault)))
	}
	if c.Via != "" {
		validateVia(file, path+".via", c.Via)
	}
	if c.CA != "" {
		c.validateCA(file, path+".ca")
	}
	validateRequest(file, path, c.Host, c.Path)
	if _, err := regexp.Compile(c.Body); err != nil {
		file.Reject(path+".body", err.Error())
	}
}

func validateRequest(file *tomlfile.File, key, host, path string) {
	_, err := url.ParseRequestURI(requestURL(host, "address", path))
	if err != nil || path != "" && path[0] != '/' {
		file.Reject(key, `needs a host such as "shop.example", and a path that begins with /`)
	}
}

func (c Serves) Judge(in *Input) *Failure {
	if failure := c.judgeReplies(in); failure != nil || c.From == "" {
		return failure
	}
	return Selects{Service: c.qualified(), From: c.From}.Judge(in)
}

func (c Serves) judgeReplies(in *Input) *Failure {
	if c.Via != "" {
		return c.judgeVia(in)
	}
	key := c.key()
	expected := cmp.Or(c.Expected, fmt.Sprintf("a reply to every request to %s, on port %d", key, c.Port))
	service, ok := in.Find(key)
	if !ok {
		failure := Missing(in, key, expected)
		failure.Awaiting = key.Namespace
		return failure
	}
	failure := &Failure{Expected: expected, Observed: service.String() + " has no cluster IP", Awaiting: key.Namespace}
	var reply labapp.Reply
	if address, ok := c.address(service); ok {
		var wrong bool
		reply, wrong = c.firstWrongReply(in, address)
		if !wrong {
			return nil
		}
		failure.Observed = describeReply(reply)
	}
	failure.Causes = in.Diagnoser.Request(service, c.Port)
	if reply.Error != "" && len(failure.Causes) == 0 {
		failure.Causes = c.failingEndpoint(in, service)
	}
	if reply.Body != "" && len(failure.Causes) == 0 {
		failure.Causes = in.Diagnoser.OutdatedValues(service.SelectedPods())
	}
	return failure
}

func describeReply(reply labapp.Reply) string {
	if reply.Error != "" {
		return "a request failed: " + reply.Error
	}
	const longest = 100
	body := strings.Join(strings.Fields(reply.Body), " ")
	if utf8.RuneCountInString(body) > longest {
		body = fmt.Sprintf("%.*s…", longest, body)
	}
	return "a request was answered with: " + body
}

// failingEndpoint asks each Ready pod directly, where nothing that the API shows is wrong.
func (c Serves) failingEndpoint(in *Input, service snapshot.Object) []diagnose.Cause {
	const tried = 10
	ready := snapshot.Filter(service.SelectedPods(), snapshot.Object.IsReady)
	for _, o := range ready[:min(len(ready), tried)] {
		pod := o.Pod()
		port := c.targetPort(service, pod)
		reply, _ := c.firstWrongReply(in, net.JoinHostPort(pod.Status.PodIP, strconv.Itoa(port)))
		if reply.Error == "" {
			continue
		}
		causes := readyPodFails.Found(diagnose.Describe(o), "%s is Ready, and a request to its port %d fails: %s", o, port, reply.Error)
		causes = in.Diagnoser.InAlias(causes, o)
		return in.Diagnoser.InPod(causes, o)
	}
	return nil
}

func (c Serves) url(address string) string { return requestURL(c.Host, address, c.Path) }

// requestURL names the host, or the address if there is none.
func requestURL(host, address, path string) string { return "http://" + cmp.Or(host, address) + path }

func (c Serves) firstWrongReply(in *Input, address string) (labapp.Reply, bool) {
	return c.firstWrong(in.Prober.SampleAt(c.url(address), address))
}

func (c Serves) firstWrong(replies []labapp.Reply) (labapp.Reply, bool) {
	wanted := regexp.MustCompile(c.Body) // It was validated.
	for _, reply := range replies {
		if reply.Error != "" || !wanted.MatchString(reply.Body) {
			return reply, true
		}
	}
	return labapp.Reply{}, false
}
