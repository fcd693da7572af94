package circuit

import (
	"github.com/vigil-c/vigil/engine/internal/sat"
	"github.com/vigil-c/vigil/engine/internal/work"
)

// Prover asks a SAT solver about a circuit. A gate goes to the solver only when a
// query first depends on it, and a tree of ands that nothing else uses
// becomes one wide gate.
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
	p := &Prover{Circuit: c, solver: solver, encoded: []sat.Lit{solver.Gate(sat.And).Not()}}
	p.decoded = append(make([]Lit, p.encoded[0]/2), True)
	return p
}

// Encoded returns the number of gates that the solver knows.
func (p *Prover) Encoded() int { return p.count }

// Assert adds a clause for good.
func (p *Prover) Assert(clause ...Lit) { p.solver.Add(p.encodeAll(clause)...) }

// Guard returns a new literal that implies a clause. It serves only to be assumed,
// and only until the next guard is made.
func (p *Prover) Guard(clause ...Lit) Lit {
	l := p.Free()
	p.bind(l, p.solver.Guard(p.encodeAll(clause)...))
	return l
}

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
	if g := p.gates[l/2]; g.kind == free {
		out = p.solver.NewLit()
	} else {
		from := len(p.stack)
		p.pushInputs(g)
		out = p.solver.Gate(ops[g.kind], p.stack[from:]...)
		p.stack = p.stack[:from]
	}
	p.bind(l&^1, out)
	return out ^ sat.Lit(l&1)
}

var ops = [...]sat.Op{and: sat.And, xor: sat.Xor, ite: sat.Ite, majority: sat.Majority}

func (p *Prover) bind(l Lit, to sat.Lit) {
	p.encoded = extend(p.encoded, int(l/2))
	p.decoded = extend(p.decoded, int(to/2))
	p.encoded[l/2], p.decoded[to/2] = to, l
	if p.count++; p.count%batch == 0 {
		p.meter.Grow(batch*costOfEncoding, p.Size())
	}
}

// extend pads a slice with zeros, so that it has an index.
func extend[T any](s []T, index int) []T {
	if index < len(s) {
		return s
	}
	return append(s, make([]T, index+index/2+1-len(s))...)
}

func (p *Prover) pushInputs(g gate) {
	for _, in := range g.inputs() {
		if inner := p.gates[in/2]; g.kind == and && inner.kind == and && !in.negated() && inner.fanout == 1 && p.known(in) == 0 {
			p.pushInputs(inner)
		} else {
			encoded := p.encode(in)
			p.stack = append(p.stack, encoded)
		}
	}
}
