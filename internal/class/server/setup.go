package server

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"net/http"
	"slices"

	"github.com/podschool/podschool/internal/class/protocol"
	"github.com/podschool/podschool/internal/sqlfile"
)

func (st *store) currentSetup(context.Context, protocol.None) (protocol.Setup, error) {
	st.mu.RLock()
	defer st.mu.RUnlock()
	return st.setup, nil
}

func (st *store) putSetup(ctx context.Context, setup protocol.Setup) (protocol.Setup, error) {
	if len(setup.Items) > protocol.MaxItems {
		return setup, statusErrorf(http.StatusRequestEntityTooLarge, "a class has at most %d assignments", protocol.MaxItems)
	}
	setup.Revision = setup.Revision + 1
	setup.Hosted = st.hosted()
	setup.Name = protocol.Clip(setup.Name, protocol.MaxName)
	setup.Message = protocol.Clip(setup.Message, protocol.MaxText)
	body, err := json.Marshal(setup)
	if err != nil {
		return setup, err
	}
	return setup, st.change(ctx, func(ctx context.Context, tx *sql.Tx) (func(), error) {
		if setup.Revision != st.setup.Revision+1 {
			return nil, statusErrorf(http.StatusConflict, "another command changed the class meanwhile; run this one again")
		}
		apply := func() { st.setup = setup }
		return apply, sqlfile.Execute(ctx, tx, "INSERT OR REPLACE INTO setup VALUES (1, ?)", string(body))
	})
}

func (st *store) putPack(ctx context.Context, name string, archive []byte) error {
	return st.change(ctx, func(ctx context.Context, tx *sql.Tx) (func(), error) {
		return func() {}, sqlfile.Execute(ctx, tx, "INSERT OR REPLACE INTO packs VALUES (?, ?)", name, archive)
	})
}

// pack returns a pack's archive, but only if the setup lists that pack.
func (st *store) pack(ctx context.Context, name string) ([]byte, error) {
	st.mu.RLock()
	listed := slices.ContainsFunc(st.setup.Packs, func(p protocol.Pack) bool { return p.Name == name })
	st.mu.RUnlock()
	if !listed {
		return nil, errNoPack
	}
	var archive []byte
	err := st.db.QueryRowContext(ctx, "SELECT archive FROM packs WHERE name = ?", name).Scan(&archive)
	if errors.Is(err, sql.ErrNoRows) {
		return nil, errNoPack
	}
	return archive, err
}

var errNoPack = statusErrorf(http.StatusNotFound, "the class has no such pack")
