// Package folder writes a command's output files, each whole or not at all.
package folder

import (
	"bufio"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"
)

// Folder is a folder of output files, named with forward slashes.
type Folder struct {
	path  string
	taken map[string]bool // in lower case, as some file systems compare
}

// Create makes the folder if it is not there.
func Create(path string) (*Folder, error) {
	if err := os.MkdirAll(path, 0o777); err != nil {
		return nil, fmt.Errorf("cannot make the output folder: %w; name another with --out", err)
	}
	return &Folder{path, map[string]bool{}}, nil
}

// Path returns the path of a file in the folder.
func (f *Folder) Path(name string) string { return filepath.Join(f.path, filepath.FromSlash(name)) }

var (
	unsafeInName = regexp.MustCompile(`^[.-]|[^\pL\pN._-]+`)
	deviceName   = regexp.MustCompile(`(?i)^(con|prn|aux|nul|com\d|lpt\d)(\.|$)`)
)

// Name returns a new file name that is as near to the user's word as every file
// system allows.
func (f *Folder) Name(dir, word, extension string) string {
	const longest = 60
	runes := []rune(unsafeInName.ReplaceAllString(word, "_"))
	stem := string(runes[:min(len(runes), longest)])
	if stem == "" || deviceName.MatchString(stem) {
		stem = "_" + stem
	}
	name := dir + "/" + stem + extension
	for n := 2; f.taken[strings.ToLower(name)]; n++ {
		name = fmt.Sprintf("%s/%s-%d%s", dir, stem, n, extension)
	}
	f.taken[strings.ToLower(name)] = true
	return name
}

// Write replaces a file by what fill writes.
func (f *Folder) Write(name string, fill func(io.Writer) error) error {
	path := f.Path(name)
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return err
	}
	partial := filepath.Join(filepath.Dir(path), "."+rand.Text()+".partial")
	file, err := os.Create(partial)
	if err != nil {
		return fmt.Errorf("cannot write %s: %w", path, errors.Unwrap(err))
	}
	buffered := bufio.NewWriter(file)
	if err = errors.Join(fill(buffered), buffered.Flush(), file.Close()); err == nil {
		err = os.Rename(partial, path)
	}
	if err != nil {
		return errors.Join(fmt.Errorf("cannot write %s: %w", path, err), os.Remove(partial))
	}
	return nil
}

// Discard removes a file of an earlier run, unless this run has taken its name.
func (f *Folder) Discard(name string) error {
	if f.taken[strings.ToLower(name)] || !filepath.IsLocal(name) {
		return nil
	}
	if err := os.Remove(f.Path(name)); !errors.Is(err, os.ErrNotExist) {
		return err
	}
	return nil
}

// Foreign reports whether there is a file of this name that lacks the mark.
func (f *Folder) Foreign(name, mark string) bool {
	text, err := os.ReadFile(f.Path(name))
	return err == nil && !strings.Contains(string(text), mark)
}
