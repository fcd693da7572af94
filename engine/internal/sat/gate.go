package sat

import "slices"

// Op is the function of a gate.
type Op uint8

// The functions.
const (
	And      Op = iota // of any number of inputs
	Xor                // of two
	Ite                // the second if the first is true, else the third
	Majority           // of three
	free               // not a gate: a variable that nothing defines
	guard              // implies the disjunction of its inputs
)

// encoder makes the clauses that define a gate (Tseitin, 1968).
type encoder struct{ clause []Lit }

// encode passes each clause to add, with the output first. add may reorder it.
func (e *encoder) encode(op Op, out Lit, in []Lit, add func([]Lit)) {
	emit := func(lits ...Lit) {
		e.clause = append(e.clause[:0], lits...)
		add(e.clause)
	}
	switch op {
	case And:
		for _, l := range in {
			emit(out.Not(), l)
		}
		e.clause = append(e.clause[:0], out)
		for _, l := range in {
			e.clause = append(e.clause, l.Not())
		}
		add(e.clause)
	case guard:
		e.clause = append(append(e.clause[:0], out.Not()), in...)
		add(e.clause)
	case Xor:
		for sign := range Lit(2) {
			emit(out.Not()^sign, in[0]^sign, in[1])
			emit(out^sign, in[0]^sign, in[1].Not())
		}
	case Ite:
		for sign := range Lit(2) {
			emit(out.Not()^sign, in[0].Not(), in[1]^sign)
			emit(out.Not()^sign, in[0], in[2]^sign)
			emit(out.Not()^sign, in[1]^sign, in[2]^sign) // redundant, but it propagates
		}
	case Majority:
		for sign := range Lit(2) {
			emit(out.Not()^sign, in[0]^sign, in[1]^sign)
			emit(out.Not()^sign, in[0]^sign, in[2]^sign)
			emit(out.Not()^sign, in[1]^sign, in[2]^sign)
		}
	}
}

// apply returns the output of a gate. That of a guard may always be false.
func (op Op) apply(in []Lit, value func(Lit) bool) bool {
	switch op {
	case And:
		return !slices.ContainsFunc(in, func(l Lit) bool { return !value(l) })
	case Xor:
		return value(in[0]) != value(in[1])
	case Ite:
		if value(in[0]) {
			return value(in[1])
		}
		return value(in[2])
	case Majority:
		if first := value(in[0]); first == value(in[1]) {
			return first
		}
		return value(in[2])
	default:
		return false
	}
}
