// Package podschool holds the source of the course app. It is at the module's root because it needs go.mod.
package podschool

import "embed"

// AppSource is a module in which ./cmd/labapp builds. A podschool that was installed alone
// compiles it for kind's nodes, from the modules that the installation has downloaded.
//
//go:embed go.mod go.sum cmd/labapp internal/labapp
var AppSource embed.FS
