package server

import (
	"context"
	"encoding/csv"
	"image/color"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/podschool/podschool/internal/class/protocol"
)

func (l *lesson) report(format string) string {
	var text strings.Builder
	must(0, Formats[format](must(ReadReport(l.t.Context(), l.options.Dir)), &text))
	return text.String()
}

func TestTheReportNeedsNoServerAndHoldsNoFormula(t *testing.T) {
	l := newLesson(t)
	l.midLesson()
	l.stop()
	items := must(ReadReport(t.Context(), l.options.Dir)).Items
	if s := items[0]; s.Started != 2 || s.Done != 0 || s.Hints != 1 || s.Causes[0] != (CauseCount{noEndpoints, "a Service that selects nothing", 2}) || len(s.Causes) != 2 {
		t.Errorf("got %+v", s)
	}
	// The long pause counts for half an hour, and the hint after the pass for nothing.
	if s := items[1]; s.Done != 1 || s.Late != 1 || s.MedianSeconds != 30*60 || s.Helped != 0 {
		t.Errorf("got %+v", s)
	}
	rows := must(csv.NewReader(strings.NewReader(l.report("csv"))).ReadAll())
	if len(rows) != 1+4*2 || !strings.HasPrefix(rows[3][1], "'=cmd|'/c calc'!A1;'@SUM") {
		t.Errorf("got %q", rows)
	}
	for format := range Formats {
		if format != "canvas" && format != "moodle" && !strings.Contains(l.report(format), "can forge their own results") {
			t.Errorf("%s does not say how far it can be trusted", format)
		}
	}
}

// browse gives a page's DOM as Chromium built it, and the widest run of pixels of one colour.
func browse(t *testing.T, address string, bar color.RGBA) (dom string, widest int) {
	chromium, err := exec.LookPath("chromium")
	if err != nil {
		t.Skip("the test looks at the pages in chromium, which is not on the PATH")
	}
	profile := must(os.MkdirTemp("", "podschool-chromium-"))
	defer os.RemoveAll(profile) // Its helpers may write on for a moment, which t.TempDir would call a failure.
	picture := filepath.Join(profile, "page.png")
	args := strings.Fields(`--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking --disable-component-update --disable-sync
		--disable-dev-shm-usage --no-proxy-server --ignore-certificate-errors --window-size=1280,720 --dump-dom`)
	if os.Geteuid() == 0 {
		args = append(args, "--no-sandbox") // It does not start as root otherwise.
	}
	ctx, cancel := context.WithTimeout(t.Context(), 3*time.Minute)
	defer cancel()
	browser := exec.CommandContext(ctx, chromium, append(args, "--user-data-dir="+profile, "--screenshot="+picture, address)...)
	browser.WaitDelay = time.Minute
	dom = string(must(browser.Output()))
	file := must(os.Open(picture))
	defer file.Close()
	image := must(png.Decode(file))
	for y := range image.Bounds().Dy() {
		for x, run := 0, 0; x < image.Bounds().Dx(); x++ {
			run++
			if color.RGBAModel.Convert(image.At(x, y)) != bar {
				run = 0
			}
			widest = max(widest, run)
		}
	}
	return dom, widest
}

func TestThePagesInABrowser(t *testing.T) {
	l := newLesson(t)
	l.midLesson()
	l.change(func(s *protocol.Setup) { s.Message = "Back at <b>11</b>" })
	anonymous, named := l.Pages()
	file := filepath.Join(t.TempDir(), "report.html")
	must(0, os.WriteFile(file, []byte(l.report("html")), 0o600))
	const escaped = "&lt;img src=x id=injected&gt;"
	for address, want := range map[string]struct{ has, lacks []string }{
		anonymous:        {[]string{"2 have a Service that selects nothing", "Seat 2", "20 min in selector", "&lt;b&gt;11"}, []string{"Ada", "injected", l.secrets().namedPage}},
		named:            {[]string{"Ada Lovelace", escaped}, []string{"<img"}},
		"file://" + file: {[]string{"2 had a Service that selects nothing", "1 of 4, 1 late", "30.0 min", escaped}, []string{"<img", "<script", "<link", "url("}},
	} {
		dom, widestBar := browse(t, address, color.RGBA{0x1c, 0x62, 0xc9, 0xff})
		for _, part := range want.has {
			if !strings.Contains(dom, part) {
				t.Errorf("%s lacks %q:\n%s", address, part, dom)
			}
		}
		for _, part := range want.lacks {
			if strings.Contains(dom, part) {
				t.Errorf("%s has %q", address, part)
			}
		}
		if widestBar < 100 {
			t.Errorf("%s draws no chart: its widest bar has %d pixels", address, widestBar)
		}
	}
}
