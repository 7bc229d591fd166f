package roster

import (
	"regexp"
	"slices"

	"github.com/podschool/podschool/internal/class/protocol"
)

var (
	sectionHeading = oneOf(`(course|class)?sections?(names?)?`, `abschnitt|seccion|secao|sezione|sectie`)
	groupHeading   = oneOf(`(groups?|cohort|team)(names?)?`, `gruppen?|groupes?|grupos?|grupp[io]|groep(en)?|小组|グループ`)
	// Canvas writes "A and B" or "A, B, and C", and Moodle "A, B".
	groupSeparator = regexp.MustCompile(`,? and |, `)
	noGroup        = oneOf(`nogroups?|none|na|`)
)

// groupColumn is -1 if there is none. A section goes before a group, which is often a team for one project.
func (t *table) groupColumn() int {
	for _, heading := range []*regexp.Regexp{sectionHeading, groupHeading} {
		for column := range t.roles {
			if heading.MatchString(headingKey(t.header.cell(column))) && len(filledCells(t.rows, column)) > 0 {
				return column
			}
		}
	}
	return -1
}

func (t *table) groupsOf(r row) []string {
	if t.group < 0 || noGroup.MatchString(headingKey(r.cell(t.group))) {
		return nil
	}
	return []string{r.cell(t.group)}
}

// splitGroups takes apart the cell of a learner who is in several groups. A name may have a comma or "and" in it too,
// so a cell is a list only if one of its parts is all of somebody else's cell.
func splitGroups(learners []protocol.Entry) {
	whole := map[string]bool{}
	for _, learner := range learners {
		for _, cell := range learner.Groups {
			whole[cell] = true
		}
	}
	for i, learner := range learners {
		var groups []string
		for _, cell := range learner.Groups {
			groups = append(groups, groupsIn(cell, whole)...)
		}
		learners[i].Groups = groups
		learners[i].Enrolment = learners[i].Clipped()
	}
}

// groupsIn takes known names off either end of a cell. What is left is one more name.
func groupsIn(cell string, known map[string]bool) []string {
	separators := groupSeparator.FindAllStringIndex(cell, protocol.MaxGroups)
	for _, at := range separators {
		first := cell[:at[0]]
		if known[first] {
			return append([]string{first}, groupsIn(cell[at[1]:], known)...)
		}
	}
	for _, at := range slices.Backward(separators) {
		last := cell[at[1]:]
		if known[last] {
			return append(groupsIn(cell[:at[0]], known), last)
		}
	}
	return []string{cell}
}
