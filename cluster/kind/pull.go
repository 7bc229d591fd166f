package kind

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strings"
	"time"

	"github.com/charmbracelet/x/ansi"
	"github.com/creack/pty"

	"github.com/podschool/podschool/internal/await"
	"github.com/podschool/podschool/internal/plain"
)

// pullTimeout ends a pull that keeps trying and never finishes. One that stalls ends much sooner.
const pullTimeout = 3 * time.Hour

// pull downloads an image with progress, cancellation and a timeout, none of which kind's own pull has. The progress
// calls the image what.
func (e engine) pull(ctx context.Context, i image, what string, progress func(string)) error {
	step := "Downloading " + what
	progress(step)
	err := e.runPull(ctx, i, func(status string) { progress(step + ": " + status) })
	if err == nil {
		return nil
	}
	if errors.Is(ctx.Err(), context.Canceled) {
		return context.Cause(ctx)
	}
	if cause, ok := knownProblem(err); ok {
		return cause
	}
	return problem{
		Detail: plain.FirstLine(err),
		Remedy: "check the image's name, the network and the engine's proxy, or use `podschool prefetch --load`",
	}
}

// runPull runs the engine's pull command on a pseudo-terminal, since it reports byte counts only there.
func (e engine) runPull(ctx context.Context, i image, report func(status string)) error {
	output, terminal, err := pty.Open()
	if err != nil {
		return err
	}
	defer output.Close()
	defer terminal.Close()
	if err := pty.Setsize(terminal, &pty.Winsize{Rows: 200, Cols: 200}); err != nil {
		return err
	}
	ctx, cancel := await.Within(ctx, pullTimeout)
	defer cancel()
	cmd := exec.CommandContext(ctx, string(e), "pull", string(i))
	cmd.Stdout = terminal
	cmd.Stderr = terminal
	cmd.Env = append(os.Environ(), "DOCKER_CLI_HINTS=false")
	if err := cmd.Start(); err != nil {
		return err
	}
	terminal.Close() // The output reaches EOF only when every copy of this end is closed.

	// A child of the command may keep it open, so also stop watching soon after the command exits.
	watching, stopWatching := context.WithCancel(ctx)
	defer stopWatching()
	exited := make(chan error, 1)
	go func() {
		exited <- cmd.Wait()
		time.AfterFunc(time.Second, stopWatching)
	}()
	var d download
	if err := d.watch(watching, readLines(watching, output), report); err != nil {
		cancel()
		<-exited
		return err
	}
	err = <-exited
	if err != nil {
		return e.commandError(ctx, "pull", strings.Join(d.messages, "\n"), err)
	}
	return nil
}

// readLines delivers each line that is drawn on a terminal, as plain text.
func readLines(ctx context.Context, terminal io.Reader) <-chan string {
	lines := make(chan string)
	go func() {
		defer close(lines)
		scanner := bufio.NewScanner(terminal)
		scanner.Split(scanRedrawnLines)
		for scanner.Scan() {
			select {
			case lines <- strings.TrimSpace(ansi.Strip(scanner.Text())):
			case <-ctx.Done():
				return
			}
		}
	}()
	return lines
}

// scanRedrawnLines also ends a line at a carriage return, as a progress bar does.
func scanRedrawnLines(data []byte, atEOF bool) (advance int, token []byte, err error) {
	if end := bytes.IndexAny(data, "\r\n"); end >= 0 {
		return end + 1, data[:end], nil
	}
	return bufio.ScanLines(data, atEOF)
}

// pullIfMissing leaves an image that the engine has as it is.
func (e engine) pullIfMissing(ctx context.Context, name, what string, progress func(string)) error {
	_, _, err := e.locate(ctx, name)
	if err == nil || errors.Is(err, errNoResponse) {
		return err
	}
	parsed, err := parseImage(name)
	if err != nil {
		return err
	}
	return e.pull(ctx, parsed, what, progress)
}

// fetch pulls those of the images that the engine lacks, and checks that the nodes can run them.
func (e engine) fetch(ctx context.Context, images []image, arch string, progress func(string)) error {
	for _, i := range images {
		err := e.pullIfMissing(ctx, string(i), string(i), progress)
		if err == nil {
			_, err = e.locateForArch(ctx, i, arch)
		}
		if err != nil {
			return fmt.Errorf("%s cannot be had: %w", i, err)
		}
	}
	return nil
}
