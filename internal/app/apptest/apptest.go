// Package apptest opens an App for a test: the real course and stores in a temporary home, and no cluster.
package apptest

import (
	"context"
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"testing"

	"github.com/podschool/podschool/cluster"
	"github.com/podschool/podschool/content"
	"github.com/podschool/podschool/internal/app"
	"github.com/podschool/podschool/internal/course"
	"github.com/podschool/podschool/internal/home"
	"github.com/podschool/podschool/internal/packs"
)

// FailingProvider is an embedded provider whose clusters get as far as their folder.
type FailingProvider struct{ cluster.Provider }

// Name is that of the embedded provider.
func (FailingProvider) Name() string { return home.Embedded }

// Prepare has nothing to do.
func (FailingProvider) Prepare(context.Context, func(string)) error { return nil }

// Create makes the folder, and fails.
func (FailingProvider) Create(_ context.Context, spec cluster.Spec) error {
	if err := os.MkdirAll(spec.Dir, 0o700); err != nil {
		return err
	}
	return errors.New("out of luck")
}

// Exists finds no cluster.
func (FailingProvider) Exists(context.Context, string) (bool, error) { return false, nil }

// Delete removes the folder.
func (FailingProvider) Delete(_ context.Context, dir string) error { return os.RemoveAll(dir) }

// Must ends the test on an error.
func Must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// Quiet discards the steps of a command.
func Quiet(string) {}

// Open returns an App in an empty home.
func Open(t *testing.T) *app.App {
	t.Helper()
	return OpenIn(t, t.TempDir())
}

// Reopen returns the App as the next command finds it.
func Reopen(t *testing.T, a *app.App) *app.App {
	t.Helper()
	return OpenIn(t, a.Home.StateDir)
}

// OpenIn returns an App whose home is dir.
func OpenIn(t *testing.T, dir string) *app.App {
	t.Helper()
	t.Setenv(home.Variable, dir)
	t.Setenv("PODSCHOOL_CLUSTER", home.Embedded)
	base, err := app.OpenBase(FailingProvider{})
	Must(t, err)
	catalogue, err := course.Load(content.Course)
	Must(t, err)
	a, err := app.Open(t.Context(), base, catalogue)
	Must(t, err)
	t.Cleanup(func() { a.Progress.Close() })
	return a
}

// OpenWithPack returns an App in a home that has one pack, from the source "class".
func OpenWithPack(t *testing.T, pack packs.Pack) *app.App {
	t.Helper()
	a := Open(t)
	_, err := a.Packs.Install(pack.Archive(), "class")
	Must(t, err)
	return Reopen(t, a)
}

// NewPack writes the scaffold called acme, with text added to one file.
func NewPack(t *testing.T, name, text string) packs.Pack {
	t.Helper()
	pack, err := packs.Scaffold(filepath.Join(t.TempDir(), "acme"))
	Must(t, err)
	file := filepath.Join(pack.Source, name)
	old, err := os.ReadFile(file)
	Must(t, err)
	Must(t, os.WriteFile(file, append(old, text...), 0o600))
	pack, err = packs.FromFolder(pack.Source)
	Must(t, err)
	return pack
}

// A Record is the part of lab.json that a lab with no cluster needs.
type Record struct {
	Format   int    `json:"format"`
	Lab      string `json:"lab"`
	Variant  string `json:"variant"`
	Cluster  string `json:"cluster"`
	Reason   string `json:"reason"`
	Attempt  int64  `json:"attempt"`
	Incident string `json:"incident"`
	Ready    bool   `json:"ready"`
}

// WriteRecord makes it look as if another command had started a lab.
func WriteRecord(a *app.App, record Record) error {
	record.Format = 1
	text, err := json.Marshal(record)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(a.Home.LabDir(), 0o700); err != nil {
		return err
	}
	return os.WriteFile(a.Session.RecordFile(), text, 0o600)
}
