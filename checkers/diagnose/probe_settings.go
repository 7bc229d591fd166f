package diagnose

import (
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/podschool/podschool/checkers/probe"
	"github.com/podschool/podschool/checkers/snapshot"
)

var (
	probePortWrong = Define(Mechanism{
		ID:      "probe-port-wrong",
		Gist:    "a probe on the wrong port",
		Section: "probes/probe-mechanisms",
		Why:     "The kubelet connects to the probe's port on the pod's IP address, with no Service in between. A port's name must be one that the same container declares.",
	})
	probeRequestWrong = Define(Mechanism{
		ID:      "probe-request-wrong",
		Gist:    "a probe that sends the wrong request",
		Section: "probes/probe-mechanisms",
		Why:     "An HTTP probe passes only on a status from 200 to 399. The kubelet sends it from the node, with the given scheme, host and path, and no credentials.",
	})
	probeImpatient = Define(Mechanism{
		ID:      "probe-timeout-short",
		Gist:    "a probe that does not wait for its answer",
		Section: "probes/timing",
		Why:     "A probe fails if its answer takes longer than timeoutSeconds, which is 1 unless it is set.",
	})
)

var (
	wrongScheme   = regexp.MustCompile(`HTTP response to HTTPS client|first record does not look like a TLS|malformed HTTP response`)
	wantsTLS      = regexp.MustCompile(`(?i)HTTP request (was sent )?to (an )?HTTPS|plain(text)? HTTP|requires TLS|not an SSL/TLS record`)
	refusedStatus = regexp.MustCompile(`statuscode: (400|401|403|404|405)`)
)

// explainProbe holds a probe's failure against its settings, and then against what the container logs and calls.
func (s *suspect) explainProbe(kind string, spec *corev1.Probe, failure string) []Cause {
	subject := fmt.Sprintf("the %s probe of %s", strings.ToLower(kind), s)
	if causes := firstFound(
		func() []Cause { return s.unexpandedInProbe(subject, spec) },
		func() []Cause { return s.wrongProbeCommand(subject, spec, failure) },
		func() []Cause { return s.hiddenPage(spec, failure) },
		func() []Cause { return s.wrongRequest(subject, spec, failure) },
		func() []Cause { return s.wrongProbePort(subject, spec, failure) },
		func() []Cause { return s.impatientProbe(subject, spec, failure) },
		s.explainUnready,
	); causes != nil {
		return causes
	}
	// An app that answers with an error may be passing on that of something it depends on.
	if spec.Exec != nil {
		called := s.destinationsInScript(strings.Join(spec.Exec.Command, " "), "its probe")
		return firstFound(
			func() []Cause { return s.diagnoseDestinations(called) },
			func() []Cause { return s.follow([]string{failure}, 1, allLeads()) },
			func() []Cause { return s.slowProbeCommand(subject, spec, failure) },
			s.readBeforeEdit,
		)
	}
	if strings.Contains(failure, "statuscode: 5") || strings.Contains(failure, "awaiting headers") {
		return firstFound(s.failedDependency, s.readBeforeEdit)
	}
	return nil
}

// unexpandedInProbe knows that the kubelet fills in only an exec probe's references, and only from values that are written in env.
func (s *suspect) unexpandedInProbe(subject string, spec *corev1.Probe) []Cause {
	var words []string
	if spec.Exec != nil {
		words = spec.Exec.Command
	} else if spec.HTTPGet != nil {
		words = []string{spec.HTTPGet.Path}
	}
	for _, written := range variableReference.FindAllString(strings.Join(words, " "), -1) {
		name := strings.Trim(written, "$(){}")
		_, defined := s.env[name]
		isLiteral := slices.ContainsFunc(s.container.Env, func(v corev1.EnvVar) bool { return v.Name == name && v.ValueFrom == nil })
		var why string
		switch isKubernetes := strings.HasPrefix(written, "$("); {
		case !defined:
		case spec.Exec == nil:
			why = "nothing is expanded in an HTTP probe"
		case isKubernetes && !isLiteral:
			why = "a probe does not expand environment variables from valueFrom or envFrom"
		case !isKubernetes && !slices.ContainsFunc(words, isShell):
			why = "only a shell would expand it"
		}
		if why != "" {
			return referenceUnexpanded.Found(GetYAML(s.object), "%s has %s, and %s", subject, written, why)
		}
	}
	return nil
}

// documentRoots are where the images of common web servers keep their pages.
var documentRoots = []string{"/usr/share/nginx/html", "/usr/local/apache2/htdocs", "/var/www/html"}

// hiddenPage finds a mount in the place of the page that a probe asks for.
func (s *suspect) hiddenPage(spec *corev1.Probe, failure string) []Cause {
	if spec.HTTPGet == nil || !refusedStatus.MatchString(failure) {
		return nil
	}
	page := spec.HTTPGet.Path
	if strings.HasSuffix(page, "/") {
		page += "index.html"
	}
	for _, root := range documentRoots {
		name := path.Join(root, page)
		// A path with no extension is more likely meant for a handler than for a file.
		if _, there := s.mountedFiles()[name]; !there && path.Ext(page) != "" {
			if causes := s.hiddenFile(name); causes != nil {
				return causes
			}
		}
	}
	return nil
}

func (s *suspect) wrongRequest(subject string, spec *corev1.Probe, failure string) []Cause {
	get := spec.HTTPGet
	status := refusedStatus.FindStringSubmatch(failure)
	switch {
	case spec.GRPC != nil && spec.GRPC.Service != nil && strings.Contains(failure, "code = NotFound"):
		return probeRequestWrong.Found(Describe(s.object), "%s asks about the gRPC service %q, which the app does not know", subject, *spec.GRPC.Service)
	case get == nil:
	case isLoopback(get.Host) && !s.pod.Spec.HostNetwork:
		return probeRequestWrong.Found(GetYAML(s.object), "%s has the host %s, which to the kubelet is the node", subject, get.Host)
	case get.Host != "" && get.Host != s.pod.Status.PodIP && !s.pod.Spec.HostNetwork:
		return probeRequestWrong.Found(GetYAML(s.object), "%s has the host %s, so the kubelet connects there and not to the pod", subject, get.Host)
	case status != nil && status[1] == "400" && get.Scheme != corev1.URISchemeHTTPS:
		return s.badRequest(subject, get)
	case wrongScheme.MatchString(failure):
		return probeRequestWrong.Found(Describe(s.object), "%s has the scheme %s, and port %s speaks something else", subject, get.Scheme, get.Port.String())
	case status != nil && status[1] == "404":
		return probeRequestWrong.Found(Describe(s.object), "%s asks for the path %s, which the app does not have", subject, get.Path)
	case status != nil:
		return probeRequestWrong.Found(Describe(s.object), "%s asks for the path %s, which the app rejects with %s", subject, get.Path, status[1])
	}
	return nil
}

// badRequest does not blame the path, since 400 is also what most HTTPS servers answer to plain HTTP.
func (s *suspect) badRequest(subject string, get *corev1.HTTPGetAction) []Cause {
	if slices.ContainsFunc(s.log(false), wantsTLS.MatchString) {
		return probeRequestWrong.Found(Describe(s.object), "%s has the scheme HTTP, and by the app's log port %s speaks only HTTPS", subject, get.Port.String())
	}
	return probeRequestWrong.Found(Describe(s.object),
		"%s sends a request that the app rejects with 400, as it would if port %s took only HTTPS, or only some Host headers", subject, get.Port.String())
}

func (s *suspect) wrongProbePort(subject string, spec *corev1.Probe, failure string) []Cause {
	own := []corev1.Container{s.container.Container}
	name := PortOf(spec).StrVal
	port := numberOf(own, PortOf(spec))
	if name != "" && port == 0 {
		return probePortWrong.Found(Describe(s.object), "%s names the port %s, which that container does not declare", subject, name)
	}
	if port == 0 || !strings.Contains(failure, "refused") || s.d.connect(s.object, port) == probe.Accepted {
		return nil
	}
	if s.d.connectInside(s.object, port) == probe.Accepted {
		return listensOnLoopback.Found(Describe(s.object), "%s is refused on port %d, though the container takes connections there on localhost", subject, port)
	}
	declared := declaredPorts(own)
	open := s.d.otherOpenPort(s.object, port)
	// Among several ports, the probed one may only be the last to open.
	isOnlyServer := len(s.pod.Spec.Containers) == 1 && len(declared) <= 1
	if open != 0 && (isOnlyServer || slices.Contains(declared, open) && !slices.Contains(declared, port)) {
		return probePortWrong.Found(Describe(s.object), "%s tries port %d, where nothing listens; the container listens on port %d", subject, port, open)
	}
	// A container that its probe has killed cannot be tried, and its log has to do.
	log := strings.Join(s.log(false), "\n")
	if announcesOnlyLoopback(log, port) {
		return listensOnLoopback.Found(Describe(s.object), "%s is refused on port %d, and the container logs that it listens on 127.0.0.1", subject, port)
	}
	for _, candidate := range slices.Concat(declared, commonPorts) {
		announced := regexp.MustCompile(fmt.Sprintf(`(?i)(listen|serving|running|started).*(:|port )%d\b`, candidate))
		if announced.MatchString(log) && !mentions(log, fmt.Sprint(port)) {
			return probePortWrong.Found(Describe(s.object), "%s tries port %d, and the container logs that it listens on port %d", subject, port, candidate)
		}
	}
	if len(declared) > 0 && !slices.Contains(declaredPorts(snapshot.Containers(s.pod)), port) {
		return probePortWrong.Found(Describe(s.object), "%s is refused on port %d, and the container declares only %v", subject, port, declared)
	}
	return nil
}

var (
	announcement = regexp.MustCompile(`(?i)listen|serving|running|started`)
	allAddresses = regexp.MustCompile(`(?i)0\.0\.0\.0|\[::\]|all (addresses|interfaces)`)
)

// announcesOnlyLoopback does not count the name localhost, which many servers print whatever they listen on.
func announcesOnlyLoopback(log string, port int32) bool {
	address := regexp.MustCompile(fmt.Sprintf(`\b(\d+\.\d+\.\d+\.\d+):%d\b`, port))
	loopback := false
	for line := range strings.Lines(log) {
		found := address.FindStringSubmatch(line)
		switch {
		case !announcement.MatchString(line):
		case allAddresses.MatchString(line), found != nil && found[1] != "127.0.0.1":
			return false
		case found != nil:
			loopback = true
		}
	}
	return loopback
}

// impatientProbe repeats an HTTP probe with more patience. That tells a slow answer from none.
func (s *suspect) impatientProbe(subject string, spec *corev1.Probe, failure string) []Cause {
	if spec.HTTPGet == nil || !strings.Contains(failure, "deadline exceeded") || !s.d.canTry() {
		return nil
	}
	port := numberOf([]corev1.Container{s.container.Container}, spec.HTTPGet.Port)
	took, answered := probe.TimeAnswer(s.d.Snapshot, s.pod, port, spec.HTTPGet.Path)
	if !answered || took <= seconds(spec.TimeoutSeconds) {
		return nil
	}
	// Whole seconds keep the evidence the same from one grade to the next.
	return probeImpatient.Found(Describe(s.object),
		"%s has timeoutSeconds %d, and %s does answer, within %d s", subject, spec.TimeoutSeconds, spec.HTTPGet.Path, int(took.Seconds())+1)
}
