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

// bundle is the file that Prefetch writes: a header line with the format, and then a zip archive. The header tells a
// truncated bundle apart from some other file, and the archive has a checksum for each part.
type bundle struct {
	contents
	parts *zip.Reader
}

const (
	bundleFormat = 1
	bundleLine   = "podschool prefetch, format %d\n"

	contentsPart    = "contents.json"
	appPart         = "labapp"
	maxContentsSize = 1 << 20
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
	parts.RegisterCompressor(zip.Deflate, func(w io.Writer) (io.WriteCloser, error) {
		return flate.NewWriter(w, flate.BestSpeed)
	})
	part, err := parts.Create(contentsPart)
	if err != nil {
		return err
	}
	if err := json.NewEncoder(part).Encode(c); err != nil {
		return err
	}
	part, err = parts.Create(appPart)
	if err != nil {
		return err
	}
	if _, err := io.Copy(part, app); err != nil {
		return err
	}
	for index, i := range c.Images {
		part, err := parts.Create(imagePart(index))
		if err != nil {
			return err
		}
		if err := export(part, i); err != nil {
			return err
		}
	}
	return parts.Close()
}

func openBundle(file *io.SectionReader) (bundle, error) {
	var format int
	_, err := fmt.Fscanf(io.NewSectionReader(file, 0, 64), bundleLine, &format)
	if err != nil || format < 1 {
		return bundle{}, inputErrorf("it is not a file that `podschool prefetch --save` wrote; name one that is")
	}
	if format > bundleFormat {
		return bundle{}, inputErrorf("it has format %d, from a newer podschool, and this one reads format %d; upgrade podschool", format, bundleFormat)
	}
	parts, err := zip.NewReader(file, file.Size())
	if err != nil {
		return bundle{}, damaged(err)
	}
	c, err := readContents(parts)
	if err != nil {
		return bundle{}, damaged(err)
	}
	return bundle{contents: c, parts: parts}, nil
}

func readContents(parts *zip.Reader) (contents, error) {
	part, err := parts.Open(contentsPart)
	if err != nil {
		return contents{}, err
	}
	defer part.Close()
	// Read it all before decoding, since the checksum is verified only at the end.
	text, err := io.ReadAll(io.LimitReader(part, maxContentsSize))
	if err != nil {
		return contents{}, err
	}
	var c contents
	if err := json.Unmarshal(text, &c); err != nil {
		return contents{}, err
	}
	if !slices.Contains(c.Images, c.NodeImage) {
		return contents{}, errors.New("it lacks the node image")
	}
	return c, nil
}

func damaged(cause error) error {
	return inputErrorf("it is cut short or damaged (%v); copy it again, or save it anew", cause)
}

// verify checks that every image matches its checksum and has all of its layers.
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

// partReader stops when its context ends. It reports read errors as damage, so that they can be told from write
// errors.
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
