package config

import (
	"bytes"
	"errors"
	"regexp"
	"strings"
	"unicode/utf8"

	"github.com/goccy/go-yaml"
	"github.com/goccy/go-yaml/ast"
	"github.com/goccy/go-yaml/lexer"
	"github.com/goccy/go-yaml/parser"
	"github.com/goccy/go-yaml/token"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/vigil-c/vigil/ir"
)

// The parser's time grows with the square of both of these.
const (
	maxNesting = 50
	maxKeys    = 10_000
)

const quoteIt = "put the value in quotes"

// source is the text of a project file.
type source struct {
	file  string
	lines []string
}

func (s source) span(t *token.Token) ir.Span {
	if t == nil || t.Position == nil {
		return ir.Span{File: s.file}
	}
	return ir.Span{File: s.file, Line: min(t.Position.Line, len(s.lines))}
}

// parse reads the one document of a YAML file.
func parse(file string, data []byte) (root *node, err error) {
	defer func() {
		if recover() != nil { // the parser indexes past the end of some broken input
			root, err = nil, ir.Errorf(ir.Span{File: file}, "this is not valid YAML")
		}
	}()
	data, _, err = transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	if err != nil {
		return nil, ir.Errorf(ir.Span{File: file}, "cannot decode the file: %v", err).WithHint("save it as UTF-8")
	}
	text := strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(bytes.TrimRight(data, " \t\r\n")))
	s := source{file, strings.Split(text, "\n")}
	if err := s.checkLines(); err != nil {
		return nil, err
	}
	tokens := lexer.Tokenize(mask(text) + "\n")
	if err := s.checkTokens(tokens); err != nil {
		return nil, err
	}
	parsed, err := parser.Parse(tokens, 0, parser.AllowDuplicateMapKey())
	if err != nil {
		return nil, s.explain(err)
	}
	for _, doc := range parsed.Docs {
		if doc.Body == nil || doc.Body.Type() == ast.DirectiveType {
			continue
		}
		if root != nil {
			return nil, ir.Errorf(s.span(doc.Start), "a second YAML document starts here").WithHint("remove the --- or ... line")
		}
		builder := treeBuilder{source: s, anchors: map[string]*node{}}
		if root, err = builder.build(doc.Body); err != nil {
			return nil, err
		}
	}
	if root == nil {
		return nil, ir.Errorf(ir.Span{File: file}, "the project file is empty").WithHint("give sources, step, inputs and requirements")
	}
	return root, nil
}

// Inside brackets and braces the parser cuts f::x at its colons and a[0] at its
// bracket. So it is given Unicode noncharacters in their place.
var (
	subscript = regexp.MustCompile(`\b(\[\w+\])+|\b::\b`)
	masks     = strings.NewReplacer(":", "\ufdd0", "[", "\ufdd1", "]", "\ufdd2")
	unmasks   = strings.NewReplacer("\ufdd0", ":", "\ufdd1", "[", "\ufdd2", "]")
)

func mask(text string) string { return subscript.ReplaceAllStringFunc(text, masks.Replace) }

func (s source) checkLines() error {
	for i, line := range s.lines {
		at := ir.Span{File: s.file, Line: i + 1}
		content := strings.TrimLeft(line, " \t")
		switch indent := line[:len(line)-len(content)]; {
		case !utf8.ValidString(line) || strings.ContainsRune(line, 0):
			return ir.Errorf(at, "this is not UTF-8 text").WithHint("save the project file as UTF-8")
		case strings.Contains(indent, "\t") && content != "" && content[0] != '#':
			return ir.Errorf(at, "YAML does not allow a tab in the indentation").WithHint("indent with spaces")
		}
	}
	return nil
}

// checkTokens refuses what the parser would misread, or be slow on.
func (s source) checkTokens(tokens token.Tokens) error {
	var open []*token.Token
	keys, dashes := 0, 0
	for _, t := range tokens {
		if t.Prev != nil && t.Prev.Position.Line < t.Position.Line || len(open) > 0 {
			dashes = 0
		}
		switch t.Type {
		case token.SequenceStartType, token.MappingStartType:
			open = append(open, t)
		case token.SequenceEndType, token.MappingEndType:
			open = open[:max(len(open)-1, 0)]
		case token.SequenceEntryType, token.MappingKeyType:
			dashes++
		case token.MappingValueType:
			keys++
		case token.TagType:
			if t.Value != "!!str" {
				return ir.Errorf(s.span(t), "YAML reads a value that starts with ! as a tag").WithHint(quoteIt)
			}
		}
		if len(open)+dashes > maxNesting {
			return ir.Errorf(s.span(t), "values are nested deeper than the limit of %d levels", maxNesting)
		}
		if keys > maxKeys {
			return ir.Errorf(s.span(t), "the file has more than the limit of %d keys", maxKeys).
				WithHint("name a struct or array in place of its parts")
		}
	}
	if len(open) > 0 && tokens.InvalidToken() == nil {
		last := open[len(open)-1]
		return ir.Errorf(s.span(last), "this %s is never closed", last.Value).
			WithHint("close it, and put in quotes any value that holds a bracket or a #")
	}
	return nil
}

// slips are the usual causes of a line that does not parse, likeliest first.
var slips = []struct {
	line *regexp.Regexp
	hint string
}{
	{regexp.MustCompile(`[\x{a0}\x{202f}\x{200b}\x{feff}]`), "the line holds a non-breaking or invisible space: type it again"},
	{regexp.MustCompile(`"[^"]*\\`), "a backslash in double quotes is an escape: use / or single quotes"},
	{regexp.MustCompile(`^\s*[\w.\[\]]+:[^\s:]`), "put a space after the colon"},
	{regexp.MustCompile(`^\s*[\w.\[\]]+\s*=[^=]`), "write key: value, with a colon"},
	{regexp.MustCompile(`^\s*-[^\s-]`), "put a space after the dash"},
	{regexp.MustCompile(`[\[{].*\w\[`), `inside brackets or braces, put a name with an index in quotes: "a[0]"`},
	{regexp.MustCompile("^```"), "remove the Markdown fence"},
	{regexp.MustCompile(`(^|: |- |[\[,])\s*[*&|>@%\x60]`), "put a value that starts with a symbol in quotes"},
	{regexp.MustCompile(`(: |- )\s*("[^"]*"|'[^']*')\s*[^\s#:]`), "put the whole value in quotes, and no part of it alone"},
	{regexp.MustCompile(`^[^"]*("[^"]*"[^"]*)*"[^"]*$|^[^']*'[^']*$`), "close the quotes"},
	{regexp.MustCompile(`: .*: `), "give each key a line of its own, and put a value that holds a colon in quotes"},
	{regexp.MustCompile(`^\s*\w[^:]*$`), "a colon may be missing after the key, or a dash before the item"},
}

// explain gives one of the parser's errors its place and likely fix.
func (s source) explain(err error) error {
	var syntax yaml.Error
	if !errors.As(err, &syntax) {
		return ir.Errorf(ir.Span{File: s.file}, "this is not valid YAML: %v", err)
	}
	at := s.span(syntax.GetToken())
	problem := ir.Errorf(at, "this is not valid YAML: %s", unmasks.Replace(syntax.GetMessage()))
	for _, slip := range slips {
		if at.Line > 0 && slip.line.MatchString(s.lines[at.Line-1]) {
			return problem.WithHint(slip.hint)
		}
	}
	return problem.WithHint("check the indentation, colons and quotes of this line and the next")
}
