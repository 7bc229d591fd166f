// Command labapp is the course app as a Linux program, for kind's nodes.
package main

import (
	"github.com/podschool/podschool/internal/labapp"
	"github.com/podschool/podschool/internal/labapp/proc"
)

func main() { proc.Main(labapp.ByName(labapp.Programs())) }
