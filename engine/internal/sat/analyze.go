package sat

import "github.com/vigil-c/vigil/engine/internal/work"

// analysis is the scratch space of conflict analysis.
type analysis struct {
	learnt     []Lit
	marked     []int32 // the variables whose seen flag is set
	stack      []Lit
	levelStamp []int64
	stamp      int64
}

func (s *cdcl) mark(l Lit) {
	s.vars[l.variable()].seen = true
	s.marked = append(s.marked, l.variable())
}

func (s *cdcl) unmark(from int) {
	for _, v := range s.marked[from:] {
		s.vars[v].seen = false
	}
	s.marked = s.marked[:from]
}

// learn derives the first-UIP clause of a conflict, jumps back and asserts it.
func (s *cdcl) learn(conflict clauseRef) {
	s.resolve(conflict)
	s.minimise()
	s.ticks += costOfConflict + costOfLiteral*work.Units(len(s.marked))
	s.unmark(0)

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
	var reason clauseRef
	if len(lits) > 1 {
		reason = s.arena.store(lits, glue)
		s.learnts = append(s.learnts, reason)
		s.attach(reason)
	}
	s.assign(lits[0], reason)
}

func (s *cdcl) resolve(ref clauseRef) {
	s.learnt = append(s.learnt[:0], 0)
	level, open := int32(len(s.levels)), 0
	for at := len(s.trail); ; {
		s.touch(ref)
		for _, l := range s.arena.lits(ref) {
			v := &s.vars[l.variable()]
			if v.seen || v.level == 0 {
				continue
			}
			s.mark(l)
			s.order.bump(l.variable())
			if v.level == level {
				open++
			} else {
				s.learnt = append(s.learnt, l)
			}
		}
		for at--; !s.vars[s.trail[at].variable()].seen; {
			at--
		}
		if open--; open == 0 {
			s.learnt[0] = s.trail[at].Not()
			return
		}
		ref = s.vars[s.trail[at].variable()].reason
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
		if s.vars[l.variable()].reason == 0 || !s.implied(l, levels) {
			kept = append(kept, l)
		}
	}
	s.learnt = kept
}

func (s *cdcl) implied(l Lit, levels uint64) bool {
	from := len(s.marked)
	for s.stack = append(s.stack[:0], l); len(s.stack) > 0; {
		top := s.stack[len(s.stack)-1]
		s.stack = s.stack[:len(s.stack)-1]
		s.ticks += 2 * costOfWatch
		for _, q := range s.arena.lits(s.vars[top.variable()].reason) {
			switch v := &s.vars[q.variable()]; {
			case v.seen || v.level == 0:
			case v.reason == 0 || levels&(1<<(v.level&63)) == 0:
				s.unmark(from)
				return false
			default:
				s.mark(q)
				s.stack = append(s.stack, q)
			}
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
	s.mark(failed)
	for next := 0; next < len(s.marked); next++ {
		v := s.marked[next]
		if s.vars[v].reason == 0 {
			s.core = append(s.core, s.assumed[s.vars[v].level-1])
			continue
		}
		for _, q := range s.arena.lits(s.vars[v].reason) {
			if u := &s.vars[q.variable()]; !u.seen && u.level > 0 {
				s.mark(q)
			}
		}
	}
	s.unmark(0)
}
