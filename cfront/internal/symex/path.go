package symex

import (
	"math/big"

	"github.com/vigil-c/vigil/ir"
)

// state is one path with its memory. A nil path is one that nothing takes.
type state struct {
	path  *path
	store *page
}

// path is a path condition, as a node in the tree of branches taken.
//
// A branch hands each arm half of its path's share. When merging has gathered
// all the shares of an ancestor, the result is that ancestor itself, however
// tangled the jumps in between were.
type path struct {
	parent *path
	depth  int
	cond   ir.Node  // beyond the parent's
	all    ir.Node  // with the parent's
	share  *big.Rat // of the parent; nil is one half
}

// recall is how many enclosing branches are searched for a condition.
const recall = 32

func rootPath() *path { return &path{cond: ir.True, all: ir.True} }

func (m *machine) dead() bool { return m.path == nil }

func (m *machine) extend(p *path, cond ir.Node) *path {
	return &path{parent: p, depth: p.depth + 1, cond: cond, all: m.And(p.all, cond)}
}

// known returns True or False if the path in hand plainly decides cond.
func (m *machine) known(cond ir.Node) ir.Node {
	if cond == ir.True || cond == ir.False || m.dead() {
		return cond
	}
	opposite := m.Not(cond)
	for p := m.path; p != nil && m.path.depth-p.depth < recall; p = p.parent {
		switch {
		case m.implies(p.cond, cond):
			return ir.True
		case m.implies(p.cond, opposite):
			return ir.False
		}
	}
	return cond
}

func (m *machine) implies(fact, cond ir.Node) bool {
	return fact == cond || m.Op(fact) == ir.OpAnd && (m.Args(fact)[0] == cond || m.Args(fact)[1] == cond)
}

// split keeps the part of the state in which cond holds, and returns the rest.
func (m *machine) split(cond ir.Node) state {
	rest := m.state
	switch cond = m.known(cond); {
	case cond == ir.True || m.dead():
		rest.path = nil
	case cond == ir.False:
		m.path = nil
	default:
		m.epoch++
		m.path, rest.path = m.extend(m.path, cond), m.extend(m.path, m.Not(cond))
	}
	return rest
}

// fork runs each arm where it is taken, and returns the condition as far as it
// is still open afterwards.
func (m *machine) fork(cond ir.Node, then, otherwise func()) ir.Node {
	other := m.split(cond)
	if !m.dead() {
		then()
	}
	first := m.state
	if m.state = other; !m.dead() {
		otherwise()
	}
	switch {
	case first.path == nil:
		return ir.False
	case m.dead():
		cond = ir.True
	}
	m.state = m.merge(first, m.state)
	return cond
}

func ancestor(a, b *path) *path {
	for a != b {
		if a.depth < b.depth {
			a, b = b, a
		}
		a = a.parent
	}
	return a
}

// join merges states into the one in hand, the closest relatives first, so that
// each merge can select on the one branch that parted them.
func (m *machine) join(states []state) {
	if !m.dead() {
		states = append(states, m.state)
	}
	var stack []state
	kinship := func(a, b state) int { return ancestor(a.path, b.path).depth }
	for i := 0; i < len(states) || len(stack) > 1; {
		if n := len(stack); n > 1 && (i == len(states) || kinship(stack[n-2], stack[n-1]) >= kinship(stack[n-1], states[i])) {
			stack = append(stack[:n-2], m.merge(stack[n-2], stack[n-1]))
		} else {
			stack = append(stack, states[i])
			i++
		}
	}
	if len(stack) > 0 {
		m.state = stack[0]
	}
}

func (m *machine) merge(a, b state) state {
	if b.path == nil {
		return a
	}
	top := ancestor(a.path, b.path)
	if a.path.parent == top && b.path.parent == top && a.path.share == nil && b.path.share == nil {
		return state{top, m.mergePages(a.path.cond, a.store, b.store, levels, 0)}
	}
	firstA, condA, shareA := m.descent(top, a.path)
	firstB, condB, shareB := m.descent(top, b.path)
	selector := condA
	if firstA == m.Not(firstB) {
		selector = firstA
	} else if b.path.depth < a.path.depth {
		selector = m.Not(condB)
	}
	merged := top
	if share := shareA.Add(shareA, shareB); !share.IsInt() {
		merged = m.extend(top, m.Or(condA, condB))
		merged.share = share
	}
	return state{merged, m.mergePages(selector, a.store, b.store, levels, 0)}
}

// descent returns the first condition on the way down from top to p, all of
// them together, and p's share of top.
func (m *machine) descent(top, p *path) (first, all ir.Node, share *big.Rat) {
	all, share = ir.True, big.NewRat(1, 1)
	half := big.NewRat(1, 2)
	for ; p != top; p = p.parent {
		first, all = p.cond, m.And(p.cond, all)
		if p.share == nil {
			share.Mul(share, half)
		} else {
			share.Mul(share, p.share)
		}
	}
	return first, all, share
}
