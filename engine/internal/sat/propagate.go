package sat

import "github.com/vigil-c/vigil/engine/internal/work"

// propagate reports whether it ends without a conflict, or else leaves the false
// clause in s.conflict. Past the shared levels a literal outside the cone counts as
// true. Such levels end with the query, and with them the watches that were let be.
func (s *cdcl) propagate() bool {
	satisfying := outside
	if len(s.levels) <= s.shared {
		satisfying = isTrue
	}
	values := s.values
	cost := costOfLiteral + work.Units(min(len(s.vars)>>10, costOfCacheMiss))
	for s.head < len(s.trail) {
		falsified := s.trail[s.head].Not()
		s.head++
		list := &s.lists[falsified]
		s.ticks += cost + costOfWatch*work.Units(list.size)
		for _, w := range s.pool[list.start : list.start+list.shorts] {
			// The values are chosen so that one test passes over nearly all clauses.
			switch x, y := values[w[0]], values[w[1]]; {
			case x+y >= satisfying-outside:
			case x == isFalse && y == isFalse:
				s.conflict = append(s.conflict[:0], falsified, w[0], w[1])
				return false
			case y == isFalse:
				s.assign(w[0], watch{falsified, w[1]})
			case x == isFalse:
				s.assign(w[1], watch{falsified, w[0]})
			}
		}
		if list.size > list.shorts && !s.visitLong(falsified, satisfying) {
			return false
		}
	}
	return true
}

func (s *cdcl) visitLong(falsified Lit, satisfying value) bool {
	values, arena, pool, list := s.values, s.arena, s.pool, &s.lists[falsified]
	kept, end := list.start+list.shorts, list.start+list.size
visit:
	for next := kept; next < end; next++ {
		w := pool[next]
		pool[kept] = w
		kept++
		if values[w[0]] >= satisfying {
			continue
		}
		s.ticks += costOfClause
		lits := arena.lits(w.ref())
		other := lits[0] ^ lits[1] ^ falsified
		if pool[kept-1][0] = other; values[other] >= satisfying {
			continue
		}
		for i := 2; i < len(lits); i++ {
			if l := lits[i]; values[l] >= satisfying {
				pool[kept-1][0] = l
				continue visit
			} else if values[l] != isFalse {
				lits[0], lits[1], lits[i] = other, l, falsified
				s.addLong(l, watch{other, w[1]})
				pool = s.pool
				kept--
				continue visit
			}
		}
		if values[other] == isFalse {
			list.size = kept - list.start + int32(copy(pool[kept:], pool[next+1:end]))
			s.conflict = append(s.conflict[:0], lits...)
			s.touch(w.ref())
			return false
		}
		s.assign(other, w)
	}
	list.size = kept - list.start
	return true
}

func (s *cdcl) assign(l Lit, reason watch) {
	s.values[l], s.values[l^1] = isTrue, isFalse
	x := &s.vars[l>>1]
	x.reason, x.level = reason, int32(len(s.levels))
	s.trail = append(s.trail, l)
}

func (s *cdcl) backtrack(to int) {
	if to >= len(s.levels) {
		return
	}
	first := s.levels[to]
	for _, l := range s.trail[first.start:] {
		x := &s.vars[l.variable()]
		s.values[l], s.values[l.Not()], x.phase = x.idle, x.idle, l&1 == 0
		if x.idle == open {
			s.order.offer(l.variable())
		}
	}
	s.trail, s.levels = s.trail[:first.start], s.levels[:to]
	s.head, s.cursor = min(s.head, len(s.trail)), first.cursor
}
