package inotify

import (
	"strings"
	"testing"

	"github.com/podschool/podschool/cluster"
)

func TestLowLimitsAreWarnedOfAndNoRemedyLowersOne(t *testing.T) {
	for name, test := range map[string]struct {
		findings []cluster.Finding
		remedy   string
	}{
		"kind, unknown":       {Limits{}.ForKind(), ""},
		"kind, advised":       {Limits{512, 524288}.ForKind(), ""},
		"kind, few instances": {Limits{128, 1048576}.ForKind(), "instances=512 fs.inotify.max_user_watches=1048576"},
		"kind, few watches":   {Limits{1024, 8192}.ForKind(), "instances=1024 fs.inotify.max_user_watches=524288"},
		"embedded, unknown":   {Limits{}.ForEmbedded(0), ""},
		"embedded, room":      {Limits{128, 8192}.ForEmbedded(112), ""},
		"embedded, no room":   {Limits{128, 8192}.ForEmbedded(113), "instances=512"},
		"embedded, high":      {Limits{1024, 8192}.ForEmbedded(1020), "instances=2048"},
	} {
		if got := test.findings; test.remedy == "" && len(got) > 0 {
			t.Errorf("%s: needless %+v", name, got)
		} else if test.remedy != "" && (len(got) != 1 || got[0].Blocks || !strings.Contains(got[0].Remedy, test.remedy)) {
			t.Errorf("%s: got %+v, want a warning with %q", name, got, test.remedy)
		}
	}
}
