package instructor

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/podschool/podschool/internal/class/protocol"
	"github.com/podschool/podschool/internal/packs"
	"github.com/podschool/podschool/internal/usererr"
)

// checkPacks refuses a pack with mistakes if any of the ids is from it.
func (a Assigner) checkPacks(ids []string) error {
	checked := map[string]bool{}
	for _, id := range ids {
		name := packs.NameIn(strings.ToLower(id))
		if name == "" || checked[name] {
			continue
		}
		checked[name] = true
		if err := a.Packs.Check(name); err != nil {
			return fmt.Errorf("nothing was assigned, since %w", err)
		}
	}
	return nil
}

// uploadPacks gives the class the present version of each pack that it has an assignment from.
func (a Assigner) uploadPacks(ctx context.Context, setup *protocol.Setup) error {
	setup.Packs = slices.DeleteFunc(setup.Packs, func(pack protocol.Pack) bool { return !usesPack(*setup, pack.Name) })
	changed, err := a.changedPacks(*setup)
	if err != nil {
		return err
	}
	for _, pack := range changed {
		if err := a.Client.PutPack(ctx, pack.Name, pack.Archive()); err != nil {
			return err
		}
		setup.Packs = slices.DeleteFunc(setup.Packs, func(old protocol.Pack) bool { return old.Name == pack.Name })
		setup.Packs = append(setup.Packs, protocol.Pack{Name: pack.Name, Digest: pack.Digest})
		for i := range setup.Items {
			if packs.Owns(pack.Name, setup.Items[i].ID) {
				a.refresh(&setup.Items[i])
			}
		}
	}
	return nil
}

// changedPacks leaves out a pack that the instructor has removed, or that has mistakes, so the class keeps the copy that it has.
func (a Assigner) changedPacks(setup protocol.Setup) ([]packs.Pack, error) {
	own, err := a.Packs.List()
	if err != nil {
		return nil, err
	}
	var changed []packs.Pack
	for _, pack := range own {
		upToDate := slices.Contains(setup.Packs, protocol.Pack{Name: pack.Name, Digest: pack.Digest})
		if upToDate || !usesPack(setup, pack.Name) || pack.Check() != nil {
			continue
		}
		if setup.Hosted && len(pack.Images) > 0 {
			images := strings.Join(pack.Images, ", ")
			return nil, usererr.Errorf("the pack %s needs kind for its own images (%s), and a hosted seat has only the embedded cluster; nothing was changed", pack.Name, images)
		}
		changed = append(changed, pack)
	}
	return changed, nil
}

func usesPack(setup protocol.Setup, name string) bool {
	return slices.ContainsFunc(setup.Items, func(item protocol.Item) bool { return packs.Owns(name, item.ID) })
}
