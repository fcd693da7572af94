// Package compiledb reads compile_commands.json, the JSON compilation database
// that Clang defines, for the flags that decide what a source file means.
package compiledb

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"os"
	"path/filepath"
	"reflect"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/vigil-c/vigil/ir"
)

// Database is the commands of one build.
type Database struct {
	dir      string     // that holds it, with forward slashes
	commands []*command // in the file's order
}

// command is one entry of the database.
type command struct {
	Directory, File, Command string
	Arguments                []string

	at      ir.Span
	windows bool
}

// Flags is what a command says of its source.
type Flags struct {
	Include []string          // absolute, in the order of search
	Define  map[string]string // "1" where the flag gives no value
	Forced  []string          // read before the source: absolute, or else to be looked for in Include

	UnsignedChar, SignedChar, ShortEnums bool

	// Unsupported lists the flags that change what C means and have no field here,
	// and the response files that cannot be read.
	Unsupported []string

	At     ir.Span   // of the command
	Rivals []ir.Span // later commands that compile the same source with other flags
}

// Read reads a database, given its file or the folder of a compile_commands.json.
// A fault in it is an [*ir.Error].
func Read(path string) (*Database, error) {
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		path = filepath.Join(path, "compile_commands.json")
	}
	at := ir.Span{File: path}
	text, err := readText(path)
	if err != nil {
		return nil, ir.Errorf(at, "cannot read the compilation database: %v", err).WithHint("have the build write it, as CMake does with -DCMAKE_EXPORT_COMPILE_COMMANDS=ON")
	}
	dir, err := filepath.Abs(filepath.Dir(path))
	if err != nil {
		return nil, ir.Errorf(at, "%v", err)
	}
	db := &Database{dir: filepath.ToSlash(dir)}
	if err := db.decode(text, &cursor{text: text, at: ir.Span{File: path, Line: 1, Column: 1}}); err != nil {
		return nil, err
	}
	return db, nil
}

const maxBytes = 512 << 20

func readText(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, errors.Unwrap(err)
	}
	text, err := io.ReadAll(io.LimitReader(transform.NewReader(file, unicode.BOMOverride(transform.Nop)), maxBytes+1))
	if len(text) > maxBytes {
		err = errors.New("it is larger than 512 MiB")
	}
	return text, errors.Join(err, file.Close())
}

func (db *Database) decode(text []byte, places *cursor) error {
	const form = `it is a list of objects with "directory", "file", and "arguments" or "command"`
	var syntax *json.SyntaxError
	if err := json.Unmarshal(text, new(json.RawMessage)); errors.As(err, &syntax) {
		return ir.Errorf(places.seek(max(syntax.Offset-1, 0)), "this is not valid JSON: %v", err)
	}
	decoder := json.NewDecoder(bytes.NewReader(text))
	if first, _ := decoder.Token(); first != json.Delim('[') {
		return ir.Errorf(places.at, "this is not a compilation database").WithHint(form)
	}
	for decoder.More() {
		rest := bytes.TrimLeft(text[decoder.InputOffset():], ", \t\r\n")
		c := &command{at: places.seek(int64(len(text) - len(rest)))}
		var mistyped *json.UnmarshalTypeError
		switch err := decoder.Decode(c); {
		case errors.As(err, &mistyped) && mistyped.Field != "":
			return ir.Errorf(c.at, "%q cannot be of the JSON type %s", strings.ToLower(mistyped.Field), mistyped.Value).WithHint(`"arguments" is a list of strings, and the others are strings`)
		case err != nil:
			return ir.Errorf(c.at, "this entry is not an object").WithHint(form)
		}
		if err := c.complete(db.dir); err != nil {
			return err
		}
		db.commands = append(db.commands, c)
	}
	return nil
}

// complete makes the paths absolute, and splits the command line.
func (c *command) complete(home string) (err error) {
	switch {
	case c.File == "":
		return ir.Errorf(c.at, `this entry has no "file"`)
	case c.Directory == "":
		return ir.Errorf(c.at, `the entry for %s has no "directory"`, c.File)
	}
	c.windows = windowsRoot.MatchString(c.Directory) || windowsRoot.MatchString(c.File) || strings.Contains(c.Directory+c.File, `\`)
	c.Directory = resolve(home, c.Directory)
	if len(c.Arguments) == 0 {
		if c.Arguments, err = split(c.Command, c.windows); err != nil {
			return ir.Errorf(c.at, "the command for %s %v", c.File, err)
		}
	}
	if len(c.Arguments) == 0 {
		return ir.Errorf(c.at, `the entry for %s has neither "arguments" nor "command"`, c.File)
	}
	c.File, c.Command = resolve(c.Directory, c.File), ""
	return nil
}

// cursor turns ascending offsets into places.
type cursor struct {
	text   []byte
	offset int64
	at     ir.Span
}

func (c *cursor) seek(offset int64) ir.Span {
	for _, r := range string(c.text[c.offset:offset]) {
		if c.at.Column++; r == '\n' {
			c.at.Line, c.at.Column = c.at.Line+1, 1
		}
	}
	c.offset = offset
	return c.at
}

// Flags returns those of the first command that compiles a source, and whether
// there is one. The tree may have been moved since the build, with the database
// in it: paths within the tree then follow.
func (db *Database) Flags(absoluteSource string) (Flags, bool) {
	matches := db.find(filepath.ToSlash(filepath.Clean(absoluteSource)))
	if len(matches) == 0 {
		return Flags{}, false
	}
	flags := matches[0].flags()
	var rivals []ir.Span
	for _, m := range matches[1:] {
		if !reflect.DeepEqual(flags, m.flags()) {
			rivals = append(rivals, m.at)
		}
	}
	flags.At, flags.Rivals = matches[0].at, rivals
	return flags, true
}
