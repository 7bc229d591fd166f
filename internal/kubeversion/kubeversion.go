// Package kubeversion makes the linked Kubernetes code report its real version.
//
// Upstream stamps it with linker flags, which `go install` does not pass; without
// them `kubectl version` fails. Packages initialise in import-path order as their
// imports allow, so this one runs before any k8s.io package reads the values.
package kubeversion

import (
	_ "unsafe" // for go:linkname

	_ "k8s.io/client-go/pkg/version" // holds clientVersion
	"k8s.io/component-base/version"
)

// Version is that of k8s.io/kubernetes in go.mod.
const Version = "v1.37.2"

//go:linkname gitVersion k8s.io/component-base/version.gitVersion
var gitVersion string

//go:linkname gitMajor k8s.io/component-base/version.gitMajor
var gitMajor string

//go:linkname gitMinor k8s.io/component-base/version.gitMinor
var gitMinor string

//go:linkname gitCommit k8s.io/component-base/version.gitCommit
var gitCommit string

//go:linkname clientVersion k8s.io/client-go/pkg/version.gitVersion
var clientVersion string

func init() {
	gitVersion, clientVersion, gitMajor, gitMinor, gitCommit = Version, Version, "1", "37", ""
	if err := version.SetDynamicVersion(Version); err != nil {
		panic(err)
	}
}
