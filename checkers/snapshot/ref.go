package snapshot

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// AnyName stands for every object of a kind, where a Ref may name several.
const AnyName = "*"

// A Ref is how a lab names an object: NAMESPACE/KIND/NAME, or KIND/NAME for one that has no namespace.
type Ref string

// A Key is a Ref, parsed.
type Key struct {
	Kind      Kind
	Namespace string
	Name      string
}

// In puts a Ref that has no namespace into one.
func (r Ref) In(namespace string) Ref {
	if namespace == "" || strings.Count(string(r), "/") != 1 {
		return r
	}
	return Ref(namespace) + "/" + r
}

// Parse reports what is wrong with a Ref.
func (r Ref) Parse() (Key, error) {
	parts := strings.Split(string(r), "/")
	if len(parts) < 2 || len(parts) > 3 || slices.Contains(parts, "") {
		return Key{}, errors.New(`must be NAMESPACE/KIND/NAME, such as "shop/deployment/web", or KIND/NAME, such as "node/worker-1"`)
	}
	if len(parts) == 2 {
		parts = slices.Insert(parts, 0, "")
	}
	kind, known, err := FindKind(parts[1])
	if err != nil {
		return Key{}, err
	}
	key := Key{Kind: kind, Namespace: parts[0], Name: parts[2]}
	switch {
	case known && kind.Namespaced && key.Namespace == "":
		return Key{}, fmt.Errorf(`needs the namespace of the %s, as in "shop/%s"`, kind.Name, r)
	case known && !kind.Namespaced && key.Namespace != "":
		return Key{}, fmt.Errorf(`names a namespace, and a %s has none; write "%s/%s"`, kind.Name, parts[1], parts[2])
	}
	return key, nil
}

// Key is Parse, for a Ref that was validated.
func (r Ref) Key() Key {
	key, _ := r.Parse()
	return key
}

// String reads as an Object's does.
func (k Key) String() string {
	return k.Kind.Name + " " + Qualified(k.Namespace, k.Name)
}

// Matches is true of the object that k names, or of each that its wildcard stands for.
func (k Key) Matches(resource, namespace, name string) bool {
	return k.Kind.Resource == resource && k.Namespace == namespace && (k.Name == AnyName || k.Name == name)
}

// Qualified is NAMESPACE/NAME, or the name alone.
func Qualified(namespace, name string) string {
	if namespace == "" {
		return name
	}
	return namespace + "/" + name
}
