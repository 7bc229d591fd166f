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

func (r *Room) currentSetup(context.Context, protocol.None) (protocol.Setup, error) {
	r.mu.RLock()
	defer r.mu.RUnlock()
	return r.setup, nil
}

func (r *Room) putSetup(ctx context.Context, setup protocol.Setup) (protocol.Setup, error) {
	if len(setup.Items) > protocol.MaxItems {
		return setup, refuse(http.StatusRequestEntityTooLarge, "a class has at most %d assignments", protocol.MaxItems)
	}
	setup.Revision, setup.Hosted = setup.Revision+1, r.hosted()
	setup.Name, setup.Message = protocol.Clip(setup.Name, protocol.MaxName), protocol.Clip(setup.Message, protocol.MaxText)
	body, err := json.Marshal(setup)
	if err != nil {
		return setup, err
	}
	return setup, r.change(ctx, func(ctx context.Context, tx *sql.Tx) (func(), error) {
		if setup.Revision != r.setup.Revision+1 {
			return nil, refuse(http.StatusConflict, "another command changed the class meanwhile; run this one again")
		}
		return func() { r.setup = setup }, sqlfile.Execute(ctx, tx, "INSERT OR REPLACE INTO setup VALUES (1, ?)", string(body))
	})
}

func (r *Room) putPack(ctx context.Context, name string, archive []byte) error {
	return r.change(ctx, func(ctx context.Context, tx *sql.Tx) (func(), error) {
		return func() {}, sqlfile.Execute(ctx, tx, "INSERT OR REPLACE INTO packs VALUES (?, ?)", name, archive)
	})
}

// pack gives only one that the setup lists.
func (r *Room) pack(ctx context.Context, name string) (archive []byte, err error) {
	setup, _ := r.currentSetup(ctx, protocol.None{}) // It never fails.
	err = sql.ErrNoRows
	if slices.ContainsFunc(setup.Packs, func(p protocol.Pack) bool { return p.Name == name }) {
		err = r.db.QueryRowContext(ctx, "SELECT archive FROM packs WHERE name = ?", name).Scan(&archive)
	}
	if errors.Is(err, sql.ErrNoRows) {
		err = refuse(http.StatusNotFound, "the class has no such pack")
	}
	return archive, err
}
