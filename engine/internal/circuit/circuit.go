// Package circuit is a graph of Boolean gates with structural hashing, and its
// translation into the clauses of a SAT solver. Exclusive or, choice and
// majority are gates of their own, since each has a smaller and better
// propagating encoding than its ands.
package circuit

import (
	"slices"

	"github.com/vigil-c/vigil/engine/internal/work"
)

// Lit is the output of a gate, times two, plus one if it is negated.
type Lit int32

// The constants.
const (
	False Lit = iota
	True
)

// Not returns the negation of l.
func (l Lit) Not() Lit { return l ^ 1 }

// NotIf returns l, negated if negate is true.
func (l Lit) NotIf(negate bool) Lit {
	if negate {
		return l.Not()
	}
	return l
}

func (l Lit) negated() bool { return l&1 != 0 }

type kind uint8

const (
	free kind = iota
	and
	xor
	ite
	majority
)

type gate struct {
	in     [3]Lit
	older  Lit // the next in its bucket
	kind   kind
	fanout uint8 // saturates
}

func (g *gate) inputs() []Lit { return g.in[:[...]int{and: 2, xor: 2, ite: 3, majority: 3}[g.kind]] }

// Circuit is a growing graph of gates.
type Circuit struct {
	gates   []gate
	buckets []Lit // the newest gate of each, or False
	meter   *work.Meter
}

// The making of gates and clauses is booked in batches.
const (
	batch          = 128
	costOfGate     = 125
	costOfEncoding = 600
)

// New returns a circuit that holds only the constants. Making gates and their
// clauses may panic with [work.Stop].
func New(meter *work.Meter) *Circuit {
	return &Circuit{meter: meter, gates: make([]gate, 1), buckets: make([]Lit, 1<<spreadBits+1)}
}

// Size returns the number of gates.
func (c *Circuit) Size() int { return len(c.gates) }

// Free returns a new unconstrained literal.
func (c *Circuit) Free() Lit { return c.push(gate{}) }

func (c *Circuit) push(g gate) Lit {
	if len(c.gates)%batch == 0 {
		c.meter.Grow(batch*costOfGate, len(c.gates))
	}
	if len(c.gates) == cap(c.gates) {
		c.gates = slices.Grow(c.gates, len(c.gates)*3/4+batch)
	}
	c.gates = append(c.gates, g)
	c.buckets = extend(c.buckets, len(c.gates)+1<<spreadBits)
	return Lit(2 * (len(c.gates) - 1))
}

// A gate's bucket lies at most this many bits past the index of its newest input.
// So new gates meet only memory that is in the cache, and nothing is ever rehashed.
const spreadBits = 11

func (c *Circuit) intern(k kind, x, y, z Lit) Lit {
	const golden = 0x9E3779B97F4A7C15
	hash := ((uint64(x)<<32|uint64(y))*golden + uint64(z)<<3 + uint64(k)) * golden
	in, bucket := [3]Lit{x, y, z}, int(max(x, y, z)/2)+int(hash>>(64-spreadBits))
	for l := c.buckets[bucket]; l != False; l = c.gates[l/2].older {
		if g := &c.gates[l/2]; g.in == in && g.kind == k {
			return l
		}
	}
	l := c.push(gate{in: in, older: c.buckets[bucket], kind: k})
	c.buckets[bucket] = l
	for _, input := range in {
		g := &c.gates[input/2]
		g.fanout = min(g.fanout+1, 2)
	}
	return l
}

// And returns x and y.
func (c *Circuit) And(x, y Lit) Lit {
	switch x, y = min(x, y), max(x, y); {
	case x == False || x == y.Not():
		return False
	case x == True || x == y:
		return y
	}
	if g := c.gates[y/2]; g.kind == and {
		switch {
		case x == g.in[0].Not() || x == g.in[1].Not():
			if y.negated() {
				return x
			}
			return False
		case (x == g.in[0] || x == g.in[1]) && !y.negated():
			return y
		}
	}
	return c.intern(and, x, y, False)
}

// Or returns x or y.
func (c *Circuit) Or(x, y Lit) Lit { return c.And(x.Not(), y.Not()).Not() }

// All returns the conjunction of the literals.
func (c *Circuit) All(lits ...Lit) Lit {
	all := True
	for _, l := range lits {
		all = c.And(all, l)
	}
	return all
}

// Any returns the disjunction of the literals.
func (c *Circuit) Any(lits ...Lit) Lit {
	some := False
	for _, l := range lits {
		some = c.Or(some, l)
	}
	return some
}

// Xor returns whether x and y differ.
func (c *Circuit) Xor(x, y Lit) Lit {
	sign := (x ^ y) & 1
	switch x, y = min(x, y)&^1, max(x, y)&^1; x {
	case False:
		return y ^ sign
	case y:
		return sign
	}
	return c.intern(xor, x, y, False) ^ sign
}

// Ite returns x if cond is true, else y.
func (c *Circuit) Ite(cond, x, y Lit) Lit {
	if cond.negated() {
		cond, x, y = cond.Not(), y, x
	}
	switch {
	case cond == False || x == y:
		return y
	case x == y.Not():
		return c.Xor(cond, y)
	case x == True || x == cond:
		return c.Or(cond, y)
	case x == False || x == cond.Not():
		return c.And(cond.Not(), y)
	case y == False || y == cond:
		return c.And(cond, x)
	case y == True || y == cond.Not():
		return c.Or(cond.Not(), x)
	}
	if l, ok := c.nested(cond, x, y); ok {
		return l
	} else if l, ok := c.nested(cond.Not(), y, x); ok {
		return l
	}
	sign := x & 1
	return c.intern(ite, cond, x^sign, y^sign) ^ sign
}

// nested rewrites a choice whose branch x is made from cond or from y, as when code
// changes a variable under some conditions and else leaves it be. The bits of a word
// then share the new condition.
func (c *Circuit) nested(cond, x, y Lit) (l Lit, ok bool) {
	g, sign := c.gates[x/2], x&1
	switch p, q, r := g.in[0], g.in[1], g.in[2]; {
	case g.kind == ite && p == cond:
		return c.Ite(cond, q^sign, y), true
	case g.kind == ite && p == cond.Not():
		return c.Ite(cond, r^sign, y), true
	case g.kind == ite && r^sign == y:
		return c.Ite(c.And(cond, p), q^sign, y), true
	case g.kind == ite && q^sign == y:
		return c.Ite(c.And(cond, p.Not()), r^sign, y), true
	case g.kind == and && (p == y^sign || q == y^sign):
		return c.And(y^sign, c.Or(cond.Not(), p^q^y^sign)) ^ sign, true
	}
	return False, false
}

// Majority returns whether at least two of the literals are true: the carry of
// a full adder.
func (c *Circuit) Majority(x, y, z Lit) Lit {
	least, most := min(x, y, z), max(x, y, z)
	switch x, y, z = least, x^y^z^least^most, most; {
	case x == False:
		return c.And(y, z)
	case x == True:
		return c.Or(y, z)
	case x == y || y == z:
		return y
	case x == y.Not():
		return z
	case y == z.Not():
		return x
	}
	sign := x & 1
	return c.intern(majority, x^sign, y^sign, z^sign) ^ sign
}
