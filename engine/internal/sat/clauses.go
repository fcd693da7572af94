package sat

import (
	"cmp"
	"slices"

	"github.com/vigil-c/vigil/engine/internal/work"
)

// clauseRef is the offset of a clause in the arena; 0 is no clause.
type clauseRef int32

// arena holds all clauses back to back, each as its size, its use and its
// literals. The use is twice the glue, plus one if the clause took part in a
// conflict since the last reduction; a given clause has glue 0.
type arena []Lit

const (
	headerSize = 2

	permanentGlue  = 2 // clauses of at most this glue are never deleted
	deletedGlue    = -1
	firstReduction = 2000
	reductionStep  = 300
)

func (a *arena) store(lits []Lit, glue int32) clauseRef {
	ref := clauseRef(len(*a))
	*a = append(append(*a, Lit(len(lits)), Lit(2*glue)), lits...)
	return ref
}

func (a arena) lits(ref clauseRef) []Lit { return a[ref+headerSize:][:a[ref]] }

func (a arena) glue(ref clauseRef) int32 { return int32(a[ref+1] >> 1) }

func (a arena) used(ref clauseRef) bool { return a[ref+1]&1 != 0 }

func (a arena) setUse(ref clauseRef, glue int32, used bool) {
	if a[ref+1] = Lit(2 * glue); used {
		a[ref+1]++
	}
}

// reduce deletes the worst of the learnt clauses that were not used lately.
func (s *cdcl) reduce() {
	s.reductions++
	s.reduceAt = s.conflicts + firstReduction + reductionStep*s.reductions
	var idle []clauseRef
	for _, ref := range s.learnts {
		if s.arena.glue(ref) > permanentGlue && !s.arena.used(ref) {
			idle = append(idle, ref)
		}
	}
	slices.SortStableFunc(idle, func(p, q clauseRef) int {
		return cmp.Or(cmp.Compare(s.arena.glue(q), s.arena.glue(p)), cmp.Compare(s.arena[q], s.arena[p]))
	})
	for _, ref := range idle[:len(idle)*3/4] {
		s.arena.setUse(ref, deletedGlue, false)
	}
	s.compact()
}

// compact rebuilds the arena and the watches at level 0, where no clause is the
// reason of anything, and leaves out what is deleted or satisfied.
func (s *cdcl) compact() {
	s.backtrack(0)
	for l := range s.watches {
		s.watches[l] = s.watches[l][:0]
	}
	old := s.arena
	s.arena, s.learnts = s.arena[:1], s.learnts[:0]
	s.ticks += costOfWatch * work.Units(len(old))
	for ref := clauseRef(1); int(ref) < len(old); {
		lits, glue := old.lits(ref), old.glue(ref)
		ref += clauseRef(headerSize + len(lits))
		if glue == deletedGlue || slices.ContainsFunc(lits, s.Value) {
			continue
		}
		// All is propagated, so at least two literals are unassigned.
		moved := s.arena.store(slices.DeleteFunc(lits, func(l Lit) bool { return s.values[l] < 0 }), glue)
		if s.attach(moved); glue > 0 {
			s.learnts = append(s.learnts, moved)
		}
	}
}
