// Package parse preprocesses and parses C with modernc.org/cc, against Vigil's
// own standard headers. It uses none of that library's types or constants,
// which do not follow every target.
package parse

import (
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
	maxExpansion = 50_000_000 // tokens handled by macro expansion in one file
	maxMessages  = 3          // later ones mostly follow from the first
)

// Options say where files are found and how they are read.
type Options struct {
	Dir     string
	Include []string
	Define  map[string]string
	Model   *ctype.Model
}

// Parser reads the files of one program.
type Parser struct {
	files    *files
	include  []string
	abi      *cc.ABI
	preamble string
}

// New returns a parser, or an error if a definition is malformed.
func New(options Options) (*Parser, error) {
	var preamble strings.Builder
	preamble.WriteString(predefined(options.Model))
	for _, name := range slices.Sorted(maps.Keys(options.Define)) {
		value := options.Define[name]
		if !macroHead.MatchString(name) || strings.ContainsAny(value, "\r\n") || strings.HasSuffix(strings.TrimSpace(value), `\`) {
			return nil, ir.Errorf(ir.Span{}, "cannot define %q as %q", name, value).WithHint("give a C identifier and a value of one line")
		}
		fmt.Fprintf(&preamble, "#undef %s\n#define %s %s\n", strings.Split(name, "(")[0], name, value)
	}
	return &Parser{
		files:    &files{dir: options.Dir, mended: map[string][]byte{}, original: map[string][]byte{}},
		include:  append(slices.Clone(options.Include), headerDir),
		abi:      &cc.ABI{SignedChar: options.Model.Target.SignedChar},
		preamble: preamble.String(),
	}, nil
}

var macroHead = regexp.MustCompile(`^[A-Za-z_]\w*(\([\w, .]*\))?$`)

// File parses one source file.
func (p *Parser) File(ctx context.Context, name string) (*cc.AST, error) {
	text, err := p.files.read(name)
	if content := (*ir.Error)(nil); errors.As(err, &content) {
		return nil, content
	} else if err != nil {
		return nil, ir.Errorf(ir.Span{File: name}, "cannot read the source: %v", cause(err)).WithHint("check the sources in the project file")
	}
	includes := nesting{ctx: ctx}
	config := &cc.Config{
		ABI: p.abi, FS: p.files, FSOnly: true, ExpansionLimit: maxExpansion,
		IncludePaths: append([]string{"@"}, p.include...), SysIncludePaths: p.include,
		PragmaHandler: includes.pragma,
	}
	return run(config, name, cc.Source{Name: preambleName, Value: p.preamble}, cc.Source{Name: name, Value: slices.Clone(text)})
}

// Original returns a source file as the user wrote it.
func (p *Parser) Original(name string) []byte { return p.files.original[name] }

// run turns the library's failures of every kind into errors of the input.
func run(config *cc.Config, name string, sources ...cc.Source) (ast *cc.AST, err error) {
	defer func() {
		switch stop := recover().(type) {
		case nil:
		case halt:
			ast, err = nil, stop.err
		default:
			ast, err = nil, ir.Errorf(ir.Span{File: name}, "this is not C that Vigil can parse").WithHint("a C compiler may tell where it goes wrong")
		}
	}()
	if ast, err = cc.Parse(config, sources); err != nil {
		return nil, explain(err, name)
	}
	return ast, nil
}

var (
	placed   = regexp.MustCompile(`^(.*?):(\d+):(\d+): (.*)$`)
	goOrigin = regexp.MustCompile(`\s*\(?\w+\.go:\d+:.*$`)
	wording  = strings.NewReplacer("asm expression", "expression", "primary expression", "expression", "unary expression", "expression",
		"postfix expression", "expression", "cast expression", "expression", "direct abstract declarator", "declarator",
		"abstract declarator", "declarator", "direct declarator", "name", "direct-declarator", "name",
		"block item", "declaration or statement", "external declaration", "';' (or is a type name unknown?)", "EOF", "end of file")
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
		if strings.HasPrefix(problem.Message, "unexpected") {
			problem.Message = wording.Replace(problem.Message)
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

// InLibrary reports whether a place lies in a standard header.
func InLibrary(at ir.Span) bool {
	return strings.HasPrefix(at.File, headerDir) || at.File == preambleName
}

// Macro parses the expansion of an object-like macro as an expression, given
// all the macros of its file and a test for its typedef names.
func (p *Parser) Macro(name string, macros map[string]*cc.Macro, isType func(string) bool) (cc.ExpressionNode, error) {
	var types, defines strings.Builder
	seen := map[string]bool{}
	for work := []string{name}; len(work) > 0; work = work[1:] {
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
	ast, err := run(&cc.Config{ABI: p.abi, ExpansionLimit: maxExpansion}, "", cc.Source{Name: preambleName, Value: text})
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
