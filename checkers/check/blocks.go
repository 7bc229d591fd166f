package check

import (
	"fmt"
	"net/netip"
	"strings"

	corev1 "k8s.io/api/core/v1"
	networkingv1 "k8s.io/api/networking/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podschool/podschool/checkers/diagnose"
	"github.com/podschool/podschool/checkers/snapshot"
	"github.com/podschool/podschool/internal/netpol"
	"github.com/podschool/podschool/internal/tomlfile"
)

// AnyPodIP stands for the address of a pod that is yet to come.
var AnyPodIP = netip.MustParseAddr("10.244.255.254")

// Blocks wants the NetworkPolicies to deny a connection. It reads them, where Reaches tries, so it needs no pod and no timeout.
// Each end is a workload, or a namespace for a pod there that has no labels.
type Blocks struct {
	From snapshot.Ref `toml:"from"`
	To   snapshot.Ref `toml:"to"`
	Port int32        `toml:"port"` // the pod's
}

func (c Blocks) Validate(file *tomlfile.File, path string) {
	requireEnd(file, path+".from", c.From)
	requireEnd(file, path+".to", c.To)
	if c.Port < 1 || c.Port > 65535 {
		file.Reject(path+".port", "must be from 1 to 65535")
	}
}

// requireEnd rejects a Ref that names neither a workload nor a namespace.
func requireEnd(file *tomlfile.File, path string, ref snapshot.Ref) {
	key, ok := requireObject(file, path, ref)
	if ok && key.Kind.Resource != snapshot.Namespaces {
		RequireWorkload(file, path, ref)
	}
}

func (c Blocks) Judge(in *Input) *Failure {
	expected := "NetworkPolicies that do not allow " + c.describe()
	connection, failure := c.connection(in, expected)
	if failure != nil {
		return failure
	}
	if !netpol.Allows(networkPolicies(in), connection) {
		return nil
	}
	next := diagnose.Kubectl("", "describe", "networkpolicies", "--all-namespaces")
	return &Failure{Expected: expected, Observed: "they allow that", Causes: protectionLost.Found(next, "the NetworkPolicies allow %s", c.describe())}
}

func (c Blocks) describe() string {
	return fmt.Sprintf("%s to reach %s on port %d", describeEnd(c.From.Key()), describeEnd(c.To.Key()), c.Port)
}

// connection is between two pods that are yet to come.
func (c Blocks) connection(in *Input, expected string) (netpol.Connection, *Failure) {
	var ends []netpol.End
	for _, key := range []snapshot.Key{c.From.Key(), c.To.Key()} {
		o, ok := in.Find(key)
		if !ok {
			return netpol.Connection{}, Missing(in, key, expected)
		}
		ends = append(ends, endOf(in, o))
	}
	return netpol.Connection{From: ends[0], To: ends[1], Protocol: corev1.ProtocolTCP, Port: c.Port}, nil
}

func networkPolicies(in *Input) []*networkingv1.NetworkPolicy {
	var policies []*networkingv1.NetworkPolicy
	for _, o := range in.List(snapshot.NetworkPolicies, "") {
		policies = append(policies, snapshot.As[networkingv1.NetworkPolicy](o))
	}
	return policies
}

// describePolicies names policies of one namespace. There must be at least one.
func describePolicies(policies []*networkingv1.NetworkPolicy) string {
	var names []string
	for _, policy := range policies {
		names = append(names, policy.Name)
	}
	return "NetworkPolicy " + snapshot.Qualified(policies[0].Namespace, strings.Join(names, ", "))
}

func describeEnd(key snapshot.Key) string {
	if key.Kind.Resource == snapshot.Namespaces {
		return "a pod with no labels in namespace " + key.Name
	}
	return key.String()
}

func endOf(in *Input, o snapshot.Object) netpol.End {
	end := netpol.End{IP: AnyPodIP, Pod: &corev1.Pod{ObjectMeta: metav1.ObjectMeta{Namespace: o.GetName()}}}
	if o.Resource != snapshot.Namespaces {
		end.Pod = o.TemplatePod()
	}
	if namespace, ok := in.Get(snapshot.Namespaces, "", end.Pod.Namespace); ok {
		end.NamespaceLabels = namespace.GetLabels()
	}
	return end
}
