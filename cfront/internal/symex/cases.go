package symex

import "github.com/vigil-c/vigil/ir"

// cases decides a condition on values that branches choose among constants, such as the ends
// of a binary search in a table. It tries each outcome of the comparisons with data, as if
// they were unrelated, and computes the rest.
type cases struct {
	*ir.Builder
	assumed map[ir.Node]uint64
	values  map[ir.Node]uint64 // under the assumptions
	budget  int                // of nodes to visit
}

// opaque is the doubt about a word that depends on data. Any other is a Boolean to assume.
const opaque ir.Node = -1

// impossible reports whether a loop's condition is false in every case that the path in hand allows.
func (m *machine) impossible(cond ir.Node) bool {
	c := cases{m.Builder, map[ir.Node]uint64{}, map[ir.Node]uint64{}, 200_000}
	if _, doubt := c.value(cond); doubt == cond {
		return false
	}
	facts := []ir.Node{cond}
	for p := m.path; p != nil && len(facts) <= recall; p = p.parent {
		facts = append(facts, p.cond)
	}
	return c.refute(facts)
}

func (c *cases) refute(facts []ir.Node) bool {
	for i, fact := range facts {
		value, doubt := c.value(fact)
		if doubt == 0 && value == 0 {
			return true
		} else if doubt == 0 {
			continue
		}
		defer delete(c.assumed, doubt)
		for c.assumed[doubt] = 0; c.assumed[doubt] < 2; c.assumed[doubt]++ {
			if clear(c.values); c.budget <= 0 || !c.refute(facts[i:]) {
				return false
			}
		}
		return true
	}
	return false
}

// value returns the value of a node, or what is in doubt.
func (c *cases) value(n ir.Node) (value uint64, doubt ir.Node) {
	if value, ok := c.assumed[n]; ok {
		return value, 0
	} else if value, ok := c.values[n]; ok {
		return value, 0
	}
	if value, doubt = c.compute(n); doubt == 0 {
		c.values[n] = value
	} else if doubt == opaque && c.Width(n) == 1 {
		doubt = n
	}
	return value, doubt
}

func (c *cases) compute(n ir.Node) (value uint64, doubt ir.Node) {
	op, args := c.Op(n), c.Args(n)
	if c.budget--; op == ir.OpConst {
		return c.Imm(n), 0
	} else if c.budget <= 0 || len(args) == 0 || op == ir.OpRead || op == ir.OpFLibrary {
		return 0, opaque
	}
	x, doubt := c.value(args[0])
	if doubt != 0 {
		return 0, doubt
	} else if op == ir.OpIte {
		return c.value(args[2-x])
	}
	y, doubt := c.value(args[len(args)-1])
	return ir.Apply(op, c.Width(n), c.Width(args[0]), c.Imm(n), x, y), doubt
}
