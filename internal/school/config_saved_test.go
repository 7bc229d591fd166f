package school

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

func TestTheConfigAsEditorsSaveIt(t *testing.T) {
	for _, name := range []string{"PODSCHOOL_CLUSTER", "PODSCHOOL_PREPARE", "PODSCHOOL_NODE_IMAGE"} {
		t.Setenv(name, "")
	}
	const clean = "# Réglages\ncluster = \"kind\"\nprepare = false\nnode_image = \"node:v1\"\n"
	windows := strings.ReplaceAll(clean, "\n", "\r\n")
	utf16 := func(order unicode.Endianness) string {
		text, err := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(windows)
		must(t, err)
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
		must(t, os.WriteFile(filepath.Join(dir, configName), []byte(text), 0o600))
		if got, err := readConfig(dir); got != (config{Cluster: "kind", NodeImage: "node:v1"}) || err != nil {
			t.Errorf("%s: got %+v, %v", form, got, err)
		}
	}
}
