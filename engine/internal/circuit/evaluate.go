package circuit

// Values holds 64 assignments of every gate, one in each bit.
type Values []uint64

// Of returns the values of a literal.
func (v Values) Of(l Lit) uint64 { return v[l/2] ^ -uint64(l&1) }

// Evaluate computes every gate from the values of the free literals.
func (c *Circuit) Evaluate(given map[Lit]uint64) Values {
	v := make(Values, len(c.gates))
	for i, g := range c.gates {
		x, y, z := v.Of(g.in[0]), v.Of(g.in[1]), v.Of(g.in[2])
		switch g.kind {
		case free:
			v[i] = given[Lit(2*i)]
		case and:
			v[i] = x & y
		case xor:
			v[i] = x ^ y
		case ite:
			v[i] = x&y | ^x&z
		case majority:
			v[i] = x&y | x&z | y&z
		}
	}
	return v
}
