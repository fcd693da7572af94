package circuit

import "github.com/vigil-c/vigil/engine/internal/work"

// Justifier finds free literals whose values are enough to fix those of others.
// Where one input of a gate is enough it takes the cheaper, and a gate is as dear as
// the dearest free literal that it rests on. It looks at one gate at a time, so it
// misses what holds only because two paths cancel.
type Justifier struct {
	circuit *Circuit
	grounds []ground // by gate
	round   uint32
	leaf    func(Lit) (value bool, cost int32)
	visits  work.Units
}

type ground struct {
	round  uint32
	cost   int32
	value  bool
	taken  bool
	needed uint8 // a bit for each input
}

// NewJustifier returns a justifier for the circuit, which may go on growing.
func (c *Circuit) NewJustifier() *Justifier { return &Justifier{circuit: c} }

// Justify returns positive free literals that fix the values of the roots. leaf
// gives the value and the cost of such a literal.
func (j *Justifier) Justify(roots []Lit, leaf func(Lit) (value bool, cost int32)) (leaves []Lit) {
	const costOfVisit = 25
	j.round++
	j.grounds, j.leaf, j.visits = extend(j.grounds, j.circuit.Size()), leaf, 0
	j.grounds[0] = ground{round: j.round, taken: true}
	for _, l := range roots {
		j.weigh(l)
		leaves = j.take(l, leaves)
	}
	j.circuit.meter.Spend(costOfVisit * j.visits)
	return leaves
}

func (j *Justifier) weigh(l Lit) (value bool, cost int32) {
	at := &j.grounds[l/2]
	if at.round != j.round {
		j.visits++
		*at = j.ground(l &^ 1)
		at.round = j.round
	}
	return at.value != l.negated(), at.cost
}

func (j *Justifier) ground(l Lit) ground {
	g := &j.circuit.gates[l/2]
	if g.kind == free {
		value, cost := j.leaf(l)
		return ground{value: value, cost: cost}
	}
	x, costX := j.weigh(g.in[0])
	y, costY := j.weigh(g.in[1])
	z, costZ := j.weigh(g.in[2])
	best := ground{cost: -1}
	offer := func(enough, value bool, needed uint8, cost int32) {
		if enough && (best.cost < 0 || cost < best.cost) {
			best = ground{value: value, cost: cost, needed: needed}
		}
	}
	switch g.kind {
	case and:
		offer(x && y, true, 0b011, max(costX, costY))
		offer(!x, false, 0b001, costX)
		offer(!y, false, 0b010, costY)
	case xor:
		offer(true, x != y, 0b011, max(costX, costY))
	default: // a choice and a majority differ only in when the first input helps
		offer(x && g.kind == ite || x == y && g.kind == majority, y, 0b011, max(costX, costY))
		offer(!x && g.kind == ite || x == z && g.kind == majority, z, 0b101, max(costX, costZ))
		offer(y == z, y, 0b110, max(costY, costZ))
	}
	return best
}

func (j *Justifier) take(l Lit, leaves []Lit) []Lit {
	at, g := &j.grounds[l/2], &j.circuit.gates[l/2]
	if at.taken {
		return leaves
	}
	if at.taken = true; g.kind == free {
		return append(leaves, l&^1)
	}
	for i, in := range g.in {
		if at.needed>>i&1 != 0 {
			leaves = j.take(in, leaves)
		}
	}
	return leaves
}
