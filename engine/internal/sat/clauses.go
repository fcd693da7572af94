package sat

import (
	"cmp"
	"slices"

	"github.com/vigil-c/vigil/engine/internal/work"
)

// clauseRef is the offset of a clause in the arena; 0 is no clause.
type clauseRef int32

// arena holds the long clauses back to back, each as its size, its use and its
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
	*a = append(append(reserve(*a, headerSize+len(lits)), Lit(len(lits)), Lit(2*glue)), lits...)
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

// attach adds a clause of two literals or more, and returns it as the reason of its first.
func (s *cdcl) attach(lits []Lit, glue int32) watch {
	if len(lits) > 3 {
		ref := s.arena.store(lits, glue)
		lits = s.arena.lits(ref) // compact moves a clause over itself
		s.addLong(lits[0], longWatch(lits[1], ref))
		s.addLong(lits[1], longWatch(lits[0], ref))
		return longWatch(lits[1], ref)
	}
	third := never
	if len(lits) == 3 {
		third = lits[2]
		s.addShort(third, watch{lits[0], lits[1]})
	}
	s.addShort(lits[0], watch{lits[1], third})
	s.addShort(lits[1], watch{lits[0], third})
	return watch{lits[1], third}
}

func (a arena) refs(yield func(clauseRef) bool) {
	for ref := clauseRef(1); int(ref) < len(a); {
		next := ref + headerSize + clauseRef(a[ref]) // compact overwrites the clause
		if !yield(ref) {
			return
		}
		ref = next
	}
}

// upkeep tells when to delete clauses.
type upkeep struct {
	reduceAt, reductions int64
	swept                int // the length of the trail at the last sweep
	sinceSweep           work.Units
}

// reduce deletes the worst of the learnt clauses that were not used lately.
func (s *cdcl) reduce() {
	s.reductions++
	s.reduceAt = s.conflicts + firstReduction + reductionStep*s.reductions
	var idle []clauseRef
	for ref := range s.arena.refs {
		if s.arena.glue(ref) > permanentGlue && !s.arena.used(ref) {
			idle = append(idle, ref)
		}
	}
	slices.SortFunc(idle, func(p, q clauseRef) int {
		return cmp.Or(cmp.Compare(s.arena.glue(q), s.arena.glue(p)), cmp.Compare(s.arena[q], s.arena[p]), cmp.Compare(p, q))
	})
	for _, ref := range idle[:len(idle)*3/4] {
		s.arena.setUse(ref, deletedGlue, false)
	}
	s.backtrack(0)
	s.compact()
}

// sweepIsDue reports whether there are clauses to drop, and a pass over all lists
// would add little to the work since the last one.
func (s *cdcl) sweepIsDue() bool {
	const rarity = 100
	settled := len(s.trail)
	if len(s.levels) > 0 {
		settled = int(s.levels[0].start)
	}
	return s.sinceSweep > rarity*work.Units(len(s.pool)+len(s.arena)) && (settled > s.swept || len(s.guards) > 1)
}

// sweep makes the old guards false, and drops the clauses that are true for good.
func (s *cdcl) sweep() {
	s.backtrack(0)
	old := max(len(s.guards)-1, 0)
	for _, g := range s.guards[:old] {
		if !s.fixed(g) {
			s.assign(g.Not(), watch{})
		}
	}
	s.guards = slices.Delete(s.guards, 0, old)
	s.compact()
	for l := range s.lists {
		list := &s.lists[l]
		all := s.pool[list.start:][:list.size]
		shorts := slices.DeleteFunc(all[:list.shorts], func(w watch) bool { return s.values[w[0]] == isTrue || s.values[w[1]] == isTrue })
		list.size = int32(len(shorts) + copy(all[len(shorts):], all[list.shorts:]))
		list.shorts = int32(len(shorts))
	}
	s.ticks += costOfWatch * work.Units(len(s.pool))
	s.swept, s.sinceSweep = len(s.trail), 0
}

// compact rebuilds the arena and its watches at level 0, where no clause is the
// reason of anything, and leaves out what is deleted or satisfied.
func (s *cdcl) compact() {
	for ref := range s.arena.refs {
		for _, l := range s.arena.lits(ref)[:2] {
			s.lists[l].size = s.lists[l].shorts
		}
	}
	old := s.arena
	s.arena = s.arena[:1]
	s.ticks += 2 * costOfWatch * work.Units(len(old))
	for ref := range old.refs {
		lits, glue := old.lits(ref), old.glue(ref)
		if glue == deletedGlue || slices.ContainsFunc(lits, func(l Lit) bool { return s.values[l] == isTrue }) {
			continue
		}
		// All is propagated, so at least two literals are unassigned.
		s.attach(slices.DeleteFunc(lits, func(l Lit) bool { return s.values[l] == isFalse }), glue)
	}
}
