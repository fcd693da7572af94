package circuit

import "slices"

// Valuation evaluates gates on demand, from the values of the free ones.
type Valuation struct {
	gates  []gate
	free   func(Lit) bool
	values map[Lit]bool
}

// NewValuation returns a valuation that asks free about each positive free literal once.
func (c *Circuit) NewValuation(free func(Lit) bool) *Valuation {
	return &Valuation{c.gates, free, map[Lit]bool{False: false}}
}

// Evaluated returns the number of gates whose value has been needed.
func (v *Valuation) Evaluated() int { return len(v.values) }

// Value returns the value of a literal.
func (v *Valuation) Value(l Lit) bool {
	value, ok := v.values[l&^1]
	if !ok {
		value = v.evaluate(l &^ 1)
		v.values[l&^1] = value
	}
	return value != l.negated()
}

func (v *Valuation) evaluate(l Lit) bool {
	switch g := v.gates[l/2]; g.kind {
	case free:
		return v.free(l)
	case and:
		return v.Value(g.in[0]) && v.Value(g.in[1])
	case xor:
		return v.Value(g.in[0]) != v.Value(g.in[1])
	case ite:
		return v.Value(v.branch(g))
	default:
		if v.Value(g.in[0]) == v.Value(g.in[1]) {
			return v.Value(g.in[0])
		}
		return v.Value(g.in[2])
	}
}

func (v *Valuation) branch(g gate) Lit {
	if v.Value(g.in[0]) {
		return g.in[1]
	}
	return g.in[2]
}

// Blame returns free literals through which the roots have other values in w than
// in v. sources names the literals that a free one is computed from, if any.
func (v *Valuation) Blame(w *Valuation, roots []Lit, sources func(Lit) []Lit) (blamed []Lit) {
	differs := func(l Lit) bool { return v.Value(l) != w.Value(l) }
	seen := map[Lit]bool{}
	for queue := slices.Clone(roots); len(queue) > 0; queue = queue[1:] {
		l := queue[0] &^ 1
		if seen[l] || !differs(l) {
			continue
		}
		seen[l] = true
		switch g := v.gates[l/2]; g.kind {
		case free:
			blamed, queue = append(blamed, l), append(queue, sources(l)...)
		case ite:
			queue = append(queue, g.in[0], v.branch(g))
		default:
			queue = append(queue, g.in[:]...)
		}
	}
	return blamed
}
