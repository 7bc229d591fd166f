package app

import (
	"context"
	"path/filepath"

	"github.com/podschool/podschool/internal/lockfile"
	"github.com/podschool/podschool/internal/proof"
	"github.com/podschool/podschool/internal/usererr"
)

// Clean removes the clusters, and all that podschool can create again.
// With all, it removes what the learner has earned, written and joined too.
func (b *Base) Clean(ctx context.Context, all bool, say func(string)) error {
	if all {
		serving, _ := lockfile.IsHeld(filepath.Join(b.Home.ClassDir(), "lock")) // There may be no class.
		if serving {
			return usererr.Errorf("this home's class server is running; end it first")
		}
	}
	if _, err := b.Workspace.Stop(ctx, say); err != nil {
		return err
	}
	for _, provider := range b.Providers.All() {
		lock, err := proof.NewProver(provider, b.Home.ProofsDir()).Begin(ctx)
		if err != nil {
			return err
		}
		defer lock.Close()
	}
	if err := b.Home.RemoveCaches(); err != nil {
		return err
	}
	if !all {
		return nil
	}
	_ = b.Class.Leave(ctx, true) // There may be no class.
	return b.Home.RemoveUserData()
}
