package course

import (
	"context"
	"slices"
	"sync"

	"github.com/podschool/podschool/internal/filewatch"
	"github.com/podschool/podschool/internal/incident"
	"github.com/podschool/podschool/internal/packs"
	"github.com/podschool/podschool/internal/usererr"
	"github.com/podschool/podschool/labs"
)

// LoadPacks puts the store's packs after the built-in chapters, in place of any that were loaded before.
// A pack that does not load is left out, and `pack list` says why.
func (c *Course) LoadPacks(store PackStore) {
	added, _ := store.List()
	all := catalogue{
		chapters: slices.Clone(c.builtIn.chapters),
		labs:     slices.Clone(c.builtIn.labs),
	}
	var apps []incident.TeamApp
	for _, pack := range added {
		if pack.App != nil {
			apps = append(apps, TeamApp(pack))
		}
		all.chapters = append(all.chapters, pack.Chapters...)
		for _, lab := range pack.Labs {
			all.labs = append(all.labs, lazyLab{
				id:        lab.ID,
				summarize: func() (labs.Summary, error) { return lab.Summary, nil },
				load:      sync.OnceValues(func() (*labs.Lab, error) { return loadPackLab(pack.Name, lab) }),
			})
		}
	}
	all.incidents = sync.OnceValues(func() (*incident.Catalogue, error) {
		builtIn, err := c.builtIn.incidents()
		if err != nil {
			return nil, err
		}
		return builtIn.With(apps), nil
	})
	c.current.Store(&all)
}

func loadPackLab(pack string, lab packs.Lab) (*labs.Lab, error) {
	loaded, err := lab.Load()
	if err == nil {
		err = loaded.ValidateSteps()
	}
	if err != nil {
		return nil, usererr.Errorf("the lab %s has mistakes; once its author has fixed them, run `podschool pack update %s`:\n%w", lab.ID, pack, err)
	}
	return loaded, nil
}

// WatchPacks reloads the packs, and calls notify, after any command has added, updated or removed one. It runs until ctx ends.
func (c *Course) WatchPacks(ctx context.Context, store PackStore, notify func()) {
	// Every change renames or removes a file in the store's folder.
	fingerprint := func() string { return filewatch.Fingerprint(string(store.files)) }
	// With no fingerprint to start from, the first round makes up for any change since LoadPacks.
	filewatch.OnChange(ctx, "", fingerprint, func() {
		c.LoadPacks(store)
		notify()
	})
}
