package sat

import "github.com/vigil-c/vigil/engine/internal/work"

// cone is the variables that the asserted clauses and the assumptions depend on.
// Every other gate is a function of its inputs, so an assignment of the cone that
// breaks no clause inside it extends to a model. The search therefore neither
// decides nor propagates outside it, as in GipSAT (arXiv 2501.18612).
type cone struct {
	members  []int32 // inputs before their gates; those of the asserted clauses first
	asserted int     // how many those are
	ends     []int   // how many there are with each assumption
	path     []visit

	inputs     []Lit   // of all gates, back to back
	firstInput []int32 // by variable, and one more
	evaluated  []int32 // the gates outside whose phase is their value in the model
}

type visit struct{ variable, nextInput int32 }

func (c *cone) inputsOf(v int32) []Lit { return c.inputs[c.firstInput[v]:c.firstInput[v+1]] }

// widen adds what a literal depends on to the cone. It stops at what is assigned
// for good, which follows from clauses that the cone holds already.
func (s *cdcl) widen(l Lit) {
	before := len(s.members)
	for s.enter(l.variable()); len(s.path) > 0; {
		top := &s.path[len(s.path)-1]
		if top.nextInput < s.firstInput[top.variable+1] {
			top.nextInput++
			s.enter(s.inputs[top.nextInput-1].variable())
		} else {
			s.members, s.path = append(s.members, top.variable), s.path[:len(s.path)-1]
		}
	}
	s.ticks += costOfMember * work.Units(len(s.members)-before)
}

func (s *cdcl) enter(v int32) {
	x := &s.vars[v]
	if x.idle == open || s.fixed(Lit(2*v)) {
		return
	}
	x.idle = open
	s.path = append(s.path, visit{v, s.firstInput[v]})
	if s.values[2*v] == outside {
		s.values[2*v], s.values[2*v+1] = open, open
		s.order.offer(v)
	}
}

// narrow cuts the cone back to the asserted clauses and so many assumptions.
func (s *cdcl) narrow(assumptions int) {
	size := s.asserted
	if s.ends = s.ends[:min(assumptions, len(s.ends))]; len(s.ends) > 0 {
		size = s.ends[len(s.ends)-1]
	}
	for _, v := range s.members[size:] {
		if s.vars[v].idle = outside; s.values[2*v] == open {
			s.values[2*v], s.values[2*v+1] = outside, outside
		}
	}
	s.members = s.members[:size]
}

// Value computes a gate outside the cone when it is first asked for.
func (s *cdcl) Value(l Lit) bool {
	if s.values[l] != outside {
		return s.values[l] == isTrue
	}
	v := l.variable()
	x := &s.vars[v]
	if x.op != free && x.mark == unmarked {
		x.phase, x.mark = x.op.apply(s.inputsOf(v), s.Value), computed
		s.evaluated = append(s.evaluated, v)
	}
	return s.phase(l)
}

func (s *cdcl) phase(l Lit) bool { return s.vars[l.variable()].phase == (l&1 == 0) }

// forgetModel goes back to levels on which nothing was left out of propagation.
func (s *cdcl) forgetModel() {
	for _, v := range s.evaluated {
		s.vars[v].mark = unmarked
	}
	s.ticks += costOfMember * work.Units(len(s.evaluated))
	s.evaluated = s.evaluated[:0]
	s.backtrack(s.shared)
}
