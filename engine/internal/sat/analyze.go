package sat

import "github.com/vigil-c/vigil/engine/internal/work"

// analysis is the scratch space of conflict analysis.
type analysis struct {
	conflict   []Lit
	learnt     []Lit
	marked     []int32
	levelStamp []int64
	stamp      int64
}

type mark uint8

const (
	unmarked  mark = iota
	seen           // in the learnt clause, or implied by its literals
	essential      // not implied by them
	computed       // see [cdcl.Value]
)

func (s *cdcl) mark(l Lit, as mark) {
	s.vars[l.variable()].mark = as
	s.marked = append(s.marked, l.variable())
}

// causes returns the literals of the clause that assigned a variable, perhaps with its own.
func (s *cdcl) causes(x *variable) []Lit {
	if ref := x.reason.ref(); ref > 0 {
		return s.arena.lits(ref)
	}
	return x.reason[:]
}

func (x *variable) decided() bool { return x.reason[1] == 0 }

func (s *cdcl) unmark() {
	for _, v := range s.marked {
		s.vars[v].mark = unmarked
	}
	s.marked = s.marked[:0]
}

// learn derives the first-UIP clause of a conflict, jumps back and asserts it.
func (s *cdcl) learn() {
	s.resolve()
	s.minimise()
	s.ticks += costOfConflict + costOfLiteral*work.Units(len(s.marked))
	if s.proof != nil {
		s.proof.Derived(s.learnt, s.marked...)
	}
	s.unmark()

	lits, jump := s.learnt, int32(0)
	for i := 1; i < len(lits); i++ {
		if level := s.vars[lits[i].variable()].level; level > jump {
			jump, lits[1], lits[i] = level, lits[i], lits[1]
		}
	}
	glue := s.glue(lits)
	s.conflicts++
	s.fastGlue += (float64(glue) - s.fastGlue) / 32
	s.slowGlue += (float64(glue) - s.slowGlue) / float64(min(s.conflicts, 8192))
	s.order.decay()

	s.backtrack(int(jump))
	var reason watch
	if len(lits) > 1 {
		reason = s.attach(lits, glue)
	}
	s.assign(lits[0], reason)
}

func (s *cdcl) resolve() {
	s.learnt = append(s.learnt[:0], 0)
	level, pending := int32(len(s.levels)), 0
	for at, lits := len(s.trail), s.conflict; ; {
		for _, l := range lits {
			x := &s.vars[l.variable()]
			if x.mark == seen || x.level == 0 {
				continue
			}
			s.mark(l, seen)
			s.order.bump(l.variable())
			if x.level == level {
				pending++
			} else {
				s.learnt = append(s.learnt, l)
			}
		}
		for at--; s.vars[s.trail[at].variable()].mark != seen; {
			at--
		}
		if pending--; pending == 0 {
			s.learnt[0] = s.trail[at].Not()
			return
		}
		x := &s.vars[s.trail[at].variable()]
		if lits = s.causes(x); x.reason.ref() > 0 {
			s.touch(x.reason.ref())
		}
	}
}

// touch notes that a learnt clause was of use, and lets its glue fall.
func (s *cdcl) touch(ref clauseRef) {
	if glue := s.arena.glue(ref); glue > permanentGlue {
		s.arena.setUse(ref, min(glue, s.glue(s.arena.lits(ref))), true)
	}
}

// glue counts the decision levels of a clause, those of assumptions as one.
func (s *cdcl) glue(lits []Lit) int32 {
	for len(s.levelStamp) <= len(s.levels) {
		s.levelStamp = append(s.levelStamp, 0)
	}
	s.stamp++
	glue := int32(0)
	for _, l := range lits {
		level := s.vars[l.variable()].level
		if int(level) <= len(s.assumed) {
			level = 0
		}
		if s.levelStamp[level] != s.stamp {
			s.levelStamp[level] = s.stamp
			glue++
		}
	}
	return glue
}

// minimise drops the literals that the others imply (Sörensson and Biere, 2009).
func (s *cdcl) minimise() {
	var levels uint64
	for _, l := range s.learnt[1:] {
		levels |= 1 << (s.vars[l.variable()].level & 63)
	}
	kept := s.learnt[:1]
	for _, l := range s.learnt[1:] {
		if !s.implied(l, levels, 0) {
			kept = append(kept, l)
		}
	}
	s.learnt = kept
}

func (s *cdcl) implied(l Lit, levels uint64, depth int) bool {
	const maxDepth = 200
	x := &s.vars[l.variable()]
	if x.decided() || levels&(1<<(x.level&63)) == 0 || depth > maxDepth {
		return false
	}
	for _, q := range s.causes(x) {
		switch y := &s.vars[q.variable()]; {
		case y.mark == seen || y.level == 0 || y == x:
		case y.mark == essential:
			return false
		case s.implied(q, levels, depth+1):
			s.mark(q, seen)
		default:
			s.mark(q, essential)
			return false
		}
	}
	return true
}

// explain sets the core to the assumptions that made the assumption failed false.
func (s *cdcl) explain(failed Lit) {
	s.core = append(s.core, failed)
	if s.vars[failed.variable()].level == 0 {
		return
	}
	s.mark(failed, seen)
	for next := 0; next < len(s.marked); next++ {
		x := &s.vars[s.marked[next]]
		if x.decided() {
			s.core = append(s.core, s.assumed[x.level-1])
			continue
		}
		for _, q := range s.causes(x) {
			if y := &s.vars[q.variable()]; y.mark != seen && y.level > 0 {
				s.mark(q, seen)
			}
		}
	}
	s.ticks += costOfMember * work.Units(len(s.marked))
	s.unmark()
}
