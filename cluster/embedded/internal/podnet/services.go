package podnet

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"net/netip"
	"strings"

	corev1 "k8s.io/api/core/v1"
	discoveryv1 "k8s.io/api/discovery/v1"
	"k8s.io/client-go/informers"
	"k8s.io/client-go/tools/cache"
	"k8s.io/utils/ptr"
)

const (
	byAddress = "address" // the cluster IP, and each node port
	byService = "service"
)

// services does the job of kube-proxy, whose own code writes rules for the kernel.
type services struct{ services, slices cache.Indexer }

func watchServices(factory informers.SharedInformerFactory) (*services, error) {
	serviceInformer := factory.Core().V1().Services().Informer()
	sliceInformer := factory.Discovery().V1().EndpointSlices().Informer()
	err := errors.Join(
		serviceInformer.AddIndexers(cache.Indexers{byAddress: indexByAddress}),
		sliceInformer.AddIndexers(cache.Indexers{byService: indexByService}),
	)
	return &services{services: serviceInformer.GetIndexer(), slices: sliceInformer.GetIndexer()}, err
}

func indexByAddress(object any) ([]string, error) {
	spec := object.(*corev1.Service).Spec
	keys := []string{spec.ClusterIP}
	for _, port := range spec.Ports {
		if port.NodePort != 0 {
			keys = append(keys, fmt.Sprint(port.NodePort))
		}
	}
	return keys, nil
}

func indexByService(object any) ([]string, error) {
	slice := object.(*discoveryv1.EndpointSlice)
	return []string{slice.Namespace + "/" + slice.Labels[discoveryv1.LabelServiceName]}, nil
}

// backend picks one endpoint behind a Service's port or node port. Any other address stays as it is.
func (s *services) backend(network string, to netip.AddrPort, toNode bool) (netip.AddrPort, error) {
	key := to.Addr().String()
	if toNode {
		key = fmt.Sprint(to.Port())
	}
	found, err := s.services.ByIndex(byAddress, key)
	if len(found) == 0 {
		return to, err
	}
	service := found[0].(*corev1.Service)
	for _, port := range service.Spec.Ports {
		number := port.Port
		if toNode {
			number = port.NodePort
		}
		if !strings.EqualFold(string(port.Protocol), network) || number != int32(to.Port()) {
			continue
		}
		slices, err := s.slices.ByIndex(byService, service.Namespace+"/"+service.Name)
		if err != nil {
			return to, err
		}
		var ready, draining []netip.AddrPort
		for _, slice := range slices {
			sliceReady, sliceDraining := endpoints(slice.(*discoveryv1.EndpointSlice), port.Name)
			ready = append(ready, sliceReady...)
			draining = append(draining, sliceDraining...)
		}
		// kube-proxy too falls back to pods that are terminating but still serve.
		for _, candidates := range [][]netip.AddrPort{ready, draining} {
			if len(candidates) > 0 {
				return candidates[rand.N(len(candidates))], nil
			}
		}
		return to, errRefused
	}
	return to, nil
}

func endpoints(slice *discoveryv1.EndpointSlice, portName string) (ready, draining []netip.AddrPort) {
	for _, port := range slice.Ports {
		if ptr.Deref(port.Name, "") != portName || port.Port == nil {
			continue
		}
		for _, endpoint := range slice.Endpoints {
			ip, err := netip.ParseAddr(endpoint.Addresses[0])
			if err != nil {
				continue
			}
			address := netip.AddrPortFrom(ip, uint16(*port.Port))
			state := endpoint.Conditions
			switch {
			case ptr.Deref(state.Ready, true):
				ready = append(ready, address)
			case ptr.Deref(state.Serving, true) && ptr.Deref(state.Terminating, false):
				draining = append(draining, address)
			}
		}
	}
	return ready, draining
}
