package kind

import (
	"archive/zip"
	"compress/flate"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
)

// A bundle is the file that Prefetch writes: a line that gives its format, then a zip archive.
// The line tells a cut file from a foreign one, and the archive has a checksum for each part.
type bundle struct {
	contents
	parts *zip.Reader
}

const (
	bundleFormat = 1
	bundleLine   = "podschool prefetch, format %d\n"

	contentsPart  = "contents.json"
	appPart       = "labapp"
	contentsLimit = 1 << 20
)

type contents struct {
	Arch      string  `json:"arch"`
	AppSource string  `json:"appSource"` // the hash of what the course app was built from
	NodeImage image   `json:"nodeImage"`
	Images    []image `json:"images"` // with the node image
}

func imagePart(index int) string { return fmt.Sprintf("image-%d.tar", index) }

func writeBundle(to io.Writer, c contents, app io.Reader, export func(io.Writer, image) error) error {
	offset, err := fmt.Fprintf(to, bundleLine, bundleFormat)
	if err != nil {
		return err
	}
	parts := zip.NewWriter(to)
	parts.SetOffset(int64(offset))
	parts.RegisterCompressor(zip.Deflate, func(w io.Writer) (io.WriteCloser, error) { return flate.NewWriter(w, flate.BestSpeed) })
	add := func(name string, write func(io.Writer) error) {
		var part io.Writer
		if err == nil {
			part, err = parts.Create(name)
		}
		if err == nil {
			err = write(part)
		}
	}
	add(contentsPart, func(part io.Writer) error { return json.NewEncoder(part).Encode(c) })
	add(appPart, func(part io.Writer) error { _, err := io.Copy(part, app); return err })
	for index, i := range c.Images {
		add(imagePart(index), func(part io.Writer) error { return export(part, i) })
	}
	if err != nil {
		return err
	}
	return parts.Close()
}

func openBundle(file *io.SectionReader) (b bundle, err error) {
	var format int
	if _, err := fmt.Fscanf(io.NewSectionReader(file, 0, 64), bundleLine, &format); err != nil || format < 1 {
		return b, refusef("it is not a file that `podschool prefetch --save` wrote; name one that is")
	}
	if format > bundleFormat {
		return b, refusef("it has format %d, from a newer podschool, and this one reads format %d; upgrade podschool", format, bundleFormat)
	}
	b.parts, err = zip.NewReader(file, file.Size())
	if err != nil {
		return b, damaged(err)
	}
	text, err := b.parts.Open(contentsPart)
	if err != nil {
		return b, damaged(err)
	}
	defer text.Close()
	// Only a part that is read to its end has its checksum compared.
	whole, err := io.ReadAll(io.LimitReader(text, contentsLimit))
	if err == nil {
		err = json.Unmarshal(whole, &b.contents)
	}
	if err == nil && !slices.Contains(b.Images, b.NodeImage) {
		err = errors.New("it lacks the node image")
	}
	if err != nil {
		return b, damaged(err)
	}
	return b, nil
}

func damaged(cause error) error {
	return refusef("it is cut short or damaged (%v); copy it again, or save it anew", cause)
}

// verify reads every image against its checksum, and sees that it has all of its layers.
func (b bundle) verify(ctx context.Context) error {
	for index, i := range b.Images {
		err := pipe(ctx,
			func(archive io.Writer) error { return b.extract(ctx, archive, imagePart(index)) },
			func(archive io.Reader) error { return singlePlatform(io.Discard, archive, i.tag()) })
		if ctx.Err() != nil {
			return context.Cause(ctx)
		}
		if _, refused := errors.AsType[InputError](err); refused {
			return err
		}
		if err != nil {
			return damaged(fmt.Errorf("%s: %w", i, err))
		}
	}
	return nil
}

func (b bundle) extract(ctx context.Context, to io.Writer, name string) error {
	part, err := b.parts.Open(name)
	if err != nil {
		return damaged(err)
	}
	defer part.Close()
	_, err = io.Copy(to, partReader{ctx, part})
	return err
}

// A partReader ends with its context, and tells the file's faults from those of where it is copied to.
type partReader struct {
	ctx  context.Context
	part io.Reader
}

func (r partReader) Read(p []byte) (int, error) {
	if r.ctx.Err() != nil {
		return 0, context.Cause(r.ctx)
	}
	n, err := r.part.Read(p)
	if err != nil && !errors.Is(err, io.EOF) {
		err = damaged(err)
	}
	return n, err
}
