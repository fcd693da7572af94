package circuit

// AndGraph receives a circuit as ands and negations. Its literals are the
// caller's own, with 0 for false and negation in the lowest bit, as in AIGER.
type AndGraph struct {
	Free func(Lit) Lit
	And  func(x, y Lit) Lit
	done map[Lit]Lit
}

// Of returns the literal of the graph that equals one of the circuit.
func (a *AndGraph) Of(c *Circuit, l Lit) Lit {
	if a.done == nil {
		a.done = map[Lit]Lit{False: False}
	}
	out, ok := a.done[l&^1]
	if !ok {
		out = a.lower(c, l&^1)
		a.done[l&^1] = out
	}
	return out ^ l&1
}

func (a *AndGraph) lower(c *Circuit, l Lit) Lit {
	g := c.gates[l/2]
	if g.kind == free {
		return a.Free(l)
	}
	x, y, z := a.Of(c, g.in[0]), a.Of(c, g.in[1]), a.Of(c, g.in[2])
	or := func(p, q Lit) Lit { return a.And(p.Not(), q.Not()).Not() }
	switch g.kind {
	case and:
		return a.And(x, y)
	case xor:
		return a.And(a.And(x, y).Not(), or(x, y))
	case ite:
		return or(a.And(x, y), a.And(x.Not(), z))
	}
	return or(a.And(x, y), a.And(z, or(x, y)))
}
