package check

import (
	"fmt"
	"net"
	"strconv"

	corev1 "k8s.io/api/core/v1"

	"github.com/podschool/podschool/checkers/diagnose"
	"github.com/podschool/podschool/checkers/snapshot"
	"github.com/podschool/podschool/internal/tomlfile"
)

// A ServicePort is where requests are sent.
type ServicePort struct {
	Namespace string `toml:"namespace"` // unless Service has it
	Service   string `toml:"service"`   // NAME, or NAMESPACE/NAME
	Port      int    `toml:"port"`
}

func (p ServicePort) qualified() string { return snapshot.Qualified(p.Namespace, p.Service) }

func (p ServicePort) key() snapshot.Key { return serviceKey(p.qualified()) }

func (p ServicePort) String() string { return fmt.Sprintf("%s:%d", p.qualified(), p.Port) }

// Validate records in file what is wrong with its keys.
func (p ServicePort) Validate(file *tomlfile.File, path string) {
	if p.Service == "" {
		file.Require(path+".service", "")
	} else {
		requireService(file, path+".service", p.qualified())
	}
	if p.Port < 1 || p.Port > 65535 {
		file.Reject(path+".port", "must be from 1 to 65535")
	}
}

// address is the cluster IP and the port. A name would bring DNS and its caches into the grade.
func (p ServicePort) address(service snapshot.Object) (string, bool) {
	ip := snapshot.As[corev1.Service](service).Spec.ClusterIP
	return net.JoinHostPort(ip, strconv.Itoa(p.Port)), ip != "" && ip != corev1.ClusterIPNone
}

// targetPort is where the Service sends a pod what it gets on the port, or 0.
func (p ServicePort) targetPort(service snapshot.Object, pod *corev1.Pod) int {
	for _, port := range snapshot.As[corev1.Service](service).Spec.Ports {
		if int(port.Port) == p.Port {
			return int(diagnose.TargetOn(pod, port))
		}
	}
	return 0
}
