// Package source reads the text files that users hand to opvet and names places in them.
package source

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"os"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Read returns a file's text as UTF-8 with no byte order mark. It refuses a file of more than limit bytes.
func Read(path string, limit int64) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	info, err := file.Stat()
	if err != nil {
		return nil, err
	}
	if info.Size() > limit {
		return nil, tooLarge(path, limit)
	}
	// A pipe has no size, so the limit also applies while reading.
	limited := &io.LimitedReader{R: file, N: limit + 1}
	buffered := bufio.NewReaderSize(limited, int(min(info.Size(), 64<<10)))
	text := bytes.NewBuffer(make([]byte, 0, info.Size()+bytes.MinRead))
	if _, err := text.ReadFrom(transform.NewReader(buffered, unicode.BOMOverride(transform.Nop))); err != nil {
		return nil, err
	}
	if limited.N == 0 {
		return nil, tooLarge(path, limit)
	}
	return text.Bytes(), nil
}

func tooLarge(path string, limit int64) error {
	size := fmt.Sprintf("%d bytes", limit)
	if limit%(1<<20) == 0 {
		size = fmt.Sprintf("%d MiB", limit>>20)
	}
	return Errorf(Pos{File: path}, "the file is larger than the limit of %s", size)
}

// WithLF returns text with a line feed for each line end. A lone carriage return ends a line only
// in a file that has no other line ends, as editors have it.
func WithLF(text []byte) []byte {
	if !bytes.Contains(text, []byte("\n")) {
		return bytes.ReplaceAll(text, []byte("\r"), []byte("\n"))
	}
	return bytes.ReplaceAll(text, []byte("\r\n"), []byte("\n"))
}
