package checkers

import (
	"cmp"
	"fmt"
	"net"
	"regexp"
	"slices"
	"strconv"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/kubectl/pkg/util"

	"github.com/podschool/podschool/internal/labapp"
	"github.com/podschool/podschool/internal/tomlfile"
)

const requestFailed = "a request failed: "

var readyPodFails = define(mechanism{
	id: "ready-pod-fails-requests", gist: "a Ready pod that fails requests", section: "probes/readiness",
	why: "A Service sends requests to every Ready pod that it selects. Ready says only that the readiness probe passes, or that there is none.",
})

// A servicePort is where a check sends its requests.
type servicePort struct {
	Namespace string `toml:"namespace"`
	Service   string `toml:"service"`
	Port      int    `toml:"port"`
}

func (p servicePort) String() string { return fmt.Sprintf("%s/%s:%d", p.Namespace, p.Service, p.Port) }

func (p servicePort) validate(file *tomlfile.File, path string) {
	file.Require(path+".namespace", p.Namespace)
	file.Require(path+".service", p.Service)
	if p.Port < 1 || p.Port > 65535 {
		file.Reject(path+".port", "must be from 1 to 65535")
	}
}

// address is the cluster IP and the port. A name would bring DNS and its caches into the grade.
func (p servicePort) address(s *scene, service object) (string, bool) {
	ip := as[corev1.Service](s, service).Spec.ClusterIP
	return net.JoinHostPort(ip, strconv.Itoa(p.Port)), ip != "" && ip != corev1.ClusterIPNone
}

// A servesCheck sends a run of requests from inside the cluster, and wants every reply to match.
type servesCheck struct {
	servicePort
	Body     string `toml:"body"`
	Expected string `toml:"expected"`
}

func (c servesCheck) validate(file *tomlfile.File, path string) {
	c.servicePort.validate(file, path)
	file.Require(path+".expected", c.Expected)
	if _, err := regexp.Compile(c.Body); err != nil {
		file.Reject(path+".body", err.Error())
	}
}

func (c servesCheck) judge(s *scene) *finding {
	found := &finding{expected: c.Expected, awaiting: c.Namespace}
	service, ok := s.get(services, c.Namespace, c.Service)
	if !ok {
		found.observed = "there is no Service " + qualified(c.Namespace, c.Service)
		found.causes = s.diagnoseAbsence(services, c.Namespace, c.Service)
		return found
	}
	if address, ok := c.address(s, service); !ok {
		found.observed = service.String() + " has no cluster IP"
	} else if found.observed = c.firstWrongReply(s, address); found.observed == "" {
		return nil
	}
	found.causes = s.diagnoseRequest(service, c.Port)
	if len(found.causes) == 0 && strings.HasPrefix(found.observed, requestFailed) {
		found.causes = c.failingEndpoint(s, service)
	}
	return found
}

// failingEndpoint asks each Ready pod directly, where nothing that the API shows is wrong.
func (c servesCheck) failingEndpoint(s *scene, service object) []Cause {
	const tried = 10
	ports := as[corev1.Service](s, service).Spec.Ports
	port := ports[slices.IndexFunc(ports, func(p corev1.ServicePort) bool { return int(p.Port) == c.Port })]
	ready := slices.DeleteFunc(s.selectedBy(service), func(o object) bool { return !s.isReady(o) })
	for _, o := range ready[:min(len(ready), tried)] {
		pod := as[corev1.Pod](s, o)
		number := port.TargetPort.IntVal
		if port.TargetPort.StrVal != "" {
			number, _ = util.LookupContainerPortNumberByName(*pod, port.TargetPort.StrVal) // diagnoseRequest has found it.
		}
		if problem, failed := strings.CutPrefix(c.firstWrongReply(s, net.JoinHostPort(pod.Status.PodIP, strconv.Itoa(int(number)))), requestFailed); failed {
			if causes := s.diagnoseWrites(o, pod); causes != nil {
				return causes
			}
			return readyPodFails.found(o.describe(), "%s is Ready, and a request to its port %d fails: %s", o, number, problem)
		}
	}
	return nil
}

func (c servesCheck) firstWrongReply(s *scene, address string) string {
	if !s.startProbe() {
		return ""
	}
	replies, err := execJSON[[]labapp.Reply](s.ctx, s.grader, probePod, "sample", address)
	if len(replies) == 0 {
		s.fail(cmp.Or(err, fmt.Errorf("the probe of %s sent no request", c.servicePort)))
	}
	wanted := regexp.MustCompile(c.Body)
	for _, reply := range replies {
		if reply.Error != "" {
			return requestFailed + reply.Error
		}
		if !wanted.MatchString(reply.Body) {
			return fmt.Sprintf("a request was answered with: %.100s", reply.Body)
		}
	}
	return ""
}
