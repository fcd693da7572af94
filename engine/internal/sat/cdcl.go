package sat

import (
	"slices"

	"github.com/vigil-c/vigil/engine/internal/work"
)

// cdcl is a conflict-driven clause-learning solver in the line of MiniSat (Eén
// and Sörensson, 2003): two watched literals with blockers, first-UIP learning,
// VSIDS and saved phases. Clauses are kept by glue, and restarts follow its
// moving averages (Audemard and Simon, 2009).
//
// It is built for many small queries about one circuit: a call works only on its
// [cone], and keeps the part of the trail that its assumptions share with the last
// one. It eliminates no variables, so on one hard formula it is behind a solver
// that does.
type cdcl struct {
	arena arena
	watches
	cone
	encoder

	values  []value // by literal
	vars    []variable
	trail   []Lit
	levels  []level
	head    int // how much of the trail has been propagated
	order   activityHeap
	cursor  int32 // the members of the cone before it are assigned
	assumed []Lit // assumption i is decision level i+1
	shared  int   // how many of them the last query had too
	guards  []Lit // those whose clauses are still held; the last is in use

	refuted bool
	core    []Lit
	ticks   work.Units
	proof   Proof // may be nil

	conflicts, restartAt int64
	fastGlue, slowGlue   float64
	upkeep
	analysis
}

type value int8

const (
	isFalse value = iota - 1
	open
	outside // unassigned, and not in the cone
	isTrue
)

// Variable 0 is true, and is not handed out.
const always, never Lit = 0, 1

type variable struct {
	reason watch // zero for a decision
	level  int32
	idle   value // what it has while it is unassigned
	op     Op
	phase  bool
	mark   mark
}

type level struct {
	start  int32 // in the trail
	cursor int32 // as it was before the decision
}

// The work that the solver books for its basic steps.
const (
	costOfWatch     = 3
	costOfClause    = 25
	costOfMember    = 20
	costOfLiteral   = 40
	costOfCacheMiss = 50 // on top for a literal, in a large formula
	costOfConflict  = 1000
)

// NewCDCL returns Vigil's own solver.
func NewCDCL() Solver { return NewProving(nil) }

// NewProving is [NewCDCL] for a solver that tells proof of its clauses.
func NewProving(proof Proof) Solver {
	s := &cdcl{arena: make(arena, 1), proof: proof}
	s.reduceAt, s.order.increment, s.order.warm, s.firstInput = firstReduction, 1, 1, []int32{0}
	s.NewLit()
	s.assign(always, watch{})
	return s
}

func (s *cdcl) NewLit() Lit { return s.Gate(free) }

func (s *cdcl) Gate(op Op, inputs ...Lit) Lit {
	s.forgetModel()
	out := Lit(2 * len(s.vars))
	// With phases that agree with the circuit, decisions do not fight its gates.
	s.vars = append(reserve(s.vars, 1), variable{idle: outside, op: op, phase: op.apply(inputs, s.phase)})
	s.values = append(reserve(s.values, 2), outside, outside)
	s.lists = append(reserve(s.lists, 2), watchList{}, watchList{})
	s.inputs = append(reserve(s.inputs, len(inputs)), inputs...)
	s.firstInput = append(reserve(s.firstInput, 1), int32(len(s.inputs)))
	s.order.grow()
	s.encode(op, out, inputs, func(clause []Lit) {
		if clause, needed := s.simplify(clause); needed {
			s.insert(clause)
		}
	})
	return out
}

func (s *cdcl) Guard(clause ...Lit) Lit {
	s.guards = append(s.guards, s.Gate(guard, clause...))
	return s.guards[len(s.guards)-1]
}

func (s *cdcl) Add(clause ...Lit) {
	s.forgetModel()
	s.clause = append(s.clause[:0], clause...)
	clause, needed := s.simplify(s.clause)
	if !needed {
		return
	}
	s.narrow(0)
	for _, l := range clause {
		s.widen(l)
	}
	s.asserted = len(s.members)
	s.insert(clause)
}

func (s *cdcl) fixed(l Lit) bool {
	return (s.values[l] == isTrue || s.values[l] == isFalse) && s.vars[l.variable()].level == 0
}

// simplify takes in a given clause and drops, in place, the literals that are
// repeated or false for good.
func (s *cdcl) simplify(clause []Lit) (kept []Lit, needed bool) {
	if s.proof != nil {
		s.proof.Given(clause)
	}
	if len(clause) > 3 {
		slices.Sort(clause)
	}
	kept = clause[:0]
	for _, l := range clause {
		switch recent := kept[max(len(kept)-2, 0):]; {
		case s.fixed(l) && s.values[l] == isTrue || slices.Contains(recent, l.Not()):
			return nil, false
		case !s.fixed(l) && !slices.Contains(recent, l):
			kept = append(kept, l)
		}
	}
	return kept, true
}

// insert adds a simplified clause, and undoes the levels on which it would propagate.
func (s *cdcl) insert(clause []Lit) {
	if len(clause) < 2 {
		s.backtrack(0)
		if s.refuted = s.refuted || len(clause) == 0; !s.refuted {
			s.assign(clause[0], watch{})
		}
		return
	}
	for len(s.levels) > 0 {
		watchable, latest := 0, int32(0)
		for i, l := range clause {
			if s.values[l] != isFalse {
				clause[watchable], clause[i] = l, clause[watchable]
				watchable++
			} else {
				latest = max(latest, s.vars[l.variable()].level)
			}
		}
		if watchable >= 2 {
			break
		}
		s.backtrack(int(latest) - 1)
	}
	s.attach(clause, 0)
}

func (s *cdcl) Core() []Lit { return s.core }

func (s *cdcl) Solve(meter *work.Meter, assumptions ...Lit) Status {
	s.assume(assumptions)
	status := s.search(meter)
	if status == Unsat && s.proof != nil {
		s.clause = s.clause[:0]
		for _, l := range s.core {
			s.clause = append(s.clause, l.Not())
		}
		s.proof.Derived(s.clause)
	}
	s.book(meter)
	return status
}

func (s *cdcl) assume(assumptions []Lit) {
	s.forgetModel()
	shared := 0
	for shared < min(len(assumptions), len(s.assumed)) && assumptions[shared] == s.assumed[shared] {
		shared++
	}
	s.backtrack(shared)
	s.assumed, s.shared, s.core = append(s.assumed[:0], assumptions...), shared, s.core[:0]
	s.order.cool()
	s.narrow(shared)
	for _, l := range assumptions[len(s.ends):] {
		s.widen(l)
		s.ends = append(s.ends, len(s.members))
	}
	s.cursor = 0
	for i := range s.levels {
		s.levels[i].cursor = 0
	}
}

func (s *cdcl) book(meter *work.Meter) {
	meter.Spend(s.ticks)
	s.sinceSweep += s.ticks
	s.ticks = 0
}

func (s *cdcl) search(meter *work.Meter) Status {
	for !s.refuted {
		if !s.propagate() {
			if s.refuted = len(s.levels) == 0; s.refuted {
				break
			}
			s.learn()
			if s.book(meter); meter.Exhausted() {
				return Interrupted
			}
			continue
		}
		switch level := len(s.levels); {
		case s.conflicts >= s.reduceAt:
			s.reduce()
		case level <= s.shared && s.sweepIsDue():
			s.sweep()
		case level < len(s.assumed):
			l := s.assumed[level]
			if s.values[l] == isFalse {
				s.explain(l)
				return Unsat
			}
			s.decide(l)
		case s.conflicts >= s.restartAt && s.fastGlue > restartMargin*s.slowGlue:
			s.restartAt = s.conflicts + restartSpacing
			s.backtrack(len(s.assumed))
		default:
			v := s.pick()
			if v == 0 {
				return Sat
			}
			if l := Lit(2 * v); s.vars[v].phase {
				s.decide(l)
			} else {
				s.decide(l.Not())
			}
		}
	}
	return Unsat
}

const (
	restartMargin  = 1.1
	restartSpacing = 20
)

// decide opens a level, an empty one for an assumption that is already true.
func (s *cdcl) decide(l Lit) {
	s.levels = append(s.levels, level{int32(len(s.trail)), s.cursor})
	if s.values[l] != isTrue {
		s.assign(l, watch{})
	}
}

// pick returns the most active variable, or else the first of the cone, whose
// gates then follow from their inputs. It returns 0 when all are assigned.
func (s *cdcl) pick() int32 {
	for len(s.order.heap) > 0 {
		s.ticks += costOfMember
		if v := s.order.pop(); s.values[2*v] == open {
			return v
		}
	}
	for ; int(s.cursor) < len(s.members); s.cursor++ {
		s.ticks++
		if v := s.members[s.cursor]; s.values[2*v] == open {
			return v
		}
	}
	return 0
}
