package circuit

import (
	"github.com/vigil-c/vigil/engine/internal/sat"
	"github.com/vigil-c/vigil/engine/internal/work"
)

// Prover asks a SAT solver about a circuit. A gate gets its clauses (Tseitin,
// 1968) only when a query first depends on it, and a tree of ands that nothing
// else uses becomes one wide gate.
type Prover struct {
	*Circuit
	solver  sat.Solver
	encoded []sat.Lit // by gate; 0 until it has clauses
	count   int
	stack   []sat.Lit
	decoded []Lit // by variable of the solver
}

const costOfAssumption = 4

// NewProver returns a prover for a circuit, which other provers may share.
func NewProver(c *Circuit, solver sat.Solver) *Prover {
	p := &Prover{Circuit: c, solver: solver, encoded: []sat.Lit{solver.NewLit()}}
	p.decoded = make([]Lit, p.encoded[0]/2+1)
	solver.Define(p.encoded[0].Not())
	return p
}

// Encoded returns the number of gates that the solver knows.
func (p *Prover) Encoded() int { return p.count }

// Assert adds a clause for good.
func (p *Prover) Assert(clause ...Lit) { p.solver.Add(p.encodeAll(clause)...) }

// Solve reports whether the assumptions can all be true.
func (p *Prover) Solve(meter *work.Meter, assumptions ...Lit) sat.Status {
	encoded := p.encodeAll(assumptions)
	if meter.Spend(costOfAssumption * work.Units(len(assumptions))); meter.Exhausted() {
		return sat.Interrupted
	}
	return p.solver.Solve(meter, encoded...)
}

// Core returns assumptions that suffice for the latest Unsat answer.
func (p *Prover) Core() []Lit {
	var core []Lit
	for _, l := range p.solver.Core() {
		core = append(core, p.decoded[l/2]^Lit(l&1))
	}
	return core
}

// Value reads a literal in the model of the latest Sat answer. A free literal
// that the solver does not know is false.
func (p *Prover) Value(l Lit) bool {
	if known := p.known(l); known != 0 {
		return p.solver.Value(known)
	}
	if p.gates[l/2].kind != free {
		panic("circuit: the value of a gate that no query depends on")
	}
	return l.negated()
}

// Include makes the literals part of every later model.
func (p *Prover) Include(lits ...Lit) { p.encodeAll(lits) }

// Knows reports whether the solver has a variable for a literal.
func (p *Prover) Knows(l Lit) bool { return p.known(l) != 0 }

func (p *Prover) known(l Lit) sat.Lit {
	if int(l/2) >= len(p.encoded) || p.encoded[l/2] == 0 {
		return 0
	}
	return p.encoded[l/2] ^ sat.Lit(l&1)
}

func (p *Prover) encodeAll(lits []Lit) []sat.Lit {
	p.stack = p.stack[:0]
	for _, l := range lits {
		encoded := p.encode(l)
		p.stack = append(p.stack, encoded)
	}
	return p.stack
}

func (p *Prover) encode(l Lit) sat.Lit {
	if known := p.known(l); known != 0 {
		return known
	}
	var out sat.Lit
	switch g := p.gates[l/2]; g.kind {
	case free:
		out = p.solver.NewLit()
	case and:
		out = p.encodeAnd(g)
	default:
		out = p.encodeSmall(g)
	}
	p.encoded = append(p.encoded, make([]sat.Lit, p.Size()-len(p.encoded))...)
	p.encoded[l/2] = out
	p.decoded = append(p.decoded, make([]Lit, int(out/2)+1-len(p.decoded))...)
	p.decoded[out/2] = l &^ 1
	if p.count++; p.count%batch == 0 {
		p.meter.Grow(batch*costOfEncoding, p.Size())
	}
	return out ^ sat.Lit(l&1)
}

func (p *Prover) encodeAnd(g gate) sat.Lit {
	from := len(p.stack)
	p.pushConjuncts(g)
	out := p.solver.NewLit()
	for i := from; i < len(p.stack); i++ {
		p.add(out.Not(), p.stack[i])
		p.stack[i] = p.stack[i].Not()
	}
	p.stack = append(p.stack, out)
	p.solver.Define(p.stack[from:]...)
	p.stack = p.stack[:from]
	return out
}

func (p *Prover) pushConjuncts(g gate) {
	for _, in := range g.in[:2] {
		if inner := p.gates[in/2]; !in.negated() && inner.kind == and && p.fanout[in/2] == 1 && p.known(in) == 0 {
			p.pushConjuncts(inner)
		} else {
			encoded := p.encode(in)
			p.stack = append(p.stack, encoded)
		}
	}
}

func (p *Prover) encodeSmall(g gate) sat.Lit {
	x, y, z := p.encode(g.in[0]), p.encode(g.in[1]), p.encode(g.in[2])
	out := p.solver.NewLit()
	for sign := range sat.Lit(2) {
		switch g.kind {
		case xor:
			p.add(out.Not()^sign, x^sign, y)
			p.add(out^sign, x^sign, y.Not())
		case ite:
			p.add(out.Not()^sign, x.Not(), y^sign)
			p.add(out.Not()^sign, x, z^sign)
			p.add(out.Not()^sign, y^sign, z^sign)
		default:
			p.add(out.Not()^sign, x^sign, y^sign)
			p.add(out.Not()^sign, x^sign, z^sign)
			p.add(out.Not()^sign, y^sign, z^sign)
		}
	}
	return out
}

// add passes a clause through the stack, which spares it an allocation.
func (p *Prover) add(clause ...sat.Lit) {
	from := len(p.stack)
	p.stack = append(p.stack, clause...)
	p.solver.Define(p.stack[from:]...)
	p.stack = p.stack[:from]
}
