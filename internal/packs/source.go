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
	// remote matches what git takes for an address: SCHEME://PATH, HOST:PATH and HELPER::ADDRESS.
	remote = regexp.MustCompile(`^[^/]+:`)
	// address has no way to spell an option, or a transport that runs a program.
	address = regexp.MustCompile(`^((https|ssh)://\w|file:///|(\w[\w.-]*@)?\w[\w.-]*:/?[\w~])[[:graph:] ]*$`)
)

// Fetch checks the pack in a folder, a zip file or a git repository. A ref, which is optional, picks a commit, a tag or a branch.
func Fetch(ctx context.Context, source, ref string) (Pack, error) {
	if _, err := os.Stat(source); err != nil && remote.MatchString(source) {
		if !address.MatchString(source) {
			return Pack{}, errors.New("a git URL is https://HOST/PATH, ssh://HOST/PATH, file:///PATH or USER@HOST:PATH")
		} else if parsed, err := url.Parse(source); err == nil && parsed.Scheme == "https" && parsed.User != nil {
			return Pack{}, errors.New("a pack's source is stored and shown, so leave the user and the token out of it, and give them to git's credential helper")
		}
		return fromGit(ctx, source, ref)
	} else if err != nil {
		return Pack{}, fmt.Errorf("%w; name a pack's folder, a zip of it, or a git URL", err)
	}
	dir, err := filepath.Abs(source)
	if err != nil {
		return Pack{}, err
	} else if ref != "" || strings.HasSuffix(dir, ".git") && !IsFolder(dir) {
		return fromGit(ctx, dir, ref)
	}
	return fromPath(dir)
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
