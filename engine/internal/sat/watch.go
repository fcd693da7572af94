package sat

import (
	"math/bits"
	"slices"
)

// watch is a clause as one of its literals sees it. A short clause, of two or
// three literals, is in the list of each as the two others, padded with never. A
// long one is in two lists, as a literal that may satisfy it and its negated
// [clauseRef]. Gates have short clauses, so propagation seldom leaves the list.
type watch [2]Lit

func longWatch(blocker Lit, ref clauseRef) watch { return watch{blocker, Lit(-ref)} }

func (w watch) ref() clauseRef { return clauseRef(-w[1]) }

// watchList is a stretch of the pool, the short clauses first.
type watchList struct{ start, shorts, size, room int32 }

// watches holds all lists in one pool, which the garbage collector need not scan.
type watches struct {
	lists  []watchList // by literal: the clauses to visit when it becomes false
	pool   []watch
	vacant [32][]int32 // stretches, by the logarithm of their room
}

func (ws *watches) addLong(l Lit, w watch) {
	list := &ws.lists[l]
	if list.size == list.room {
		ws.relocate(list)
	}
	ws.pool[list.start+list.size] = w
	list.size++
}

func (ws *watches) addShort(l Lit, w watch) {
	list := &ws.lists[l]
	if list.size == list.room {
		ws.relocate(list)
	}
	ws.pool[list.start+list.size] = ws.pool[list.start+list.shorts]
	ws.pool[list.start+list.shorts] = w
	list.size++
	list.shorts++
}

func (ws *watches) relocate(list *watchList) {
	start, room := int32(len(ws.pool)), max(2*list.room, 4)
	if vacant := &ws.vacant[bits.Len32(uint32(room))]; len(*vacant) > 0 {
		start, *vacant = (*vacant)[len(*vacant)-1], (*vacant)[:len(*vacant)-1]
	} else {
		ws.pool = reserve(ws.pool, int(room))[:start+room]
	}
	if list.room > 0 {
		copy(ws.pool[start:], ws.pool[list.start:][:list.size])
		vacant := &ws.vacant[bits.Len32(uint32(list.room))]
		*vacant = append(*vacant, list.start)
	}
	list.start, list.room = start, room
}

// reserve makes room for n more elements, in far fewer steps than append takes.
func reserve[T any](s []T, n int) []T {
	if len(s)+n <= cap(s) {
		return s
	}
	return slices.Grow(s, n+len(s)*3/4+32)
}
