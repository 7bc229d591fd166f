// Package deploy installs a hosted class on the instructor's cluster, and holds the entry points of its containers.
package deploy

import (
	"cmp"
	"errors"
	"fmt"
	"net"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/distribution/reference"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/podschool/podschool/internal/class/protocol"
	"github.com/podschool/podschool/internal/class/server"
)

// Plan holds the settings of a deployment. It is stored, so that a later deploy keeps the value of each flag that is
// left out.
type Plan struct {
	Namespace    string        `json:"namespace"`
	Image        string        `json:"image"` // empty if there was an earlier deploy, and no record of its image
	Name         string        `json:"name"`
	StorageClass string        `json:"storage_class"`
	Seats        int           `json:"seats"`
	Idle         time.Duration `json:"idle"`
	NodePort     bool          `json:"node_port"`
	Address      string        `json:"address"`    // empty for the one that the cluster gives
	SSHPort      int           `json:"ssh_port"`   // 0 for the default
	HTTPSPort    int           `json:"https_port"` // 0 for the default

	ClusterIP          bool     `json:"cluster_ip,omitempty"` // the Service's type, unless it is NodePort
	ServiceAnnotations []string `json:"service_annotations,omitempty"`
	PullSecret         string   `json:"pull_secret,omitempty"`
	NodeSelector       []string `json:"node_selector,omitempty"`
	Tolerations        []string `json:"tolerations,omitempty"`
	SeatRequests       string   `json:"seat_requests,omitempty"`
	SeatLimits         string   `json:"seat_limits,omitempty"`
	ExistingNamespace  bool     `json:"existing_namespace,omitempty"`
	AllowUnenforced    bool     `json:"allow_unenforced,omitempty"`
	// Sandboxed is false if Image is from a release whose seats had one container, and so cannot run today's.
	Sandboxed bool `json:"sandboxed"`

	// Quota has the limits that were changed by hand in the cluster.
	Quota corev1.ResourceList `json:"quota,omitempty"`
	// Results is the results' volume, once that is bound. It can then neither shrink nor change its StorageClass.
	Results *Volume `json:"results,omitempty"`
}

// Volume is the size and the StorageClass of a PVC.
type Volume struct {
	StorageClass *string           `json:"storage_class"`
	Size         resource.Quantity `json:"size"`
}

// Defaults are the settings of a first deploy.
var Defaults = Plan{Namespace: "podschool", Image: "podschool:local", Seats: 30, Idle: 30 * time.Minute, Sandboxed: true}

// With returns p with the named flags' values taken from given.
func (p Plan) With(given Plan, flags []string) Plan {
	// Reset default ports to 0, so that they follow a change of --node-port.
	defaultSSH, defaultHTTPS := p.defaultPorts()
	if p.SSHPort == defaultSSH {
		p.SSHPort = 0
	}
	if p.HTTPSPort == defaultHTTPS {
		p.HTTPSPort = 0
	}
	before := p.quota()
	for _, flag := range flags {
		switch flag {
		case "namespace":
			p.Namespace = given.Namespace
		case "image":
			p.Image = given.Image
			p.Sandboxed = true
		case "name":
			p.Name = cmp.Or(given.Name, server.DefaultName)
		case "storage-class":
			p.StorageClass = given.StorageClass
		case "seats":
			p.Seats = given.Seats
		case "idle":
			p.Idle = given.Idle
		case "node-port":
			p.NodePort = given.NodePort
			p.ClusterIP = false
		case "service-type":
			p.NodePort = given.NodePort
			p.ClusterIP = given.ClusterIP
		case "service-annotation":
			p.ServiceAnnotations = withoutEmpty(given.ServiceAnnotations)
		case "pull-secret":
			p.PullSecret = given.PullSecret
		case "node-selector":
			p.NodeSelector = withoutEmpty(given.NodeSelector)
		case "toleration":
			p.Tolerations = withoutEmpty(given.Tolerations)
		case "seat-requests":
			p.SeatRequests = given.SeatRequests
		case "seat-limits":
			p.SeatLimits = given.SeatLimits
		case "existing-namespace":
			p.ExistingNamespace = given.ExistingNamespace
		case "allow-unenforced-policies":
			p.AllowUnenforced = given.AllowUnenforced
		case "address":
			p.Address = given.Address
		case "ssh-port":
			p.SSHPort = given.SSHPort
		case "https-port":
			p.HTTPSPort = given.HTTPSPort
		}
	}
	return p.withQuotaAfter(before)
}

// withoutEmpty lets an empty value clear a list.
func withoutEmpty(values []string) []string {
	return append([]string(nil), slices.DeleteFunc(slices.Clone(values), func(value string) bool { return value == "" })...)
}

// ServiceType is that of the Service that learners reach.
func (p Plan) ServiceType() corev1.ServiceType {
	switch {
	case p.NodePort:
		return corev1.ServiceTypeNodePort
	case p.ClusterIP:
		return corev1.ServiceTypeClusterIP
	}
	return corev1.ServiceTypeLoadBalancer
}

// SetServiceType takes its name in any letter case.
func (p *Plan) SetServiceType(name string) error {
	p.NodePort = strings.EqualFold(name, string(corev1.ServiceTypeNodePort))
	p.ClusterIP = strings.EqualFold(name, string(corev1.ServiceTypeClusterIP))
	if !strings.EqualFold(name, string(p.ServiceType())) {
		return errors.New("it takes LoadBalancer, NodePort or ClusterIP")
	}
	return nil
}

func (p Plan) defaultPorts() (ssh, https int) {
	if p.NodePort {
		return 30022, 30443
	}
	return 22, 7443
}

// Validated checks the plan, and returns it with the default ports filled in. Its errors name the flag at fault.
func (p Plan) Validated() (Plan, error) {
	defaultSSH, defaultHTTPS := p.defaultPorts()
	p.SSHPort = cmp.Or(p.SSHPort, defaultSSH)
	p.HTTPSPort = cmp.Or(p.HTTPSPort, defaultHTTPS)
	_, imageErr := reference.ParseDockerRef(p.Image)
	switch {
	case len(validation.IsDNS1123Label(p.Namespace)) > 0:
		return p, errors.New("--namespace takes up to 63 small letters, digits and hyphens")
	case imageErr != nil:
		return p, errors.New("--image takes an image's name, such as registry.example.com/podschool:1; `make image` builds it")
	case p.StorageClass != "" && len(validation.IsDNS1123Subdomain(p.StorageClass)) > 0:
		return p, errors.New("--storage-class takes a name that `kubectl get storageclasses` shows")
	case p.Seats < 1 || p.Seats > protocol.MaxSeats:
		return p, fmt.Errorf("--seats takes 1 to %d", protocol.MaxSeats)
	case p.Idle < time.Minute:
		return p, errors.New("--idle takes a minute or more, such as 45m")
	case len(validation.IsValidPortNum(p.SSHPort)) > 0 || len(validation.IsValidPortNum(p.HTTPSPort)) > 0 || p.SSHPort == p.HTTPSPort:
		return p, errors.New("--ssh-port and --https-port take two different ports, from 1 to 65535")
	case p.Address != "" && net.ParseIP(p.Address) == nil && len(validation.IsDNS1123Subdomain(strings.ToLower(p.Address))) > 0:
		return p, errors.New("--address takes a host's name or an IP address, with no port")
	}
	_, placementErr := p.placement()
	_, resourcesErr := p.seatTotal()
	_, annotationsErr := p.serviceAnnotations()
	return p, cmp.Or(placementErr, resourcesErr, annotationsErr)
}

func (p Plan) httpsAddress(host string) string {
	return net.JoinHostPort(host, strconv.Itoa(p.HTTPSPort))
}

// sshCommand returns the command that learners run. It names no user, since the gateway ignores that.
func (p Plan) sshCommand(host string) string {
	if p.SSHPort == 22 {
		return "ssh " + host
	}
	return fmt.Sprintf("ssh -p %d %s", p.SSHPort, host)
}
