// Package parse preprocesses and parses C with modernc.org/cc, against Vigil's
// own standard headers. It uses none of that library's types or constants,
// which do not follow every target.
package parse

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"modernc.org/cc/v4"

	"github.com/vigil-c/vigil/cfront/internal/ctype"
	"github.com/vigil-c/vigil/ir"
)

const (
	maxMessages      = 3 // later ones mostly follow from the first
	crashMessage     = "this is not C that Vigil can parse"
	expansionMessage = "macros expand to far more than is written"
)

// Options say where files are found and how they are read.
type Options struct {
	Dir     string // absolute
	Include []string
	Define  map[string]string
	Flags   map[string]Flags // by the name of the source
	Model   *ctype.Model
}

// Flags are the options of one source. Those of the project take precedence.
type Flags struct {
	Include []string
	Define  map[string]string
	Forced  []string // headers that are read before it
}

// Parser reads the files of one program.
type Parser struct {
	dir                string
	include            []string
	predefined, define string
	options            Options
	abi                *cc.ABI

	sources  map[string]*source
	exists   map[string]bool
	listings map[string]map[string][]string
	units    []*unit
	folders  []string
	standIns map[string]bool
	warnings []*ir.Error
	warned   map[string]bool
}

// New returns a parser, or an error if a definition is malformed.
func New(options Options) (*Parser, error) {
	define, err := definitions(options.Define)
	if err != nil {
		return nil, err
	}
	return &Parser{
		dir: options.Dir, include: options.Include, predefined: predefined(options.Model), define: define, options: options,
		abi:     &cc.ABI{SignedChar: options.Model.Target.SignedChar},
		sources: map[string]*source{}, exists: map[string]bool{}, listings: map[string]map[string][]string{},
		standIns: map[string]bool{}, warned: map[string]bool{},
	}, nil
}

var macroHead = regexp.MustCompile(`^[A-Za-z_]\w*(\([\w, .]*\))?$`)

func macroName(head string) string { return strings.Split(head, "(")[0] }

func definitions(macros map[string]string) (string, error) {
	var text strings.Builder
	for _, head := range slices.Sorted(maps.Keys(macros)) {
		value := macros[head]
		if !macroHead.MatchString(head) || strings.ContainsAny(value, "\r\n") || strings.HasSuffix(strings.TrimSpace(value), `\`) {
			return "", ir.Errorf(ir.Span{}, "cannot define %q as %q", head, value).WithHint("give a C identifier and a value of one line")
		}
		fmt.Fprintf(&text, "#undef %s\n#define %s %s\n", macroName(head), head, value)
	}
	return text.String(), nil
}

// File parses one source file.
func (p *Parser) File(ctx context.Context, name string) (*cc.AST, error) {
	s, err := p.read(name)
	if content := (*ir.Error)(nil); errors.As(err, &content) {
		return nil, content
	} else if err != nil {
		return nil, ir.Errorf(ir.Span{File: name}, "cannot read the source: %v", cause(err)).WithHint("check the sources in the project file")
	}
	flags := p.options.Flags[name]
	u := &unit{
		Parser: p, ctx: ctx, name: name, include: slices.Concat(p.include, flags.Include),
		keywords: map[string]bool{}, reserved: map[string]bool{}, mended: map[string][]byte{},
	}
	own := maps.Clone(flags.Define)
	for head := range p.options.Define {
		maps.DeleteFunc(own, func(other, _ string) bool { return macroName(other) == macroName(head) })
	}
	if u.define, err = definitions(own); err != nil {
		return nil, err
	}
	for _, header := range flags.Forced {
		found := cmp.Or(p.search([]string{"."}, header), u.locate(s, header, true).name)
		if found == "" {
			return nil, ir.Errorf(ir.Span{File: name}, "its build includes %s first, which is not found", header)
		}
		u.forced = append(u.forced, found)
	}
	ast, err := u.parse()
	if u.mended, u.hooks = nil, nil; err == nil {
		p.units = append(p.units, u)
		u.noteFolders()
	}
	return ast, err
}

// Original returns the text of a file that has been read, in which lines and
// columns are those of places.
func (p *Parser) Original(name string) []byte {
	if s := p.sources[name]; s != nil {
		return s.text
	}
	return nil
}

// Warnings returns what has been doubtful in the files so far.
func (p *Parser) Warnings() []*ir.Error { return slices.Clone(p.warnings) }

func (p *Parser) warn(warning *ir.Error) {
	if !p.warned[warning.Message] {
		p.warnings, p.warned[warning.Message] = append(p.warnings, warning), true
	}
}

func tooMuchExpansion(at ir.Span) error {
	return ir.Errorf(at, expansionMessage).WithHint("does one grow exponentially?")
}

// guarded turns the library's failures of every kind into errors of the input.
func guarded(name string, work func() error) (err error) {
	defer func() {
		switch stop := recover().(type) {
		case nil:
		case halt:
			err = stop.err
		default:
			err = ir.Errorf(ir.Span{File: name}, crashMessage).WithHint("a C compiler may tell where it goes wrong")
		}
	}()
	if err := work(); err != nil {
		return explain(err, name)
	}
	return nil
}

func run(config *cc.Config, name string, sources ...cc.Source) (ast *cc.AST, err error) {
	err = guarded(name, func() (err error) {
		ast, err = cc.Parse(config, sources)
		return err
	})
	return ast, err
}

var (
	placed   = regexp.MustCompile(`^(.*?):(\d+):(\d+): (.*)$`)
	goOrigin = regexp.MustCompile(`\s*\(?\w+\.go:\d+:.*$`)
	wording  = strings.NewReplacer("asm expression", "expression", "primary expression", "expression", "unary expression", "expression",
		"postfix expression", "expression", "cast expression", "expression", "direct abstract declarator", "declarator",
		"abstract declarator", "declarator", "direct declarator", "name", "direct-declarator", "name",
		"internal error", "this is not valid here", "block item", "declaration or statement", "external declaration", "';' (or is a type name unknown?)", "EOF", "end of file")
)

func explain(failure error, name string) error {
	var problems []error
	for line := range strings.Lines(failure.Error()) {
		problem := ir.Errorf(ir.Span{File: name}, "%s", goOrigin.ReplaceAllString(strings.TrimSpace(line), ""))
		if m := placed.FindStringSubmatch(problem.Message); m != nil {
			problem.Span.File, problem.Message = m[1], m[4]
			problem.Span.Line, _ = strconv.Atoi(m[2])
			problem.Span.Column, _ = strconv.Atoi(m[3])
		}
		if strings.HasPrefix(problem.Message, "unexpected") || problem.Message == "internal error" {
			problem.Message = wording.Replace(problem.Message)
		}
		if strings.HasPrefix(problem.Message, "macro expansion limit") {
			return tooMuchExpansion(problem.Span)
		}
		if strings.HasPrefix(problem.Message, "include file not found") {
			return errors.Join(append(problems, problem.WithHint("add its folder to include in the project file"))...)
		}
		if problems = append(problems, problem); len(problems) == maxMessages {
			break
		}
	}
	return errors.Join(problems...)
}

// InLibrary reports whether a place lies in a standard header or a stand-in.
func InLibrary(at ir.Span) bool {
	return strings.HasPrefix(at.File, headerDir) || strings.HasPrefix(at.File, standInDir) || at.File == preambleName
}

// Macro parses an expression, such as the name of an object-like macro, given all
// the macros of its file and a test for its typedef names.
func (p *Parser) Macro(name string, macros map[string]*cc.Macro, isType func(string) bool) (cc.ExpressionNode, error) {
	var types, defines strings.Builder
	seen := map[string]bool{}
	for work := conditionToken.FindAllString(name, -1); len(work) > 0; work = work[1:] {
		word := work[0]
		if seen[word] {
			continue
		}
		seen[word] = true
		if isType(word) {
			fmt.Fprintf(&types, "typedef int %s;\n", word)
		}
		if macro := macros[word]; macro != nil {
			defines.WriteString(definition(word, macro))
			for _, token := range macro.ReplacementList() {
				work = append(work, token.SrcStr())
			}
		}
	}
	text := fmt.Sprintf("int __predefined_declarator;\n%s%s_Static_assert((%s), \"\");\n", &types, &defines, name)
	ast, err := run(&cc.Config{ABI: p.abi, ExpansionLimit: baseExpansion}, "", cc.Source{Name: preambleName, Value: text})
	if err != nil {
		return nil, err
	}
	for list := ast.TranslationUnit; list != nil; list = list.TranslationUnit {
		if d := list.ExternalDeclaration.Declaration; d != nil && d.StaticAssertDeclaration != nil {
			return d.StaticAssertDeclaration.ConstantExpression, nil
		}
	}
	return nil, ir.Errorf(ir.Span{}, "%s is not an expression", name)
}

func definition(name string, macro *cc.Macro) string {
	if macro.IsFnLike {
		var params []string
		for _, param := range macro.Params {
			params = append(params, param.SrcStr())
		}
		if macro.VarArg == len(params) {
			params = append(params, "...")
		}
		name += "(" + strings.Join(params, ",") + ")"
	}
	text := "#define " + name
	for _, token := range macro.ReplacementList() {
		text += " " + token.SrcStr()
	}
	return text + "\n"
}
