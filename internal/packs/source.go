package packs

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"strings"
)

var (
	// looksLikeURL matches what git treats as a URL: SCHEME://PATH, HOST:PATH and HELPER::ADDRESS.
	looksLikeURL = regexp.MustCompile(`^[^/]+:`)
	// allowedURL matches the allowed URLs. None can be read as an option, or name a transport that runs a program.
	allowedURL = regexp.MustCompile(`^((https|ssh)://\w|file:///|(\w[\w.-]*@)?\w[\w.-]*:/?[\w~])[[:graph:] ]*$`)
)

// Fetch loads and checks the pack in a folder, a zip file or a git repository. The optional ref picks a commit, a tag
// or a branch.
func Fetch(ctx context.Context, source, ref string) (Pack, error) {
	_, err := os.Stat(source)
	if err != nil && looksLikeURL.MatchString(source) {
		return fromURL(ctx, source, ref)
	}
	if err != nil {
		return Pack{}, fmt.Errorf("%w; name a pack's folder, a zip of it, or a git URL", err)
	}
	dir, err := filepath.Abs(source)
	if err != nil {
		return Pack{}, err
	}
	bareRepository := strings.HasSuffix(dir, ".git") && !IsFolder(dir)
	if ref != "" || bareRepository {
		return fromGit(ctx, dir, ref)
	}
	return fromPath(dir)
}

func fromURL(ctx context.Context, source, ref string) (Pack, error) {
	if !allowedURL.MatchString(source) {
		return Pack{}, errors.New("a git URL is https://HOST/PATH, ssh://HOST/PATH, file:///PATH or USER@HOST:PATH")
	}
	parsed, err := url.Parse(source)
	if err == nil && parsed.Scheme == "https" && parsed.User != nil {
		return Pack{}, errors.New("a pack's source is stored and shown, so leave the user and the token out of it, " +
			"and give them to git's credential helper")
	}
	return fromGit(ctx, source, ref)
}

func fromPath(path string) (Pack, error) {
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return Pack{}, err
	case info.IsDir():
		return FromFolder(path)
	case info.Mode().IsRegular():
		return fromZipFile(path)
	}
	return Pack{}, fmt.Errorf("%s is neither a folder nor a zip file", path)
}

// refetch reads a source again, at ref or else at the ref that the pack was added with.
func (r record) refetch(ctx context.Context, ref string) (Pack, error) {
	switch {
	case r.Handed:
		return Pack{}, fmt.Errorf("it was handed over by %s, and is updated from there", r.Source)
	case r.Commit != "" || ref != "":
		return fromGit(ctx, r.Source, cmp.Or(ref, r.Ref))
	}
	return fromPath(r.Source)
}
