package cli

import (
	"context"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/podschool/podschool/internal/app"
	"github.com/podschool/podschool/internal/display"
	"github.com/podschool/podschool/internal/packs"
	"github.com/podschool/podschool/internal/plain"
	"github.com/podschool/podschool/internal/tui/theme"
)

const kindCaution = "Its labs run its own images on kind, as containers that have this machine's network. Start them only if you trust its author."

func (c *cli) pack() *cobra.Command {
	command := &cobra.Command{
		Use:     "pack",
		Short:   "Add chapters and labs from others, or write your own",
		Args:    cobra.NoArgs,
		Long:    "A pack is a folder of chapters and labs in the course's own format. Once added, its ids are NAME.ID.",
		Example: "  podschool pack new ./acme\n  podschool verify ./acme\n  podschool pack add ./acme\n  podschool start acme.first-incident",
		RunE:    func(command *cobra.Command, _ []string) error { return command.Help() },
	}
	command.AddCommand(c.packNew(), c.packAdd(), c.packList(), c.packUpdate(), c.packRemove())
	return command
}

func (c *cli) packAdd() *cobra.Command {
	command := &cobra.Command{
		Use:     "add FOLDER|ZIP|URL",
		Short:   "Add a pack from a folder, a zip file or a git repository",
		Args:    onePath("name one folder, zip file or git URL"),
		Long:    "Add checks a pack and keeps a copy of it. One from git is pinned to its commit. Only `podschool pack update` changes the copy.",
		Example: "  podschool pack add ./acme\n  podschool pack add https://example.com/acme/labs.git --commit v1.2",
	}
	ref := command.Flags().String("commit", "", "a commit, a tag or a branch (default: the head of the default branch)")
	command.RunE = c.withBase(func(ctx context.Context, base *app.Base, args []string) error {
		pack, err := base.Packs.Add(ctx, args[0], *ref)
		if err != nil {
			return err
		}
		return showPack("Added", pack)
	})
	return command
}

func (c *cli) packList() *cobra.Command {
	command := &cobra.Command{
		Use:     "list",
		Short:   "List the packs that you have added",
		Args:    cobra.NoArgs,
		Example: "  podschool pack list\n  podschool pack list --json",
	}
	asJSON := jsonFlag(command)
	command.RunE = c.withBase(func(_ context.Context, base *app.Base, _ []string) error {
		loaded, broken, err := base.Packs.ListWithBroken()
		if err != nil {
			return err
		}
		listing := struct {
			Packs  []packs.Pack `json:"packs"`
			Broken []string     `json:"broken,omitempty"`
		}{Packs: append([]packs.Pack{}, loaded...)}
		var paragraphs []string
		for _, pack := range loaded {
			paragraphs = append(paragraphs, packText(pack))
		}
		for _, problem := range broken {
			listing.Broken = append(listing.Broken, problem.Error())
			paragraphs = append(paragraphs, theme.Warning.Render("!")+" "+plain.Line(problem.Error()))
		}
		if *asJSON {
			return showJSON(listing)
		}
		if len(paragraphs) == 0 {
			return show("You have no packs. `podschool pack add FOLDER|URL` adds one, and `podschool pack new FOLDER` starts your own.")
		}
		return show(paragraphs...)
	})
	return command
}

func (c *cli) packUpdate() *cobra.Command {
	command := &cobra.Command{
		Use:               "update NAME",
		Short:             "Read a pack's source again",
		Args:              oneName("pack", "pack list"),
		ValidArgsFunction: c.completePack,
		Example:           "  podschool pack update acme\n  podschool pack update acme --commit v1.3",
	}
	ref := command.Flags().String("commit", "", "a commit, a tag or a branch (default: the one that was given last, or the default branch)")
	command.RunE = c.withBase(func(ctx context.Context, base *app.Base, args []string) error {
		pack, changed, err := base.Packs.Update(ctx, args[0], *ref)
		if err != nil {
			return err
		}
		if !changed {
			return show("Unchanged: " + packText(pack))
		}
		return showPack("Updated", pack)
	})
	return command
}

func (c *cli) packRemove() *cobra.Command {
	return &cobra.Command{
		Use:               "remove NAME",
		Short:             "Remove a pack, and keep your progress in it",
		Args:              oneName("pack", "pack list"),
		ValidArgsFunction: c.completePack,
		Example:           "  podschool pack remove acme",
		RunE: c.withBase(func(_ context.Context, base *app.Base, args []string) error {
			if err := base.RemovePack(args[0]); err != nil {
				return err
			}
			return show(fmt.Sprintf("The pack %s is removed. Your progress in it is kept.", args[0]))
		}),
	}
}

func showPack(done string, pack packs.Pack) error {
	for _, warning := range pack.Warnings() {
		say(warning)
	}
	paragraphs := []string{done + " " + packText(pack)}
	if len(pack.Images) > 0 {
		paragraphs = append(paragraphs, theme.Hang(theme.Warning.Render("! "), kindCaution, width()))
	}
	return show(append(paragraphs, "Next: podschool read "+pack.Chapters[0].ID)...)
}

func packText(pack packs.Pack) string {
	size := theme.Count(len(pack.Chapters), "chapter") + ", " + theme.Count(len(pack.Labs), "lab") + display.NeedsKind(len(pack.Images) > 0)
	text := fmt.Sprintf("%s: %s %s\n  from %s", theme.Bold.Render(pack.Name), pack.Title, theme.Faint.Render("("+size+")"), plain.Line(pack.Source))
	if pack.Commit != "" {
		text += fmt.Sprintf(", at commit %.12s", plain.Line(pack.Commit))
	}
	if len(pack.Images) > 0 {
		text += "\n  with " + strings.Join(pack.Images, ", ")
	}
	return text
}
