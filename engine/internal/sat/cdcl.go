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
// It is built for many small queries: a call keeps the part of the trail that
// its assumptions share with the last one. It does no inprocessing, so on one
// hard formula it is well behind a solver that eliminates variables.
type cdcl struct {
	arena   arena
	learnts []clauseRef
	watches [][]watch // by literal: the clauses to visit when it becomes false

	values  []int8 // by literal: 1 true, -1 false, 0 unassigned
	vars    []variable
	trail   []Lit
	levels  []int32 // where each decision level starts in the trail
	head    int     // how much of the trail has been propagated
	order   activityHeap
	assumed []Lit // assumption i is decision level i+1

	refuted bool
	core    []Lit
	ticks   work.Units

	conflicts, restartAt, reduceAt int64
	reductions                     int64
	fastGlue, slowGlue             float64
	analysis
}

type variable struct {
	reason clauseRef
	level  int32
	phase  bool
	seen   bool
}

// watch points to a clause; a negative ref marks a binary one, whose blocker is
// its whole rest.
type watch struct {
	blocker Lit
	ref     clauseRef
}

// The work that the solver books for its basic steps.
const (
	costOfWatch    = 6
	costOfLiteral  = 45
	costOfConflict = 1500
)

// NewCDCL returns Vigil's own solver.
func NewCDCL() Solver {
	s := &cdcl{arena: make(arena, 1), reduceAt: firstReduction}
	s.order.increment = 1
	s.NewLit() // variable 0 is not handed out
	s.assign(0, 0)
	return s
}

func (s *cdcl) NewLit() Lit {
	v := int32(len(s.vars))
	s.vars = append(s.vars, variable{})
	s.values = append(s.values, 0, 0)
	s.watches = append(s.watches, nil, nil)
	s.order.grow()
	return Lit(2 * v)
}

func (s *cdcl) Define(clause ...Lit) { s.Add(clause...) }

func (s *cdcl) Add(clause ...Lit) {
	kept := s.learnt[:0]
	for _, l := range clause {
		if s.values[l] == 0 || s.vars[l.variable()].level > 0 {
			kept = append(kept, l)
		} else if s.values[l] > 0 {
			return
		}
	}
	slices.Sort(kept)
	kept = slices.Compact(kept)
	s.learnt = kept
	if tautology(kept) {
		return
	}
	free := 0
	for i, l := range kept {
		if s.values[l] >= 0 {
			kept[free], kept[i] = l, kept[free]
			free++
		}
	}
	if free < 2 { // else it can be watched without disturbing the trail
		s.backtrack(0)
	}
	switch len(kept) {
	case 0:
		s.refuted = true
	case 1:
		s.assign(kept[0], 0)
	default:
		s.attach(s.arena.store(kept, 0))
	}
}

func (s *cdcl) attach(ref clauseRef) {
	lits := s.arena.lits(ref)
	if len(lits) == 2 {
		ref = -ref
	}
	s.watches[lits[0]] = append(s.watches[lits[0]], watch{lits[1], ref})
	s.watches[lits[1]] = append(s.watches[lits[1]], watch{lits[0], ref})
}

func (s *cdcl) Value(l Lit) bool { return s.values[l] > 0 }

func (s *cdcl) Core() []Lit { return s.core }

func (s *cdcl) Solve(meter *work.Meter, assumptions ...Lit) Status {
	shared := 0
	for shared < min(len(assumptions), len(s.assumed)) && assumptions[shared] == s.assumed[shared] {
		shared++
	}
	s.backtrack(shared)
	s.assumed = append(s.assumed[:0], assumptions...)
	s.core = s.core[:0]
	status := s.search(meter)
	meter.Spend(s.ticks)
	s.ticks = 0
	return status
}

func (s *cdcl) search(meter *work.Meter) Status {
	for !s.refuted {
		if conflict := s.propagate(); conflict != 0 {
			if s.refuted = len(s.levels) == 0; s.refuted {
				break
			}
			s.learn(conflict)
			meter.Spend(s.ticks)
			if s.ticks = 0; meter.Exhausted() {
				return Interrupted
			}
			continue
		}
		switch level := len(s.levels); {
		case s.conflicts >= s.reduceAt:
			s.reduce()
		case level < len(s.assumed):
			l := s.assumed[level]
			if s.values[l] < 0 {
				s.explain(l)
				return Unsat
			}
			s.decide(l)
		case s.conflicts >= s.restartAt && s.fastGlue > restartMargin*s.slowGlue:
			s.restartAt = s.conflicts + restartSpacing
			s.backtrack(len(s.assumed))
		default:
			l := s.pick()
			if l == 0 {
				return Sat
			}
			s.decide(l)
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
	s.levels = append(s.levels, int32(len(s.trail)))
	if s.values[l] == 0 {
		s.assign(l, 0)
	}
}

func (s *cdcl) pick() Lit {
	for len(s.trail) < len(s.vars) {
		if v := s.order.pop(); s.values[2*v] == 0 {
			if s.vars[v].phase {
				return Lit(2 * v)
			}
			return Lit(2*v + 1)
		}
	}
	return 0
}

func (s *cdcl) assign(l Lit, reason clauseRef) {
	s.values[l], s.values[l.Not()] = 1, -1
	v := &s.vars[l.variable()]
	v.reason, v.level = reason, int32(len(s.levels))
	s.trail = append(s.trail, l)
}

func (s *cdcl) backtrack(level int) {
	if level >= len(s.levels) {
		return
	}
	keep := int(s.levels[level])
	for _, l := range s.trail[keep:] {
		s.values[l], s.values[l.Not()] = 0, 0
		s.vars[l.variable()].phase = l&1 == 0
		s.order.insert(l.variable())
	}
	s.trail, s.levels, s.head = s.trail[:keep], s.levels[:level], min(s.head, keep)
}

// propagate returns a clause that has become false, or 0.
func (s *cdcl) propagate() (conflict clauseRef) {
	values, arena := s.values, s.arena
	for conflict == 0 && s.head < len(s.trail) {
		falsified := s.trail[s.head].Not()
		s.head++
		watches := s.watches[falsified]
		s.ticks += costOfLiteral + costOfWatch*work.Units(len(watches))
		kept, next := 0, 0
	visit:
		for conflict == 0 && next < len(watches) {
			w := watches[next]
			next++
			watches[kept] = w
			kept++
			if values[w.blocker] > 0 {
				continue
			}
			other, ref := w.blocker, -w.ref
			if w.ref > 0 {
				ref = w.ref
				lits := arena.lits(ref)
				other = lits[0] ^ lits[1] ^ falsified
				if watches[kept-1].blocker = other; values[other] > 0 {
					continue
				}
				for i := 2; i < len(lits); i++ {
					if l := lits[i]; values[l] >= 0 {
						lits[0], lits[1], lits[i] = other, l, falsified
						s.watches[l] = append(s.watches[l], watch{other, ref})
						kept--
						continue visit
					}
				}
			}
			if values[other] < 0 {
				conflict = ref
			} else {
				s.assign(other, ref)
			}
		}
		if kept < next {
			s.watches[falsified] = append(watches[:kept], watches[next:]...)
		}
	}
	return conflict
}
