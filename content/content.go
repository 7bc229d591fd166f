// Package content is the course as data: a folder for each chapter, with its text, questions and labs.
package content

import "embed"

// Course holds the chapters' folders, the tasks, the apps and faults of the generated incidents, and the goals of a plan.
// Without `all:`, the _helpers.tpl of a lab's chart would be left out.
//
//go:embed all:[0-9][0-9]-* all:tasks incidents goals.toml
var Course embed.FS
