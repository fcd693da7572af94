package parse

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"github.com/vigil-c/vigil/ir"
)

// Recipe is what GCC or Clang needs in order to read a source as Vigil has.
type Recipe struct {
	Macros  string // lines to go before it
	Inlines bool   // it declares a function inline
	Forced  []*File
	Source  *File
	Files   []*File // all that it reads but the standard headers
}

// File is one of the user's files, or a stand-in.
type File struct {
	Name     string // as in places; of a stand-in, the header's
	Path     string // absolute; empty for a stand-in
	Recoded  bool   // it needs a copy even with no edits
	Edits    []Edit
	Includes []Include

	source *source
}

// Include is the operand of an #include. Its Text names a standard header or a
// stand-in, unless the file is the user's.
type Include struct {
	Edit
	Path  string // of the user's file
	File  *File  // nil if Vigil had no need to read it
	Found bool   // a compiler finds the same file, with [Parser.Folders] on its path
}

// Folders lists what a compiler needs on its include path after the folder of the
// stand-ins and the project's own.
func (p *Parser) Folders() []string { return slices.Clone(p.folders) }

func (u *unit) noteFolders() {
	more := u.include[len(u.Parser.include):]
	if slices.ContainsFunc(u.entered, func(s *source) bool { return s.path == "" }) {
		more = append(slices.Clone(more), filepath.Dir(u.name))
	}
	for _, s := range u.entered { // a copy of it must still find what lies beside it
		if slices.ContainsFunc(s.directives, func(d directive) bool { return len(u.computed[s.at(d.first)]) > 1 }) {
			more = append(slices.Clone(more), filepath.Dir(s.name))
		}
	}
	for _, folder := range more {
		if !slices.Contains(u.folders, folder) {
			u.folders = append(u.folders, folder)
		}
	}
}

// Recipe returns the recipe of a source that has been parsed.
func (p *Parser) Recipe(name string) Recipe {
	u := p.units[slices.IndexFunc(p.units, func(u *unit) bool { return u.name == name })]
	r := Recipe{Macros: u.define + u.keywordMacros(true), Inlines: u.inlines}
	files := map[string]*File{}
	for _, s := range u.entered {
		f := &File{Name: strings.TrimPrefix(s.name, standInDir+"/"), Recoded: s.recoded, source: s}
		if s.path != "" {
			f.Path, f.Edits = Resolve(p.dir, s.name), dialect{s, u, true}.edits()
		}
		r.Files, files[s.name] = append(r.Files, f), f
	}
	folders := slices.Concat(p.include, p.folders)
	for _, f := range r.Files {
		for _, d := range f.source.directives {
			if d.name == "include" && f.Path != "" {
				f.Includes = append(f.Includes, u.includeOf(f.source, d, folders, files)...)
			}
		}
	}
	for _, name := range u.forced {
		r.Forced = append(r.Forced, cmp.Or(files[name], &File{Name: strings.TrimPrefix(name, headerDir+"/")}))
	}
	r.Source = files[name]
	return r
}

// includeOf describes an #include, if it stands for one file.
func (u *unit) includeOf(s *source, d directive, folders []string, files map[string]*File) []Include {
	name, quoted, literal := s.header(d)
	var found string
	if literal {
		found = u.locate(s, name, quoted).name
	} else if read := u.computed[s.at(d.first)]; len(read) == 1 {
		found = read[0].name
	}
	if found == "" {
		return nil
	}
	in := Include{Edit: s.replace(d.first+2, d.end, ""), File: files[found], Found: !literal}
	var theirs string
	if quoted {
		theirs = u.search([]string{filepath.Dir(s.name)}, name)
	}
	if theirs == "" && literal && !u.standIns[name] {
		theirs = u.search(folders, name)
	}
	if folder, header, _ := strings.Cut(found, "/"); folder == headerDir || folder == standInDir {
		in.Text, in.Found = "<"+header+">", header == name && (theirs == "" || folder == headerDir)
	} else {
		in.Path, in.Found = Resolve(u.dir, found), in.Found || theirs == found
	}
	if in.File == nil && in.Path != "" {
		in.Found = true // in a group that is skipped
	}
	return []Include{in}
}

// After returns the offset that follows a token, if the token is written at that
// place and does not come from a macro.
func (f *File) After(at ir.Span, token byte) (int, bool) {
	s := f.source
	if at.Line < 1 || at.Line > len(s.lines) || at.Column < 1 {
		return 0, false
	}
	offset := s.lines[at.Line-1] + at.Column
	return offset, offset <= len(s.text) && s.text[offset-1] == token
}

// Erase returns the edits that remove the code between two offsets.
func (f *File) Erase(from, to int) []Edit {
	index := func(offset int) int {
		i, _ := slices.BinarySearchFunc(f.source.tokens, offset, func(t token, offset int) int { return int(t.from) - offset })
		return i
	}
	return f.source.erase(index(from), index(to))
}

// Text returns the file with its edits made. Every line keeps its number.
func (f *File) Text() []byte { return f.source.keepingLines(f.Edits) }
