package diagnose

import (
	"cmp"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	networkingv1 "k8s.io/api/networking/v1"

	"github.com/podschool/podschool/checkers/snapshot"
)

// An entry is where requests from outside arrive: an Ingress, a Gateway, or the LoadBalancer Service of an ingress controller.

var (
	routedElsewhere = Define(Mechanism{
		ID:      "request-routed-elsewhere",
		Gist:    "a request that another backend's rule wins",
		Section: "ingress/hosts-and-paths",
		Why: "Of the rules that match a request, the one with the longest path wins, in any order. " +
			"Prefix and PathPrefix match whole segments, and ImplementationSpecific means what the controller decides.",
	})
	routesTooMuch = Define(Mechanism{
		ID:      "route-matches-too-much",
		Gist:    "a rule that takes requests which are not its own",
		Section: "ingress/hosts-and-paths",
		Why:     "A rule with no host, and a default backend, take requests for every name that reaches the controller.",
	})
	certificateNotOffered = Define(Mechanism{
		ID:      "host-has-no-certificate",
		Gist:    "a host that no certificate is set up for",
		Section: "ingress/tls",
		Why:     "A controller picks a certificate by the name that the client asks for. For a name that no entry under tls gives a Secret, it has only its default certificate.",
	})
)

// AddressOf is the first address in the status of an entry, or empty.
func AddressOf(entry snapshot.Object) string {
	switch entry.Resource {
	case snapshot.Gateways:
		for _, address := range snapshot.As[gateway](entry).Status.Addresses {
			return address.Value
		}
	case snapshot.Services:
		for _, address := range snapshot.As[corev1.Service](entry).Status.LoadBalancer.Ingress {
			return address.IP
		}
	default:
		for _, address := range snapshot.As[networkingv1.Ingress](entry).Status.LoadBalancer.Ingress {
			return address.IP
		}
	}
	return ""
}

// awaitsAddress is true of a new entry that has no address, though nothing is wrong with it.
func (d *Diagnoser) awaitsAddress(entry snapshot.Object) bool {
	const patience = 20 * time.Second
	return AddressOf(entry) == "" && d.History.ChangedWithin(patience) && len(withoutRemarks(d.Diagnose(entry))) == 0
}

// RoutedRequest finds why a request through an entry did not get the reply of a Service.
func (d *Diagnoser) RoutedRequest(entry snapshot.Object, host, path string, service snapshot.Key) []Cause {
	causes := withoutRemarks(d.Diagnose(entry))
	for _, route := range d.routesMeantFor(entry, host) {
		causes = append(causes, d.Diagnose(route)...)
	}
	if len(causes) > 0 || AddressOf(entry) == "" {
		return causes
	}
	if causes := hostWithoutListener(entry, host); causes != nil {
		return causes
	}
	rules := d.rulesBehind([]string{AddressOf(entry)})
	matching := filter(rulesOfHost(rules, host), func(rule routeRule) bool { return rule.header == "" && rule.mayMatch(path) })
	if len(matching) == 0 {
		return pathUnrouted.Found(listRoutes(entry), "the request is for %s%s, and the rules behind %s are [%s]", host, path, entry, describeRules(rules))
	}
	winner, known := likelyWinner(matching, path)
	if !known || winner.service == "" || winner.namespace == service.Namespace && winner.service == service.Name {
		return nil
	}
	return routedElsewhere.Found(Describe(winner.route), "the request for %s%s matches %s of %s, which leads to Service %s/%s",
		host, path, winner, winner.route, winner.namespace, winner.service)
}

// routesMeantFor includes those that the entry's controller does not serve, since that may be the fault.
func (d *Diagnoser) routesMeantFor(entry snapshot.Object, host string) []snapshot.Object {
	switch entry.Resource {
	case snapshot.Gateways:
		return filter(d.ListIfServed(snapshot.HTTPRoutes, ""), func(route snapshot.Object) bool {
			namesEntry := slices.ContainsFunc(snapshot.As[httpRoute](route).Spec.ParentRefs, func(ref gatewayRef) bool { return ref.Name == entry.GetName() })
			return namesEntry || route.GetNamespace() == entry.GetNamespace()
		})
	case snapshot.Services:
		return filter(d.ListIfServed(snapshot.Ingresses, ""), func(ingress snapshot.Object) bool {
			return len(rulesOfHost(ingressRules(ingress), host)) > 0
		})
	}
	return nil
}

func listRoutes(entry snapshot.Object) string {
	if entry.Resource == snapshot.Gateways {
		return Kubectl("", "describe", "httproutes", "--all-namespaces")
	}
	return Kubectl("", "describe", "ingresses", "--all-namespaces")
}

func hostWithoutListener(entry snapshot.Object, host string) []Cause {
	if entry.Resource != snapshot.Gateways {
		return nil
	}
	var names []string
	for _, listener := range snapshot.As[gateway](entry).Spec.Listeners {
		if (routeRule{route: entry, host: listener.Hostname}).hasHost(host) {
			return nil
		}
		names = append(names, listener.Hostname)
	}
	return pathUnrouted.Found(Describe(entry), "the request is for %s, and %s has listeners only for [%s]", host, entry, FirstFew(names))
}

// likelyWinner takes ImplementationSpecific for a prefix of the text, as nginx does.
// It knows none if a regular expression matches, since each controller ranks those in its own way.
func likelyWinner(matching []routeRule, path string) (winner routeRule, known bool) {
	matching = filter(matching, func(rule routeRule) bool {
		return rule.pathType != string(networkingv1.PathTypeImplementationSpecific) || strings.HasPrefix(path, rule.path)
	})
	if len(matching) == 0 || slices.ContainsFunc(matching, func(rule routeRule) bool { return rule.pathType == "RegularExpression" }) {
		return routeRule{}, false
	}
	if named := filter(matching, func(rule routeRule) bool { return !strings.HasPrefix(rule.host, "*") }); len(named) > 0 {
		matching = named
	}
	if at := slices.IndexFunc(matching, func(rule routeRule) bool { return rule.pathType == "Exact" }); at >= 0 {
		return matching[at], true
	}
	return slices.MaxFunc(matching, func(a, b routeRule) int { return cmp.Compare(len(a.path), len(b.path)) }), true
}

// UnwantedRoute finds the rule for any host that takes a request which no rule should match.
func (d *Diagnoser) UnwantedRoute(entry snapshot.Object, host, path string) []Cause {
	for _, rule := range d.rulesBehind([]string{AddressOf(entry)}) {
		if rule.host == "" && rule.mayMatch(path) {
			return routesTooMuch.Found(Describe(rule.route), "%s takes requests for any host, and so for %s%s", rule.route, host, path)
		}
	}
	return nil
}

// RoutedHandshake finds why a client that trusts only one CA, in PEM, rejects the certificate that Ingresses give a host.
// What is wrong with a Secret whatever the client, RoutedRequest finds.
func (d *Diagnoser) RoutedHandshake(entry snapshot.Object, host, ca string) []Cause {
	if entry.Resource == snapshot.Gateways {
		return nil
	}
	for _, o := range d.ListIfServed(snapshot.Ingresses, "") {
		if name := secretFor(o, host); name != "" && AddressOf(o) == AddressOf(entry) {
			return d.untrustedCertificate(o, name, host, ca)
		}
	}
	return certificateNotOffered.Found(listRoutes(entry), "no Ingress behind %s has an entry under spec.tls with a Secret for %s", entry, host)
}

// secretFor is empty if an Ingress has no certificate for a host. An entry with no hosts is for those of its rules.
func secretFor(ingress snapshot.Object, host string) string {
	covers := func(pattern string) bool { return routeRule{route: ingress, host: pattern}.hasHost(host) }
	hasRule := len(rulesOfHost(ingressRules(ingress), host)) > 0
	for _, entry := range snapshot.As[networkingv1.Ingress](ingress).Spec.TLS {
		if entry.SecretName != "" && (slices.ContainsFunc(entry.Hosts, covers) || len(entry.Hosts) == 0 && hasRule) {
			return entry.SecretName
		}
	}
	return ""
}

func (d *Diagnoser) untrustedCertificate(ingress snapshot.Object, name, host, ca string) []Cause {
	secret, exists := d.Get(snapshot.Secrets, ingress.GetNamespace(), name)
	if !exists {
		return nil
	}
	data := secret.Data()
	pair, err := tls.X509KeyPair([]byte(data[corev1.TLSCertKey]), []byte(data[corev1.TLSPrivateKeyKey]))
	if err != nil {
		return nil
	}
	options := x509.VerifyOptions{DNSName: host, Roots: x509.NewCertPool(), Intermediates: x509.NewCertPool()}
	options.Roots.AppendCertsFromPEM([]byte(ca))
	options.Intermediates.AppendCertsFromPEM([]byte(data[corev1.TLSCertKey]))
	_, err = pair.Leaf.Verify(options)
	if _, wrongName := errors.AsType[x509.HostnameError](err); wrongName {
		return clientDistrusts.Found(Describe(ingress), "%s uses %s for %s, and its certificate has the names [%s]", ingress, secret, host, FirstFew(pair.Leaf.DNSNames))
	}
	if _, unknownIssuer := errors.AsType[x509.UnknownAuthorityError](err); unknownIssuer {
		return clientDistrusts.Found(Describe(ingress), "%s uses %s for %s, and the client does not trust its issuer, %q", ingress, secret, host, pair.Leaf.Issuer.CommonName)
	}
	return nil
}
