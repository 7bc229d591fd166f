package check

import (
	"cmp"
	"fmt"
	"net/netip"
	"slices"

	corev1 "k8s.io/api/core/v1"
	networkingv1 "k8s.io/api/networking/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/utils/ptr"

	"github.com/podschool/podschool/checkers/diagnose"
	"github.com/podschool/podschool/checkers/snapshot"
	"github.com/podschool/podschool/internal/blueprint"
	"github.com/podschool/podschool/internal/netpol"
)

// newNamespace stands for one that is yet to come. No real namespace can have this name.
const newNamespace = "(new)"

// outsideIP is reserved for documentation, so it is in no cluster.
var outsideIP = netip.MustParseAddr("198.51.100.7")

// A party is a client or a server that BlocksAll holds the policies against.
type party struct {
	netpol.End
	name     string
	workload snapshot.Object // unset for a pod that does not exist, and for an address
}

// belongsTo is true if ref is the party's workload or its namespace, or is empty.
func (p party) belongsTo(ref snapshot.Ref) bool {
	if ref == "" {
		return true
	}
	if p.Pod == nil {
		return false
	}
	key := ref.Key()
	if key.Kind.Resource == snapshot.Namespaces {
		return p.Pod.Namespace == key.Name
	}
	return p.workload.Resource == key.Kind.Resource && p.Pod.Namespace == key.Namespace && p.workload.GetName() == key.Name
}

// partiesOf lists the workloads first, since those are the examples that a learner can try.
func partiesOf(in *Input, policies []*networkingv1.NetworkPolicy, named []snapshot.Ref) []party {
	var own, addOns, imitated []party
	for _, o := range in.Workloads("") {
		p := party{End: endOf(in, o), name: o.String(), workload: o}
		if p.Pod.Spec.HostNetwork {
			continue // To a policy, it is its node's address.
		}
		for _, pod := range o.Pods() {
			if ip, err := netip.ParseAddr(pod.Pod().Status.PodIP); err == nil {
				p.IP = ip
			}
		}
		if slices.Contains(blueprint.AddOnNamespaces, p.Pod.Namespace) {
			addOns = append(addOns, p)
		} else {
			own = append(own, p)
		}
		isNamed := func(ref snapshot.Ref) bool { return ref.Key().Kind.Resource != snapshot.Namespaces && p.belongsTo(ref) }
		if slices.ContainsFunc(named, isNamed) {
			imitated = append(imitated, p)
		}
	}
	return slices.Concat(own, strangers(in, imitated), addOns, outsideAddresses(in, policies))
}

// strangers are pods that anyone could create: in each namespace one with no labels, and one with those of each imitated workload.
func strangers(in *Input, imitated []party) []party {
	var all []party
	add := func(namespace, place string, namespaceLabels labels.Set) {
		pod := &corev1.Pod{ObjectMeta: metav1.ObjectMeta{Namespace: namespace}}
		all = append(all, party{End: netpol.End{IP: AnyPodIP, Pod: pod, NamespaceLabels: namespaceLabels}, name: "a pod with no labels in " + place})
		for _, original := range imitated {
			if original.Pod.Namespace == namespace {
				continue // No policy can tell that one from the workload's own.
			}
			copied := *original.Pod
			copied.Namespace = namespace
			name := fmt.Sprintf("a pod with the labels %s in %s", diagnose.FormatLabels(copied.Labels), place)
			all = append(all, party{End: netpol.End{IP: AnyPodIP, Pod: &copied, NamespaceLabels: namespaceLabels}, name: name})
		}
	}
	for _, o := range in.List(snapshot.Namespaces, "") {
		add(o.GetName(), "namespace "+o.GetName(), o.GetLabels())
	}
	add(newNamespace, "a new namespace", labels.Set{corev1.LabelMetadataName: newNamespace})
	return all
}

// outsideAddresses has one of the internet, and the first of each ipBlock. That of a pod or a Service is not outside.
func outsideAddresses(in *Input, policies []*networkingv1.NetworkPolicy) []party {
	addresses := []netip.Addr{outsideIP}
	peers, _ := ruleParts(policies)
	for _, peer := range peers {
		if prefix, err := netip.ParsePrefix(ptr.Deref(peer.IPBlock, networkingv1.IPBlock{}).CIDR); err == nil {
			addresses = append(addresses, prefix.Addr())
		}
	}
	var all []party
	for _, ip := range addresses {
		if len(in.WithAddress(snapshot.Pods, ip.String()))+len(in.WithAddress(snapshot.Services, ip.String())) == 0 {
			all = append(all, party{End: netpol.End{IP: ip}, name: "the address " + ip.String()})
		}
	}
	return all
}

// ruleParts lists the peers and the ports of every rule.
func ruleParts(policies []*networkingv1.NetworkPolicy) (peers []networkingv1.NetworkPolicyPeer, ports []networkingv1.NetworkPolicyPort) {
	for _, policy := range policies {
		for _, rule := range policy.Spec.Ingress {
			peers = append(peers, rule.From...)
			ports = append(ports, rule.Ports...)
		}
		for _, rule := range policy.Spec.Egress {
			peers = append(peers, rule.To...)
			ports = append(ports, rule.Ports...)
		}
	}
	return peers, ports
}

type protocolPort struct {
	protocol corev1.Protocol
	number   int32
}

// declaredPorts are all that a rule can name.
func (p party) declaredPorts() []protocolPort {
	if p.Pod == nil {
		return nil
	}
	var ports []protocolPort
	for _, container := range p.Pod.Spec.Containers {
		for _, port := range container.Ports {
			ports = append(ports, protocolPort{cmp.Or(port.Protocol, corev1.ProtocolTCP), port.ContainerPort})
		}
	}
	return ports
}

// portsToTry stand for all ports. The lowest port that is allowed and not excepted is 1, or begins a rule's range,
// or follows an exception.
func portsToTry(policies []*networkingv1.NetworkPolicy, exceptions []Exception) []protocolPort {
	numbers := []int32{443} // Any port would show a rule with no ports, and this one makes a natural example.
	protocols := []corev1.Protocol{corev1.ProtocolTCP}
	_, listed := ruleParts(policies)
	for _, port := range listed {
		protocols = append(protocols, ptr.Deref(port.Protocol, corev1.ProtocolTCP))
		if port.Port != nil {
			numbers = append(numbers, port.Port.IntVal)
		}
	}
	for _, e := range exceptions {
		numbers = append(numbers, e.Port+1)
	}
	numbers = append(numbers, 1)
	var ports []protocolPort
	for _, protocol := range protocols {
		for _, number := range numbers {
			port := protocolPort{protocol, number}
			if number >= 1 && number <= 65535 && !slices.Contains(ports, port) {
				ports = append(ports, port)
			}
		}
	}
	return ports
}
