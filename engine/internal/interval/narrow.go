package interval

import (
	"slices"

	"github.com/vigil-c/vigil/engine/internal/work"
	"github.com/vigil-c/vigil/ir"
)

// narrow keeps a node to a set, and reports whether each node still has some value.
// As in HC4 (Benhamou, Goualard, Granvilliers and Puget, 1999), it drops the operands that
// cannot give a result, and then the results that no operands give. What a node had before
// still holds, which keeps the earlier cuts in force.
func (s *Step) narrow(n ir.Node, part set) bool {
	const rounds = 3
	s.clock++
	possible, strained := s.restrict(n, part), true
	for round := 0; round < rounds && possible && strained; round++ {
		s.meter.Grow(work.Units(2*costOfNode*len(s.nodes)), 0)
		for _, n := range slices.Backward(s.nodes) {
			possible = possible && (s.strained[n] != s.clock || s.revise(n))
		}
		changed := func(arg ir.Node) bool { return s.narrowed[arg] == s.clock }
		strained = false
		for _, n := range s.nodes {
			if possible && slices.ContainsFunc(s.sys.Args(n), changed) {
				s.meter.Spend(costOfOperator)
				given := s.enclose(n)
				if possible = s.update(n, given); s.sets[n] != given && s.strained[n] != s.clock {
					s.strained[n], strained = s.clock+1, true
				}
			}
		}
		s.clock++
	}
	return possible
}

func (s *Step) update(n ir.Node, to set) (possible bool) {
	if to = to.meet(s.sets[n]); to != s.sets[n] || s.sys.Op(n) == ir.OpArray {
		s.trail = append(s.trail, change{n, s.sets[n]})
		s.sets[n], s.narrowed[n] = to, s.clock
	}
	return to != none
}

// restrict is update for values that do not come from the node's operands.
func (s *Step) restrict(n ir.Node, to set) (possible bool) {
	if to.meet(s.sets[n]) != s.sets[n] {
		s.strained[n] = s.clock
	}
	return s.update(n, to)
}

// revise narrows the operands of a node to those that can give one of its values.
func (s *Step) revise(n ir.Node) (possible bool) {
	args, result := s.sys.Args(n), s.sets[n]
	switch op := s.sys.Op(n); {
	case len(args) == 0 || op == ir.OpRead || op == ir.OpArray:
		return true
	case op == ir.OpIte:
		for cond := range uint64(2) {
			if s.sets[args[2-cond]].meet(result) == none && !s.restrict(args[0], between(1-cond, 1-cond, 1)) {
				return false
			}
		}
		cond, ok := s.sets[args[0]].point()
		return !ok || s.restrict(args[2-cond], result)
	}
	o, x, y := s.operator(n), args[0], args[len(args)-1]
	gives := func(p, q set) bool {
		s.meter.Spend(costOfOperator)
		return o.over(p, q).meet(result) != none
	}
	if o.same {
		return s.restrict(x, s.sets[x].shave(func(p set) bool { return gives(p, p) }))
	}
	return s.restrict(x, s.sets[x].shave(func(p set) bool { return gives(p, s.sets[y]) })) &&
		s.restrict(y, s.sets[y].shave(func(q set) bool { return gives(s.sets[x], q) }))
}

// shave bisects for the longest stretch at each end of each half that is of no use, and drops it.
func (s set) shave(useful func(set) bool) set {
	for i := range s {
		needs := func(lo, hi uint64) bool {
			part := none
			part[i] = span{lo, hi}
			return useful(part)
		}
		half := &s[i]
		if half.empty() || !needs(half.lo, half.hi) {
			*half = nothing
			continue
		}
		lo, hi := half.lo, half.hi
		half.lo += longest(hi-lo, func(count uint64) bool { return !needs(lo, lo+count-1) })
		half.hi -= longest(hi-half.lo, func(count uint64) bool { return !needs(hi-count+1, hi) })
	}
	return s
}

// longest returns 0, or a count up to most that is fine while the next is not.
func longest(most uint64, fine func(count uint64) bool) (count uint64) {
	for next := uint64(1); count < most; next = count + (most-count+1)/2 {
		if fine(next) {
			count = next
		} else {
			most = next - 1
		}
	}
	return count
}
