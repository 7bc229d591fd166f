package kubelet

import (
	"context"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/client-go/kubernetes"
	typedcorev1 "k8s.io/client-go/kubernetes/typed/core/v1"
)

// osSwapClient applies an osSwap in each call that the kubelet makes on Nodes.
type osSwapClient struct {
	kubernetes.Interface
	system osSwap
}

func (c osSwapClient) CoreV1() typedcorev1.CoreV1Interface {
	return osSwapCore{c.Interface.CoreV1(), c.system}
}

type osSwapCore struct {
	typedcorev1.CoreV1Interface
	system osSwap
}

func (c osSwapCore) Nodes() typedcorev1.NodeInterface {
	return osSwapNodes{c.CoreV1Interface.Nodes(), c.system}
}

type osSwapNodes struct {
	typedcorev1.NodeInterface
	system osSwap
}

func (n osSwapNodes) received(node *corev1.Node, err error) (*corev1.Node, error) {
	if err == nil {
		n.system.swapNode(node)
	}
	return node, err
}

func (n osSwapNodes) Get(ctx context.Context, name string, options metav1.GetOptions) (*corev1.Node, error) {
	return n.received(n.NodeInterface.Get(ctx, name, options))
}

func (n osSwapNodes) Create(ctx context.Context, node *corev1.Node, options metav1.CreateOptions) (*corev1.Node, error) {
	node = node.DeepCopy()
	n.system.swapNode(node)
	return n.received(n.NodeInterface.Create(ctx, node, options))
}

func (n osSwapNodes) Patch(ctx context.Context, name string, kind types.PatchType, patch []byte, options metav1.PatchOptions, subresources ...string) (*corev1.Node, error) {
	patch, err := n.system.swapNodePatch(patch)
	if err != nil {
		return nil, err
	}
	return n.received(n.NodeInterface.Patch(ctx, name, kind, patch, options, subresources...))
}

func (n osSwapNodes) List(ctx context.Context, options metav1.ListOptions) (*corev1.NodeList, error) {
	list, err := n.NodeInterface.List(ctx, options)
	if err != nil {
		return nil, err
	}
	for i := range list.Items {
		n.system.swapNode(&list.Items[i])
	}
	return list, nil
}

func (n osSwapNodes) Watch(ctx context.Context, options metav1.ListOptions) (watch.Interface, error) {
	events, err := n.NodeInterface.Watch(ctx, options)
	if err != nil {
		return nil, err
	}
	return watch.Filter(events, func(event watch.Event) (watch.Event, bool) {
		if node, ok := event.Object.(*corev1.Node); ok {
			n.system.swapNode(node)
		}
		return event, true
	}), nil
}
