package home

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

func TestConfig(t *testing.T) {
	dir := t.TempDir()
	read := func(text, environment string) (Config, error) {
		t.Setenv("PODSCHOOL_CLUSTER", environment)
		if err := os.WriteFile(filepath.Join(dir, configName), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		return Home{ConfigDir: dir}.ReadConfig()
	}
	for _, c := range []struct{ text, environment, want string }{
		{"", "", "auto"}, {"\ufeffCluster = 'Kind'\r\n", "", "kind"}, {"cluster = 'kind'", "embedded", "embedded"},
	} {
		if got, err := read(c.text, c.environment); got.Cluster != c.want {
			t.Errorf("%+v: got %+v, %v", c, got, err)
		}
	}
	for _, c := range []struct{ text, environment, want string }{
		{"\ncluster = 'knid'", "", `config.toml:2: cluster: there is no cluster "knid"; did you mean "kind"?`},
		{"node-image = 'a'", "", "config.toml:1: node-image: no such key"},
		{"", "docker", "PODSCHOOL_CLUSTER: there is no cluster"},
	} {
		if _, err := read(c.text, c.environment); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%+v: got %v", c, err)
		}
	}
}

func TestTheConfigAsEditorsSaveIt(t *testing.T) {
	for _, name := range []string{"PODSCHOOL_CLUSTER", "PODSCHOOL_PREPARE", "PODSCHOOL_NODE_IMAGE"} {
		t.Setenv(name, "")
	}
	const clean = "# Réglages\ncluster = \"kind\"\nprepare = false\nnode_image = \"node:v1\"\n"
	windows := strings.ReplaceAll(clean, "\n", "\r\n")
	utf16 := func(order unicode.Endianness) string {
		text, err := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(windows)
		if err != nil {
			t.Fatal(err)
		}
		return text
	}
	for form, text := range map[string]string{
		"UTF-8 with a BOM": "\ufeff" + windows,
		"UTF-16 LE":        utf16(unicode.LittleEndian),
		"UTF-16 BE":        utf16(unicode.BigEndian),
		"Windows-1252":     strings.ReplaceAll(windows, "é", "\xe9"),
		"CR":               strings.ReplaceAll(clean, "\n", "\r"),
	} {
		dir := t.TempDir()
		if err := os.WriteFile(filepath.Join(dir, configName), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		if got, err := (Home{ConfigDir: dir}).ReadConfig(); got != (Config{Cluster: "kind", NodeImage: "node:v1"}) || err != nil {
			t.Errorf("%s: got %+v, %v", form, got, err)
		}
	}
}
