package report

import (
	"bytes"
	"errors"
	"io"
	"runtime"
)

// A Format is one of a report's Write methods, such as (*Report).WriteJSON.
type Format func(*Report, io.Writer) error

// Files reports on each file, on every core, and writes the reports in order.
// It returns whether any of them Failed, and their errors together.
func Files(w io.Writer, paths []string, options Options, format Format) (failed bool, err error) {
	type outcome struct {
		text   bytes.Buffer
		failed bool
		err    error
	}
	one := func(w io.Writer, path string) (bool, error) {
		r := File(path, options)
		return r.Failed(), errors.Join(r.Err(), format(r, w))
	}
	if len(paths) == 1 {
		return one(w, paths[0])
	}
	// Workers may get only so far ahead of a slow file, to limit what is held for writing.
	cores := runtime.GOMAXPROCS(0)
	busy, queue := make(chan struct{}, cores), make(chan chan *outcome, 8*cores)
	go func() {
		defer close(queue)
		for _, path := range paths {
			done := make(chan *outcome, 1)
			queue <- done
			busy <- struct{}{}
			go func() {
				o := &outcome{}
				o.failed, o.err = one(&o.text, path)
				done <- o
				<-busy
			}()
		}
	}()
	var errs []error
	var writeErr error
	for done := range queue {
		o := <-done
		if failed, errs = failed || o.failed, append(errs, o.err); writeErr == nil {
			_, writeErr = o.text.WriteTo(w)
		}
	}
	return failed, errors.Join(append(errs, writeErr)...)
}
