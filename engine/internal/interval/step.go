package interval

import (
	"cmp"
	"slices"

	"github.com/vigil-c/vigil/engine/internal/work"
	"github.com/vigil-c/vigil/ir"
)

// Step encloses some nodes of a system in the current case: the states, inputs and
// parameters of a box for which every cut node has a value on the chosen side.
// Its methods may panic with [work.Stop].
type Step struct {
	sys    *ir.System
	meter  *work.Meter
	nodes  []ir.Node // operands before their users
	sets   []set     // by node
	tabled []bool    // by node
	cuts   []ir.Node
	trail  []change
	// By node: the value of clock when it was last narrowed, or visited.
	narrowed, visited []int
	strained          []int // when it was last seen to have fewer values than its operands can give
	clock             int
}

type change struct {
	node ir.Node
	old  set
}

const costOfNode, costOfOperator = 5, 100

// NewStep returns a step for the nodes that the roots are computed from.
func NewStep(meter *work.Meter, sys *ir.System, roots ...ir.Node) *Step {
	meter.Spend(work.Units(20 * sys.Len()))
	nodes, tabled := sys.Fanin(roots...), make([]bool, sys.Len())
	for _, n := range nodes {
		tabled[n] = Tabled(sys, n, func(arg ir.Node) bool { return tabled[arg] })
	}
	return &Step{
		sys: sys, meter: meter, nodes: nodes, tabled: tabled, sets: make([]set, sys.Len()),
		narrowed: make([]int, sys.Len()), visited: make([]int, sys.Len()), strained: make([]int, sys.Len()),
	}
}

// Tabled reports, from the same of its operands, whether a node is made from constants by
// choices and arithmetic alone, as the entries of a look-up table are, and so has few values.
func Tabled(sys *ir.System, n ir.Node, tabled func(ir.Node) bool) bool {
	op, args := sys.Op(n), sys.Args(n)
	switch op {
	case ir.OpIte:
		args = args[1:]
	case ir.OpRead:
		args = args[:1]
	}
	return op == ir.OpConst || len(args) > 0 && !slices.ContainsFunc(args, func(arg ir.Node) bool { return !tabled(arg) })
}

// Enter begins with a box. Where it says nothing, a leaf has any value that it may have.
func (s *Step) Enter(leaves []ir.State, box []Range) {
	s.clock++
	s.cuts, s.trail = s.cuts[:0], s.trail[:0]
	for i, leaf := range leaves {
		s.sets[leaf.Node], s.narrowed[leaf.Node] = box[i].set(leaf.Type), s.clock
	}
	for _, n := range s.nodes {
		if s.narrowed[n] != s.clock {
			s.sets[n] = s.enclose(n)
		}
	}
	s.meter.Grow(work.Units(costOfOperator*len(s.nodes)), 0)
}

func (s *Step) enclose(n ir.Node) set {
	op, width, imm, args := s.sys.Op(n), s.sys.Width(n), s.sys.Imm(n), s.sys.Args(n)
	switch op {
	case ir.OpConst:
		return between(imm, imm, width)
	case ir.OpInput:
		return allowed(s.sys.Inputs[imm].Var)
	case ir.OpParam:
		return allowed(s.sys.Params[imm].Var)
	case ir.OpState, ir.OpArray:
		return all(width)
	case ir.OpIte:
		if cond, ok := s.sets[args[0]].point(); ok {
			return s.sets[args[2-cond]]
		}
		return s.sets[args[1]].join(s.sets[args[2]])
	case ir.OpRead:
		elements, result := s.sys.Args(args[0]), none
		for _, half := range s.sets[args[1]] {
			for i := half.lo; i <= min(half.hi, uint64(len(elements)-1)); i++ {
				result = result.join(s.sets[elements[i]])
			}
			if half.hi >= uint64(len(elements)) {
				result = result.join(between(0, 0, width))
			}
		}
		s.meter.Spend(work.Units(len(elements)))
		return result
	}
	return s.operator(n).over(s.sets[args[0]], s.sets[args[len(args)-1]])
}

func (s *Step) operator(n ir.Node) operator {
	args := s.sys.Args(n)
	return operator{s.sys.Op(n), s.sys.Width(n), s.sys.Width(args[0]), s.sys.Imm(n), args[0] == args[len(args)-1]}
}

func allowed(v ir.Var) set {
	lo, hi := v.Ranks()
	return Range{lo, hi}.set(v.Type)
}

// Range encloses a node, read as a type.
func (s *Step) Range(n ir.Node, t ir.Type) Range { return s.sets[n].ranks(t) }

func (s *Step) decided(n ir.Node) bool {
	_, ok := s.sets[n].point()
	return ok
}

// within calls visit in the case that a node is in a set, unless that cannot be.
func (s *Step) within(n ir.Node, part set, visit func()) {
	before := len(s.trail)
	s.cuts = append(s.cuts, n)
	if s.narrow(n, part) {
		visit()
	}
	for _, c := range slices.Backward(s.trail[before:]) {
		s.sets[c.node] = c.old
	}
	s.trail, s.cuts = s.trail[:before], s.cuts[:len(s.cuts)-1]
}

// Assume narrows the box to where a Boolean has a value, and reports whether that may be.
func (s *Step) Assume(n ir.Node, value bool) bool {
	if !s.decided(n) {
		s.cuts = append(s.cuts, n)
	}
	return s.narrow(n, between(truth(value), truth(value), 1))
}

// Cases calls visit for cases that cover the current one, in each of which the nodes have
// one value. It stops, and returns false, when visit does.
func (s *Step) Cases(nodes []ir.Node, visit func() bool) bool {
	at := slices.IndexFunc(nodes, func(n ir.Node) bool { return !s.decided(n) })
	if at < 0 {
		return visit()
	}
	c := s.halve(cmp.Or(s.survey(nodes[at]).choice, nodes[at]), ir.Unsigned)
	complete := true
	for _, part := range c.parts {
		if complete {
			s.within(c.node, part, func() { complete = s.Cases(nodes[at:], visit) })
		}
	}
	return complete
}

// Extend returns a range that holds a known one and every value of a node in the
// current case. It pushes each end out as little as branch and bound, with so many
// cuts, can justify.
func (s *Step) Extend(n ir.Node, t ir.Type, known Range, cuts int) Range {
	lowest := bound{s, n, ^known.Lo, cuts, func() uint64 { return ^s.Range(n, t).Lo }}
	highest := bound{s, n, known.Hi, cuts, func() uint64 { return s.Range(n, t).Hi }}
	lowest.search()
	highest.search()
	return Range{min(^lowest.best, highest.best), highest.best} // in a case that cannot be, the ends may cross
}

// bound is a search for the greatest reach of a node.
type bound struct {
	*Step
	node  ir.Node
	best  uint64
	left  int
	reach func() uint64
}

func (b *bound) search() {
	if b.reach() <= b.best {
		return
	}
	c, ok := cut{}, b.left > 0
	if ok {
		c, ok = b.sharpen(b.node)
	}
	if b.left--; !ok {
		b.best = b.reach()
		return
	}
	// The side that reaches furthest goes first, and mostly makes the other moot.
	var reaches [2]uint64
	for i, part := range c.parts {
		b.within(c.node, part, func() { reaches[i] = b.reach() })
	}
	first := truth(reaches[1] > reaches[0])
	for _, i := range [2]uint64{first, 1 - first} {
		if reaches[i] > b.best {
			b.within(c.node, c.parts[i], b.search)
		}
	}
}
