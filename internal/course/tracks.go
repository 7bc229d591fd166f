package course

import (
	"cmp"
	"io/fs"
	"slices"
	"strings"

	"github.com/podschool/podschool/internal/tomlfile"
)

// A Track is a way through the course, which learners know as a goal. The zero value is the whole course, in its order.
type Track struct {
	ID    string `toml:"id"`
	Title string `toml:"title"`
	// Event is what the plan's date is the day of, as in "Your exam is today".
	Event string `toml:"event"`
	// Chapters are the ones that it needs, the most important first. Those that they build on come with them.
	Chapters []string `toml:"chapters"`
	// Labs are the ones that it needs. With none listed, it needs all of its chapters'.
	Labs []string `toml:"labs"`
	// WithPacks adds the chapters of the packs, with all their labs.
	WithPacks bool `toml:"with_packs"`
	// NoInterviews leaves the interview questions and the mock interviews out.
	NoInterviews bool `toml:"no_interviews"`
	// Domains are an exam's. Its chapters and labs follow from them.
	Domains []Domain `toml:"domain"`
}

// A Domain is a part of an exam's curriculum.
type Domain struct {
	Name         string       `toml:"name"`
	Weight       int          `toml:"weight"` // per cent of the exam
	Competencies []Competency `toml:"competency"`
}

// A Competency is one thing that an exam asks for, with the places where the course teaches it.
type Competency struct {
	Name     string   `toml:"name"`
	Sections []string `toml:"sections"` // as CHAPTER/SECTION
	Labs     []string `toml:"labs"`
}

// Track finds a track by its id.
func (c *Course) Track(id string) (Track, error) {
	tracks, err := c.Tracks()
	if err != nil {
		return Track{}, err
	}
	return find("goal", id, tracks, func(track Track) string { return track.ID })
}

func (c *Course) loadTracks(fsys fs.FS) ([]Track, error) {
	var file struct {
		Tracks []Track `toml:"goal"`
	}
	if _, err := tomlfile.Read(fsys, "goals.toml", &file); err != nil {
		return nil, err
	}
	for i, track := range file.Tracks {
		if len(track.Domains) > 0 {
			file.Tracks[i].Chapters, file.Tracks[i].Labs = c.neededFor(track.Domains)
		}
	}
	return file.Tracks, nil
}

// neededFor puts the chapter first that earns most of the exam. A domain's weight is shared equally
// by its competencies, and a competency's by its sections and labs.
func (c *Course) neededFor(domains []Domain) (chapters, labs []string) {
	chapterOfLab := map[string]string{}
	for _, chapter := range c.builtIn.chapters {
		for _, lab := range chapter.Labs {
			chapterOfLab[lab] = chapter.ID
		}
	}
	earns := map[string]float64{}
	for _, domain := range domains {
		for _, competency := range domain.Competencies {
			places := len(competency.Sections) + len(competency.Labs)
			share := float64(domain.Weight) / float64(len(domain.Competencies)*max(1, places))
			for _, link := range competency.Sections {
				chapter, _, _ := strings.Cut(link, "/")
				earns[chapter] += share
			}
			for _, lab := range competency.Labs {
				earns[chapterOfLab[lab]] += share
			}
			labs = append(labs, competency.Labs...)
		}
	}
	for _, chapter := range c.builtIn.chapters {
		if earns[chapter.ID] > 0 {
			chapters = append(chapters, chapter.ID)
		}
	}
	slices.SortStableFunc(chapters, func(a, b string) int { return cmp.Compare(earns[b], earns[a]) })
	return chapters, labs
}

// IsExam is true of a track that follows an exam's curriculum.
func (t Track) IsExam() bool { return len(t.Domains) > 0 }
