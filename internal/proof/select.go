package proof

import (
	"cmp"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/podschool/podschool/internal/course"
	"github.com/podschool/podschool/internal/examples"
	"github.com/podschool/podschool/internal/packs"
	"github.com/podschool/podschool/internal/task"
	"github.com/podschool/podschool/internal/usererr"
	"github.com/podschool/podschool/labs"
)

// unpack replaces each target that is a pack's folder, or a chapter of an added pack, by its labs.
// A pack's listings and the proofs of its questions are never run.
func unpack(c *course.Course, targets []string, say func(string)) (unpacked []string, err error) {
	for _, target := range targets {
		chapter, unknown := c.Chapter(target)
		inside := chapter.Labs
		switch {
		case chapter.Pack != "":
		case namesTasks(target):
			inside = []string{target}
		case unknown != nil && !c.HasLab(target) && packs.IsFolder(target):
			pack, err := packs.FromFolder(target)
			if err != nil {
				return nil, usererr.Errorf("the pack in %s does not load: %w", target, err)
			}
			for _, warning := range pack.Warnings() {
				say(warning)
			}
			for _, lab := range pack.Labs {
				inside = append(inside, filepath.Join(pack.Source, lab.Dir))
			}
		default:
			inside = []string{target}
		}
		if len(inside) == 0 {
			return nil, usererr.Errorf("%s loads, but has no lab to prove", target)
		}
		unpacked = append(unpacked, inside...)
	}
	return unpacked, nil
}

// StrictestPack is the one that decides the cluster for all the cases.
func StrictestPack(cases []Claim) (strictest labs.Pack) {
	for _, c := range cases {
		if c, ok := c.(interface{ Pack() labs.Pack }); ok && c.Pack().Name != "" && len(strictest.Images) == 0 {
			strictest = c.Pack()
		}
	}
	return strictest
}

// A Selection says which cases to prove.
type Selection struct {
	Targets []string // ids of labs or chapters, or folders; none for the whole course
	Only    string   // a regular expression that picks cases by their names
	Shard   string   // I/N, or empty for all

	// Incidents and Exams say how many to draw. With any, no targets means no labs.
	Incidents, Exams int
	Seed             uint64 // that draws them, and the tasks' values
	RealNodes        bool   // the exams may have tasks that need them
}

// Select lists the cases of a selection. It tells say of what is doubtful in a pack.
func Select(c *course.Course, selection Selection, say func(string)) ([]Claim, error) {
	pattern, err := regexp.Compile(selection.Only)
	if err != nil {
		return nil, usererr.Errorf("--only takes a regular expression: %v", err)
	}
	index, count, err := parseShard(cmp.Or(selection.Shard, "1/1"))
	if err != nil {
		return nil, err
	}
	targets, err := unpack(c, selection.Targets, say)
	if err != nil {
		return nil, err
	}
	if len(targets) == 0 && selection.Incidents == 0 && selection.Exams == 0 {
		targets = wholeCourse(c)
	}
	cases, err := casesOf(c, targets, selection.Seed)
	if err != nil {
		return nil, err
	}
	incidents, err := incidentCases(c, selection)
	if err != nil {
		return nil, err
	}
	exams, err := examCases(c, selection)
	if err != nil {
		return nil, err
	}
	cases = slices.Concat(cases, incidents, exams)
	cases = slices.DeleteFunc(cases, func(c Claim) bool { return !pattern.MatchString(c.String()) })
	if len(cases) == 0 {
		return nil, usererr.Errorf("--only %q picks no case; they are called LAB/VARIANT/ANSWER, LAB/VARIANT/untouched, CHAPTER/examples, CHAPTER/questions/ID or tasks/ID", selection.Only)
	}
	return shardOf(jobsOf(cases), index, count), nil
}

func parseShard(text string) (index, count int, err error) {
	first, second, _ := strings.Cut(text, "/")
	index, indexErr := strconv.Atoi(strings.TrimSpace(first))
	count, countErr := strconv.Atoi(strings.TrimSpace(second))
	if indexErr != nil || countErr != nil || index < 1 || index > count {
		return 0, 0, usererr.Errorf("--shard takes I/N with I from 1 to N, such as 2/4, and not %q", text)
	}
	return index, count, nil
}

// shardOf deals the cases out in turn, so that each shard gets its share of the slow labs. Those that share a cluster stay together.
func shardOf(jobs []job, index, count int) []Claim {
	var own []Claim
	for i, j := range jobs {
		if i%count == index-1 {
			own = append(own, j...)
		}
	}
	return own
}

func wholeCourse(c *course.Course) []string {
	var targets []string
	for _, chapter := range c.Chapters() {
		if chapter.Pack == "" {
			targets = append(targets, chapter.ID)
			targets = append(targets, chapter.Labs...)
		}
	}
	return append(targets, task.Dir)
}

func casesOf(c *course.Course, targets []string, seed uint64) ([]Claim, error) {
	var cases []Claim
	for _, target := range targets {
		if namesTasks(target) {
			ofTasks, err := taskCases(c, target, seed)
			if err != nil {
				return nil, err
			}
			cases = append(cases, ofTasks...)
			continue
		}
		if chapter, err := c.Chapter(target); err == nil {
			for _, example := range examples.Cases(chapter) {
				cases = append(cases, example)
			}
			continue
		}
		lab, err := c.LabOrFolder(target)
		if err != nil {
			return nil, err
		}
		// A stored pack may never have had its answers looked at.
		if err := lab.Validate(); err != nil {
			return nil, usererr.Wrap(err)
		}
		for _, labCase := range lab.Cases() {
			cases = append(cases, labCase)
		}
	}
	return cases, nil
}
