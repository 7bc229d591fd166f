// Package tools holds the commands that learners run in a pod.
package tools
