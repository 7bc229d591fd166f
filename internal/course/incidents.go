package course

import (
	"github.com/podschool/podschool/internal/incident"
	"github.com/podschool/podschool/internal/packs"
	"github.com/podschool/podschool/labs"
)

// Incidents loads what incidents are generated from, the first time that it is called. It has the packs' apps too.
func (c *Course) Incidents() (*incident.Catalogue, error) { return c.current.Load().incidents() }

// TeamApp takes a pack that has an app.
func TeamApp(pack packs.Pack) incident.TeamApp {
	return incident.TeamApp{Pack: labs.Pack{Name: pack.Name, Images: pack.Images}, Digest: pack.Digest, Load: pack.App}
}

// generatedLab draws the incident that an id stands for.
func (c *Course) generatedLab(id string) (lazyLab, error) {
	catalogue, err := c.Incidents()
	if err != nil {
		return lazyLab{}, err
	}
	drawn, err := catalogue.DrawID(id)
	if err != nil {
		return lazyLab{}, err
	}
	summarize := func() (labs.Summary, error) { return drawn.Summary(), nil }
	return lazyLab{id: drawn.ID(), summarize: summarize, load: drawn.Lab}, nil
}
