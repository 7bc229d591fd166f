// Package shell is the sh of the course's images.
package shell
