// Package content is the course as data: a folder for each chapter, with its text, questions and labs.
package content

import "embed"

// Course holds the chapters' folders.
//
//go:embed [0-9][0-9]-*
var Course embed.FS
