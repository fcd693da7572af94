package config

import (
	"slices"
	"strings"

	"github.com/goccy/go-yaml/ast"
	"github.com/goccy/go-yaml/token"

	"github.com/vigil-c/vigil/ir"
)

// maxValues bounds the values in a file, counting each as often as aliases
// repeat it.
const maxValues = 200_000

type shape uint8

const (
	blank shape = iota // nothing, ~ or null
	scalar
	list
	mapping
)

// node is a YAML value with aliases and merge keys resolved, and no types.
type node struct {
	shape   shape
	at      ir.Span
	text    string
	plain   bool // a scalar with no quotes
	cut     bool // a plain scalar ends at a # that may be meant as part of it
	items   []*node
	entries []entry
	size    int // the values in it
}

type entry struct{ key, value *node }

// treeBuilder turns the parser's tree into nodes.
type treeBuilder struct {
	source
	anchors map[string]*node
	values  int
}

func (b *treeBuilder) build(from ast.Node) (*node, error) {
	before := b.values
	n, err := b.convert(from)
	if err != nil {
		return nil, err
	}
	b.values++
	if b.values > maxValues {
		return nil, ir.Errorf(b.span(from.GetToken()), "the file holds more than the limit of %d values, counting those that aliases repeat", maxValues)
	}
	if n.size == 0 {
		n.size = b.values - before
	}
	return n, nil
}

func (b *treeBuilder) convert(from ast.Node) (*node, error) {
	at := b.span(from.GetToken())
	switch from := from.(type) {
	case *ast.MappingNode:
		return b.mapping(at, from.Values)
	case *ast.MappingValueNode:
		return b.mapping(at, []*ast.MappingValueNode{from})
	case *ast.SequenceNode:
		n := &node{shape: list, at: at}
		for _, value := range from.Values {
			item, err := b.build(value)
			if err != nil {
				return nil, err
			}
			n.items = append(n.items, item)
		}
		return n, nil
	case *ast.AnchorNode:
		n, err := b.build(from.Value)
		b.anchors[from.Name.GetToken().Value] = n
		return n, err
	case *ast.AliasNode:
		name := from.Value.GetToken().Value
		n := b.anchors[name]
		if n == nil {
			return nil, ir.Errorf(at, "YAML reads *%s as an alias, and no anchor &%s comes before it", name, name).WithHint(quoteIt)
		}
		b.values += n.size
		return n, nil
	case *ast.TagNode: // only !!str comes this far
		return b.build(from.Value)
	case *ast.LiteralNode:
		return &node{shape: scalar, at: at, text: valueOf(from.Value.Value)}, nil
	case ast.ScalarNode:
		return b.scalar(from.GetToken())
	default:
		return nil, ir.Errorf(at, "YAML reads this as a %s, which has no use here", from.Type().YAMLName()).WithHint(quoteIt)
	}
}

func valueOf(text string) string { return strings.TrimSpace(unmasks.Replace(text)) }

func (b *treeBuilder) scalar(t *token.Token) (*node, error) {
	n := &node{shape: scalar, at: b.span(t), text: valueOf(t.Value)}
	switch {
	case t.Type == token.SingleQuoteType || t.Type == token.DoubleQuoteType:
		return n, nil
	case t.Type == token.ImplicitNullType || n.text == "~" || n.text == "null": // NULL is C's
		return &node{at: n.at}, nil
	}
	n.plain = true
	if next := t.Next; next != nil && next.Type == token.CommentType && next.Position.Line == t.Position.Line {
		n.cut = valueOf(next.Value) == "" || next.Value[0] != ' '
	}
	// YAML folds an item that is indented too far into the one above it, and
	// "a > 0 - b > 0" is still an expression.
	for i, line := range strings.Split(strings.TrimSpace(t.Origin), "\n") {
		if i > 0 && strings.HasPrefix(strings.TrimSpace(line), "- ") {
			return nil, ir.Errorf(n.at, "YAML joins the item below to this one, as %q", n.text).
				WithHint("start every item of a list in the same column, or put the whole value in quotes")
		}
	}
	return n, nil
}

func (b *treeBuilder) mapping(at ir.Span, pairs []*ast.MappingValueNode) (*node, error) {
	n := &node{shape: mapping, at: at}
	var merged []entry
	seen := map[string]ir.Span{}
	for _, pair := range pairs {
		key, err := b.build(pair.Key)
		if err != nil {
			return nil, err
		}
		value, err := b.build(pair.Value)
		if err != nil {
			return nil, err
		}
		if pair.Key.IsMergeKey() {
			for _, from := range value.list() {
				if from.shape != mapping {
					return nil, ir.Errorf(key.at, "<< merges only entries of the form name: value")
				}
				merged = append(merged, from.entries...)
			}
			continue
		}
		if key.shape != scalar {
			return nil, ir.Errorf(key.at, "a name is missing before the colon").WithHint(quoteIt)
		}
		if first, twice := seen[key.text]; twice {
			return nil, repeated(key.text, key.at, first)
		}
		seen[key.text] = key.at
		if value.shape == blank {
			value = &node{at: key.at}
		}
		n.entries = append(n.entries, entry{key, value})
	}
	merged = slices.DeleteFunc(merged, func(e entry) bool {
		_, overridden := seen[e.key.text]
		seen[e.key.text] = e.key.at
		return overridden
	})
	n.entries = append(merged, n.entries...) //nolint:gocritic // merged entries come first
	return n, nil
}

func repeated(name string, at, first ir.Span) error {
	return ir.Errorf(at, "%s is already given on line %d", name, first.Line).WithHint("keep one of the two")
}

// list returns the items of a list that are not blank. Any other value stands
// for a list of itself.
func (n *node) list() []*node {
	items := n.items
	if n.shape != list {
		items = []*node{n}
	}
	return slices.DeleteFunc(slices.Clone(items), func(item *node) bool { return item.shape == blank })
}

// single returns the text of a scalar, or the zero Text for a blank.
func (n *node) single() (Text, error) {
	switch n.shape {
	case blank:
		return Text{}, nil
	case scalar:
		return Text{n.text, n.at}, nil
	case list:
		return Text{}, ir.Errorf(n.at, "expected one value, and YAML reads a list").
			WithHint("give one value, in quotes if it starts with [ or -")
	default:
		return Text{}, ir.Errorf(n.at, "expected one value, and YAML reads name: value").
			WithHint("check the indentation, or put the value in quotes if it holds a colon or braces")
	}
}

// texts returns the values of a list of scalars that are not empty.
func (n *node) texts() ([]Text, error) {
	var texts []Text
	for _, item := range n.list() {
		text, err := item.single()
		if err != nil {
			return nil, err
		}
		if text.Value != "" {
			texts = append(texts, text)
		}
	}
	return texts, nil
}
