package bdd

import "github.com/vigil-c/vigil/engine/internal/work"

type operation int32

const (
	opAnd operation = iota + 1
	opXor
	opShift
	firstQuantifier
)

// entry is a result that has been computed. A newer one may take its place.
type entry struct {
	op           operation
	f, g, result Ref
}

func (t *Table) recall(op operation, f, g Ref) (result Ref, ok bool) {
	const batch, nodesPerGate = 1024, 4
	if e := &t.memo[hash(int32(op), f, g)&(len(t.memo)-1)]; e.f == f && e.g == g && e.op == op {
		return e.result, true
	}
	if t.misses++; t.misses%batch == 0 {
		costOfMiss := 60 + min(len(t.nodes)>>11, 120) // a large table does not fit the processor's cache
		t.meter.Grow(work.Units(batch*costOfMiss), len(t.nodes)/nodesPerGate)
	}
	return False, false
}

func (t *Table) remember(op operation, f, g, result Ref) Ref {
	t.memo[hash(int32(op), f, g)&(len(t.memo)-1)] = entry{op, f, g, result}
	return result
}

func (t *Table) split(f, g Ref) (v Var, f0, f1, g0, g1 Ref) {
	v = min(t.Top(f), t.Top(g))
	f0, f1 = t.Branches(f, v)
	g0, g1 = t.Branches(g, v)
	return v, f0, f1, g0, g1
}

// And returns f and g.
func (t *Table) And(f, g Ref) Ref {
	switch f, g = min(f, g), max(f, g); {
	case f == False || f == g.Not():
		return False
	case f == True || f == g:
		return g
	}
	if result, ok := t.recall(opAnd, f, g); ok {
		return result
	}
	v, f0, f1, g0, g1 := t.split(f, g)
	return t.remember(opAnd, f, g, t.Node(v, t.And(f0, g0), t.And(f1, g1)))
}

// Or returns f or g.
func (t *Table) Or(f, g Ref) Ref { return t.And(f.Not(), g.Not()).Not() }

// Xor returns whether f and g differ.
func (t *Table) Xor(f, g Ref) Ref {
	sign := (f ^ g) & 1
	switch f, g = min(f, g)&^1, max(f, g)&^1; f {
	case False:
		return g ^ sign
	case g:
		return sign
	}
	if result, ok := t.recall(opXor, f, g); ok {
		return result ^ sign
	}
	v, f0, f1, g0, g1 := t.split(f, g)
	return t.remember(opXor, f, g, t.Node(v, t.Xor(f0, g0), t.Xor(f1, g1))) ^ sign
}

// Quantifier is a set of variables.
type Quantifier struct {
	op    operation
	bound []bool // by variable, up to the last of the set
}

// Quantifier returns the set of some variables.
func (t *Table) Quantifier(vars ...Var) *Quantifier {
	q := &Quantifier{op: t.ops}
	t.ops++
	for _, v := range vars {
		q.bound = append(q.bound, make([]bool, max(0, int(v)+1-len(q.bound)))...)
		q.bound[v] = true
	}
	return q
}

// AndExists returns whether some values of the variables make both f and g true,
// without building their conjunction: the relational product.
func (t *Table) AndExists(f, g Ref, q *Quantifier) Ref {
	if f, g = min(f, g), max(f, g); f == False || f == g.Not() {
		return False
	}
	v, f0, f1, g0, g1 := t.split(f, g)
	if int(v) >= len(q.bound) {
		return t.And(f, g)
	}
	result, ok := t.recall(q.op, f, g)
	if ok {
		return result
	}
	if result = t.AndExists(f0, g0, q); !q.bound[v] {
		result = t.Node(v, result, t.AndExists(f1, g1, q))
	} else if result != True {
		result = t.Or(result, t.AndExists(f1, g1, q))
	}
	return t.remember(q.op, f, g, result)
}

// Shift returns f with a number added to each of its variables.
func (t *Table) Shift(f Ref, by Var) Ref {
	sign := f & 1
	if f &^= 1; f == False {
		return sign
	}
	result, ok := t.recall(opShift, f, Ref(by))
	if !ok {
		n := t.nodes[f>>1]
		result = t.remember(opShift, f, Ref(by), t.Node(n.v+by, t.Shift(n.low, by), t.Shift(n.high, by)))
	}
	return result ^ sign
}
