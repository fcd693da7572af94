package compiledb

import (
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
)

const maxResponseFiles = 256 // for one command; it ends a file that names itself

// reader gathers the flags of one command.
type reader struct {
	match
	Flags
	family    family
	folders   [lastFolder + 1][]string
	responses int
}

func (m match) flags() Flags {
	r := reader{match: m, Flags: Flags{Define: map[string]string{}}, family: familyOf(m.Arguments)}
	r.read(m.Arguments[1:])
	for _, dir := range slices.Concat(r.folders[:]...) {
		if !slices.Contains(r.Include, dir) {
			r.Include = append(r.Include, dir)
		}
	}
	return r.Flags
}

func (r *reader) read(args []string) {
	args = unwrapped(args)
	for i := 0; i < len(args); i++ {
		e, value, known := r.family.classify(args[i])
		switch {
		case !known:
		case e == linker:
			return
		case !e.takesValue():
			r.apply(e, args[i])
		case value != "":
			r.apply(e, value)
		case i+1 < len(args):
			i++
			r.apply(e, args[i])
		}
	}
}

// unwrapped frees the arguments that a driver only hands on.
func unwrapped(args []string) (plain []string) {
	for _, arg := range args {
		if list, ok := strings.CutPrefix(arg, "-Wp,"); ok {
			plain = append(plain, strings.Split(list, ",")...)
		} else if arg != "-Xclang" && arg != "-Xpreprocessor" {
			plain = append(plain, arg)
		}
	}
	return plain
}

func (r *reader) apply(e effect, value string) {
	switch e {
	case quoteFolder, plainFolder, systemFolder, lastFolder:
		dirs := []string{value}
		if r.family == keil {
			dirs = strings.Split(value, ",")
		}
		for _, dir := range dirs {
			r.folders[e] = append(r.folders[e], r.locate(dir))
		}
	case define:
		r.define(value)
	case undefine:
		for name := range r.Define {
			if name == value || strings.HasPrefix(name, value+"(") {
				delete(r.Define, name)
			}
		}
	case force:
		if _, err := os.Stat(r.locate(value)); err == nil {
			value = r.locate(value)
		}
		r.Forced = append(r.Forced, value)
	case respond:
		if err := r.respond(value); err != nil {
			r.Unsupported = append(r.Unsupported, fmt.Sprintf("@%s (%v)", value, err))
		}
	case unsignedChar, signedChar:
		r.UnsignedChar, r.SignedChar = e == unsignedChar, e == signedChar
	case shortEnums, wideEnums:
		r.ShortEnums = e == shortEnums
	case unsupported:
		r.Unsupported = append(r.Unsupported, value)
	}
}

func (r *reader) define(text string) {
	separators := "="
	if r.family == msvc {
		separators = "=#"
	}
	if i := strings.IndexAny(text, separators); i >= 0 {
		r.Define[text[:i]] = text[i+1:]
	} else {
		r.Define[text] = "1"
	}
}

// The command files of IAR, TI and Keil may have lines of comment.
var commentLine = regexp.MustCompile(`(?m)^[ \t]*(#|;|//|/\*.*\*/[ \t\r]*$).*$`)

func (r *reader) respond(name string) error {
	if r.responses++; r.responses > maxResponseFiles {
		return fmt.Errorf("it is one of more than %d response files", maxResponseFiles)
	}
	text, err := readText(r.locate(name))
	if err != nil {
		return fmt.Errorf("it cannot be read: %w", err)
	}
	if r.family&(iar|ti|keil) != 0 {
		text = commentLine.ReplaceAll(text, nil)
	}
	args, err := split(string(text), r.windows)
	if err != nil {
		return fmt.Errorf("it %w", err)
	}
	r.read(args)
	return nil
}
