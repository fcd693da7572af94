package interval

import (
	"math"
	"slices"

	"github.com/vigil-c/vigil/engine/internal/work"
	"github.com/vigil-c/vigil/ir"
)

// Intervals lose precision in two ways: at a branch that they cannot decide, and at a
// value that is used twice. This file chooses the cuts that win it back. Any choice is sound.

// cut parts the values of a node in two.
type cut struct {
	node  ir.Node
	parts [2]set
}

// cutAt parts a node below a rank, and reports whether both sides have values.
func (s *Step) cutAt(n ir.Node, kind ir.Kind, rank uint64) (c cut, ok bool) {
	t := ir.Type{Kind: kind, Width: s.sys.Width(n)}
	if r := s.Range(n, t); rank <= r.Lo || rank > r.Hi {
		return c, false
	}
	return cut{n, [2]set{Range{0, rank - 1}.set(t), Range{rank, ir.Mask(t.Width)}.set(t)}}, true
}

// halve cuts a node that has several values in the middle.
func (s *Step) halve(n ir.Node, kind ir.Kind) cut {
	t := ir.Type{Kind: kind, Width: s.sys.Width(n)}
	r := s.Range(n, t)
	if kind == ir.Float {
		middle := ir.FloatValue(t.Unrank(r.Lo), t.Width)/2 + ir.FloatValue(t.Unrank(r.Hi), t.Width)/2
		if c, ok := s.cutAt(n, kind, t.Rank(ir.FloatBits(middle, t.Width))); ok && math.Abs(middle) > 1e-9 {
			return c
		}
	}
	c, _ := s.cutAt(n, kind, r.Lo+(r.Hi-r.Lo)/2+1)
	return c
}

// survey is what the value of some nodes hangs on in the current case.
type survey struct {
	*Step
	since  int     // nodes visited at this clock or later belong to it
	choice ir.Node // the first undecided condition or index
	shared []use   // the nodes with several values that are used more than once
	tied   bool    // the latest walk has met an earlier one
}

type use struct {
	node ir.Node
	kind ir.Kind
}

func (s *Step) survey(n ir.Node) *survey {
	s.clock++
	v := &survey{Step: s, since: s.clock}
	v.walk(n, ir.Signed)
	return v
}

func (v *survey) walk(n ir.Node, kind ir.Kind) {
	switch {
	case v.decided(n):
	case v.visited[n] >= v.since:
		v.tied = v.tied || v.visited[n] == v.since
		v.shared = append(v.shared, use{n, kind})
	default:
		v.visited[n] = v.clock
		v.descend(n, kind)
	}
}

func (v *survey) descend(n ir.Node, kind ir.Kind) {
	v.meter.Spend(work.Units(5 * costOfNode))
	op, args := v.sys.Op(n), v.sys.Args(n)
	logical := op == ir.OpAnd || op == ir.OpOr || op == ir.OpXor || op == ir.OpNot || op == ir.OpIte
	// What a table or a search in one gives is best decided by the conditions behind it.
	lookedUp := func(arg ir.Node) bool { return v.tabled[arg] && !v.decided(arg) }
	if v.choice == 0 && v.sys.Width(n) == 1 && !logical && !v.decided(n) && !slices.ContainsFunc(args, lookedUp) {
		v.choice = n
	}
	switch {
	case op == ir.OpIte:
		if cond, ok := v.sets[args[0]].point(); ok {
			args = args[2-cond : 3-cond]
		}
	case op == ir.OpRead:
		index, ok := v.sets[args[1]].point()
		if elements := v.sys.Args(args[0]); ok && index < uint64(len(elements)) {
			v.walk(elements[index], kind)
		} else if v.walk(args[1], ir.Unsigned); v.choice == 0 && !ok {
			v.choice = args[1]
		}
		return
	case op.TakesFloats():
		kind = ir.Float
	case op != ir.OpAnd && op != ir.OpXor: // which may be a float's sign
		kind = ir.Signed
	}
	for _, arg := range args {
		v.walk(arg, kind)
	}
}

// sharpen returns a cut that may narrow a node, or show that the case cannot be.
func (s *Step) sharpen(n ir.Node) (c cut, ok bool) {
	v := s.survey(n)
	if v.choice != 0 {
		return s.halve(v.choice, ir.Unsigned), true
	}
	// An earlier cut matters if it shares a value with the node, or if the node has none to share.
	settled, own := s.decided(n), v.shared
	for _, earlier := range s.cuts {
		if s.visited[earlier] >= v.since {
			continue
		}
		before := *v
		s.clock++
		v.tied, s.visited[earlier] = settled, s.clock
		if v.descend(earlier, ir.Signed); !v.tied {
			*v = before
		} else if v.choice != 0 {
			return s.halve(v.choice, ir.Unsigned), true
		}
	}
	if settled {
		own = v.shared
	}
	fewest := math.MaxInt
	for _, u := range own {
		times := 0
		for _, earlier := range s.cuts {
			times += int(truth(earlier == u.node))
		}
		if times < fewest {
			fewest, c, ok = times, s.halve(u.node, u.kind), true
		}
	}
	return c, ok
}
