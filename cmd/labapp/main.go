// Command labapp is the course app as a Linux program, for the nodes of a kind cluster.
package main

import "github.com/podschool/podschool/internal/labapp"

func main() { labapp.Main() }
