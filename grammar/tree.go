package grammar

import (
	"strings"

	"github.com/antlr4-go/antlr/v4"

	"github.com/vigil-c/vigil/grammar/internal/parser"
)

func (r *reader) sentence(c parser.ISentenceContext) *Sentence {
	s := &Sentence{Component: strings.Trim(r.component(c.Component()), `"`), Response: r.expr(c.Expr(), 0)}
	if scope := c.Scope(); scope != nil {
		s.Scope, s.Only = r.scope(scope), scope.ONLY() != nil
	}
	if trigger := c.Trigger(); trigger != nil {
		s.Trigger = r.clause(trigger, trigger.Expr(), trigger.Duration())
	}
	for _, timing := range c.AllTiming() {
		if s.Timing != nil {
			panic(&Error{r.place(timing).Column, "the sentence has two timings", "keep one, or write two sentences"})
		}
		s.Timing = r.clause(timing, timing.Expr(), timing.Duration())
	}
	return s
}

func (r *reader) component(c parser.IComponentContext) string {
	first := c.GetStart()
	if c.THE() != nil {
		first = r.tokens[first.GetTokenIndex()+1]
	}
	return r.between(first, c.GetStop()).Text
}

func (r *reader) scope(c parser.IScopeContext) *Clause {
	scope := &Clause{Place: r.place(c), Keyword: While}
	switch {
	case c.NOT() != nil || c.UNLESS() != nil || c.EXCEPT() != nil:
		scope.Keyword = NotIn
	case c.BEFORE() != nil:
		scope.Keyword = Before
	case c.AFTER() != nil:
		scope.Keyword = After
	}
	if path := c.Region().Path(); path != nil {
		scope.Condition = r.path(path, 0)
	} else {
		scope.Condition = r.expr(c.Region().Expr(), 0)
	}
	return scope
}

// keywords gives the meaning of the first word of a trigger or a timing.
var keywords = map[string]Keyword{
	"when": When, "upon": When, "if": When, "whenever": Whenever,
	"immediately": Immediately, "at": Next, "always": Always, "never": Never, "eventually": Eventually,
	"finally": Finally, "within": Within, "for": For, "after": After, "until": Until, "before": Before,
}

func (r *reader) clause(c antlr.ParserRuleContext, condition parser.IExprContext, duration parser.IDurationContext) *Clause {
	clause := &Clause{Place: r.place(c), Keyword: keywords[word(c.GetStart())]}
	if condition != nil {
		clause.Condition = r.expr(condition, 0)
	}
	if duration != nil {
		clause.Duration = r.quantity(duration, r.atom(duration.Atom(), 0), duration.Unit())
	}
	return clause
}

func (r *reader) quantity(c antlr.ParserRuleContext, amount *Expr, unit parser.IUnitContext) *Expr {
	quantity := &Expr{r.place(c), Quantity, "", []*Expr{amount}}
	if unit != nil {
		quantity.Word = unit.ID().GetText()
	}
	return quantity
}

func word(t antlr.Token) string { return strings.ToLower(t.GetText()) }

var synonyms = map[string]string{
	"not": "!", "and": "&&", "or": "||", "=": "==", "≠": "!=", "≤": "<=", "≥": ">=", "⇒": "=>", "⇔": "<=>",
}

func operator(t antlr.Token) string {
	if usual, ok := synonyms[word(t)]; ok {
		return usual
	}
	return word(t)
}

// expr converts an expression that lies inside depth operators. A chain such as
// a + b + c counts as one.
func (r *reader) expr(c parser.IExprContext, depth int) *Expr {
	e := &Expr{Place: r.place(c)}
	if depth > maxNesting {
		panic(tooDeep(e.Column))
	}
	var operands []parser.IExprContext
	switch c := c.(type) {
	case *parser.OperandContext:
		return r.atom(c.Atom(), depth)
	case *parser.CastContext:
		types := c.AllTYPE()
		e.Form, e.Word = Cast, r.between(types[0].GetSymbol(), types[len(types)-1].GetSymbol()).Text
		operands = append(operands, c.Expr())
	case *parser.PrefixContext:
		e.Form, e.Word, operands = Prefix, operator(c.GetOp()), append(operands, c.Expr())
	case *parser.InfixContext:
		e.Form, e.Word, e.Args = Infix, operator(c.GetOp()), []*Expr{r.expr(c.Expr(0), depth)}
		operands = append(operands, c.Expr(1))
	case *parser.ChoiceContext:
		e.Form, operands = Choice, c.AllExpr()
		if len(operands) == 2 {
			e.Form, e.Word = Infix, "=>"
		}
	case *parser.CallContext:
		e.Form, e.Word = Call, c.ID().GetText()
		for _, argument := range c.AllArgument() {
			value := r.expr(argument.Expr(), depth+1)
			if unit := argument.Unit(); unit != nil {
				value = r.quantity(argument, value, unit)
			}
			e.Args = append(e.Args, value)
		}
	}
	for _, operand := range operands {
		e.Args = append(e.Args, r.expr(operand, depth+1))
	}
	return e
}

func (r *reader) atom(c parser.IAtomContext, depth int) *Expr {
	at := r.place(c)
	switch {
	case c.NUMBER() != nil:
		return &Expr{at, Number, at.Text, nil}
	case c.CHARACTER() != nil:
		return &Expr{at, Character, at.Text, nil}
	case c.Path() != nil:
		return r.path(c.Path(), depth)
	default:
		return &Expr{at, Group, "", []*Expr{r.expr(c.Expr(), depth)}}
	}
}

func (r *reader) path(c parser.IPathContext, depth int) *Expr {
	names := c.AllName()
	root := r.between(c.GetStart(), names[len(names)-1].GetStop())
	e := &Expr{root, Name, strings.ReplaceAll(root.Text, " ", ""), nil}
	for i, selector := range c.AllSelector() {
		at := r.between(c.GetStart(), selector.GetStop())
		switch index := selector.Expr(); {
		case i >= maxNesting:
			panic(tooDeep(at.Column))
		case index != nil:
			e = &Expr{at, Index, "", []*Expr{e, r.expr(index, depth+1)}}
		default:
			e = &Expr{at, Member, selector.GetText(), []*Expr{e}}
		}
	}
	return e
}
