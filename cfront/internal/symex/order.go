package symex

import (
	"github.com/vigil-c/vigil/cfront/internal/tree"
	"github.com/vigil-c/vigil/ir"
)

// accessLog lists the cells that are touched while operands are evaluated whose
// order C leaves to the compiler.
type accessLog struct {
	depth   int
	entries []access
}

type access struct {
	object *object
	cell   int
	writes bool
}

func (l *accessLog) note(o *object, cell int, writes bool) {
	if l.depth > 0 && !o.readOnly && o.decl.Storage != tree.Recorded {
		l.entries = append(l.entries, access{o, cell, writes})
	}
}

// unsequenced evaluates the operands of e. If one writes what another touches,
// the result is the compiler's choice, and no proof could be trusted.
func (m *machine) unsequenced(e *tree.Expr, operands ...func()) {
	m.inAnyOrder(e.At, append([]*tree.Expr{e.X, e.Y}, e.Args...), operands, e.Op >= tree.Add)
}

// inAnyOrder is unsequenced for the evaluations of any list of expressions. Around
// an infix operator a stub may be called twice: no proof depends on which call
// gets which value, and for replay compilers go from left to right.
func (m *machine) inAnyOrder(at ir.Span, list []*tree.Expr, operands []func(), infix bool) {
	busy := 0
	effects := false
	for _, operand := range list {
		if operand != nil && operand.Op != tree.Const && operand.Op != tree.Code && operand.Op != tree.Variable {
			busy, effects = busy+1, effects || operand.Effects
		}
	}
	if busy < 2 || !effects {
		for _, operand := range operands {
			operand()
		}
		return
	}
	log, earlier := &m.accesses, map[access]bool{}
	log.depth++
	for i, operand := range operands {
		start := len(log.entries)
		operand()
		for _, a := range log.entries[start:] {
			if infix && a.object.decl.Storage == tree.Counter {
				continue
			}
			if earlier[access{a.object, a.cell, true}] || a.writes && earlier[access{a.object, a.cell, false}] {
				m.at = at
				m.refuse("operands whose order C leaves open, of which one changes "+a.object.name(a.cell)+" and another uses it",
					"give each a statement of its own")
			}
		}
		for _, a := range log.entries[start:] {
			if i < len(operands)-1 && !a.object.expired {
				earlier[a] = true
			}
		}
	}
	if log.depth--; log.depth == 0 {
		log.entries = log.entries[:0]
	}
}

// name returns the C name of a cell.
func (o *object) name(cell int) string {
	path, _ := o.decl.Type.Leaf(o.cells[cell])
	return o.decl.Spell(path)
}
