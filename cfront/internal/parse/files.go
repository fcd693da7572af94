package parse

import (
	"bytes"
	"context"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"modernc.org/cc/v4"

	"github.com/vigil-c/vigil/cfront/internal/tree"
	"github.com/vigil-c/vigil/ir"
)

const (
	headerDir    = "<standard>"
	preambleName = "<predefined>" // under no other name may it define __STDC__

	maxFileSize     = 64 << 20
	maxIncludeDepth = 200
	maxIncludes     = 200_000 // in one source file
)

//go:embed include
var headers embed.FS

// files serves the user's files, mended, and the standard headers. Its names
// are those of the project, and so need not be valid for other file systems.
type files struct {
	dir      string
	mended   map[string][]byte
	original map[string][]byte
}

// Resolve returns the path of a file that a project in dir names.
func Resolve(dir, name string) string {
	if filepath.IsAbs(name) {
		return name
	}
	return filepath.Join(dir, name)
}

func (f *files) Open(name string) (fs.File, error) {
	if header, ok := strings.CutPrefix(name, headerDir+"/"); ok {
		return headers.Open("include/" + header)
	}
	text, err := f.read(name)
	if content := (*ir.Error)(nil); errors.As(err, &content) {
		panic(halt{err})
	} else if err != nil {
		return nil, err
	}
	info, err := os.Stat(Resolve(f.dir, name))
	return file{bytes.NewReader(text), info}, err
}

func (f *files) read(name string) ([]byte, error) {
	if text, ok := f.mended[name]; ok {
		return text, nil
	}
	path, err := filepath.EvalSymlinks(Resolve(f.dir, name))
	if err != nil {
		return nil, err
	}
	if path, err = filepath.Abs(path); err != nil {
		return nil, err
	}
	switch info, err := os.Stat(path); {
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, errors.New("it is not a regular file")
	case info.Size() > maxFileSize:
		return nil, ir.Errorf(ir.Span{File: name}, "the file is larger than %d MiB", maxFileSize>>20)
	}
	text, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	f.original[name] = text
	if text, err = mend(name, path, text); err == nil {
		f.mended[name] = text
	}
	return text, err
}

// cause drops what a message with a place would say twice.
func cause(err error) string {
	if pathError := (*fs.PathError)(nil); errors.As(err, &pathError) {
		return pathError.Err.Error()
	}
	return err.Error()
}

type file struct {
	*bytes.Reader
	info fs.FileInfo
}

func (f file) Stat() (fs.FileInfo, error) { return f.info, nil }
func (file) Close() error                 { return nil }

// halt is the panic that stops the preprocessor, which has no other way out.
type halt struct{ err error }

// nesting follows the pragmas that mend puts around each file, since the
// library never returns from an include cycle.
type nesting struct {
	ctx   context.Context
	open  []string // the files being read, outermost first
	total int
}

func (n *nesting) pragma(tokens []cc.Token) error {
	if err := n.ctx.Err(); err != nil {
		panic(halt{err})
	}
	if len(tokens) == 0 {
		return nil
	}
	at := ir.Span{File: tokens[0].Position().Filename}
	switch word := tokens[0].SrcStr(); word {
	case enterPragma:
		n.open = append(n.open, at.File)
		n.total++
	case leavePragma:
		n.open = n.open[:max(len(n.open)-1, 0)]
	case "pack", "scalar_storage_order", "ms_struct":
		if slices.Contains(n.open, at.File) {
			at.Line = tokens[0].Position().Line
		} else if len(n.open) > 0 { // the operand of _Pragma has no place
			at.File = n.open[len(n.open)-1]
		}
		panic(halt{tree.Refusal(at, fmt.Sprintf("this form of #pragma %s", word))})
	}
	if len(n.open) > maxIncludeDepth || n.total > maxIncludes {
		panic(halt{ir.Errorf(at, "includes are nested more than %d deep, or number more than %d", maxIncludeDepth, maxIncludes).
			WithHint("if the file includes itself, give it an include guard")})
	}
	return nil
}

// IsStandard reports whether a standard header declares a function of this name.
func IsStandard(name string) bool {
	list, _ := headers.ReadDir("include") // embedded, so it cannot fail
	return slices.ContainsFunc(list, func(header fs.DirEntry) bool {
		text, _ := headers.ReadFile("include/" + header.Name())
		return bytes.Contains(text, []byte(" "+name+"(")) || bytes.Contains(text, []byte("*"+name+"("))
	})
}
