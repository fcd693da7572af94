package sat

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/vigil-c/vigil/engine/internal/sat/drup"
	"github.com/vigil-c/vigil/engine/internal/work"
)

// session grows a random circuit in a solver, and asks about it on the way.
type session struct {
	*rand.Rand
	solver   *cdcl
	checker  drup.Checker[Lit]
	lits     []Lit
	clauses  [][]Lit // all that the solver was given
	asserted [][]Lit
	gates    []func() bool // whether each is right in the model
	assumed  []Lit
}

func newSession(seed uint64) *session {
	s := &session{Rand: rand.New(rand.NewPCG(seed, 2))}
	s.solver = NewProving(s).(*cdcl)
	s.lits = newLits(s.solver, 3+s.IntN(30))
	return s
}

func (s *session) Given(clause []Lit) {
	s.clauses = append(s.clauses, slices.Clone(clause))
	s.checker.Given(clause)
}

func (s *session) Derived(clause []Lit, via ...int32) { s.checker.Derived(clause, via...) }

func (s *session) addGate() {
	op := Op(s.IntN(4))
	in := randomLits(s.Rand, s.lits, [...]int{And: s.IntN(6), Xor: 2, Ite: 3, Majority: 3}[op])
	out, value := s.solver.Gate(op, in...), s.solver.Value
	s.lits = append(s.lits, out)
	s.gates = append(s.gates, func() bool {
		got := value(out)
		trues := len(slices.DeleteFunc(slices.Clone(in), func(l Lit) bool { return !value(l) }))
		if op == Ite {
			return got == (value(in[0]) && value(in[1]) || !value(in[0]) && value(in[2]))
		}
		return got == [...]bool{And: trues == len(in), Xor: trues == 1, Majority: trues >= 2}[op]
	})
}

// ask returns the next answer, once it has checked its model or its proof.
func (s *session) ask(t *testing.T) Status {
	t.Helper()
	for range s.IntN(3) * s.IntN(12) {
		s.addGate()
	}
	if s.IntN(4) == 0 {
		s.asserted = append(s.asserted, randomLits(s.Rand, s.lits, 1+min(s.IntN(12), 4)))
		s.solver.Add(s.asserted[len(s.asserted)-1]...)
	}
	s.assumed = slices.DeleteFunc(s.assumed[:s.IntN(len(s.assumed)+1)], func(l Lit) bool { return s.solver.vars[l/2].op == guard })
	s.assumed = append(s.assumed, randomLits(s.Rand, s.lits, s.IntN(6))...)
	required := slices.Clone(s.asserted)
	if s.IntN(3) == 0 {
		required = append(required, randomLits(s.Rand, s.lits, s.IntN(6)))
		s.assumed = append(s.assumed, s.solver.Guard(required[len(required)-1]...))
	}
	status := Interrupted
	for status == Interrupted {
		switch s.IntN(10) { // what long sessions alone would come to
		case 0:
			s.solver.sinceSweep = work.Second
		case 1:
			s.solver.reduceAt = s.solver.conflicts + s.Int64N(3)
		}
		meter := unlimited()
		meter.Limit(work.Units(s.IntN(20)) * work.Microsecond)
		status = s.solver.Solve(meter, s.assumed...)
	}
	var denial []Lit
	for _, l := range s.solver.Core() {
		if denial = append(denial, l.Not()); !slices.Contains(s.assumed, l) {
			t.Fatalf("%d is in the core and was not assumed", l)
		}
	}
	switch {
	case s.checker.Err() != nil:
		t.Fatal(s.checker.Err())
	case status == Unsat && !s.checker.Implies(denial):
		t.Fatal("the proof does not show the core")
	case status == Sat && (!satisfies(s.solver.Value, required, s.assumed) || slices.ContainsFunc(s.gates, func(right func() bool) bool { return !right() })):
		t.Fatal("the model is none")
	}
	return status
}

func TestCircuitSessionsHaveModelsAndProofs(t *testing.T) {
	answers := map[Status]int{}
	for seed := range uint64(400) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			s := newSession(seed)
			for range 60 {
				answers[s.ask(t)]++
			}
		})
	}
	if answers[Sat] < 1000 || answers[Unsat] < 1000 {
		t.Errorf("one-sided sample: %v", answers)
	}
}

// problem returns the latest query as plain clauses.
func (s *session) problem() [][]Lit {
	clauses := slices.Clone(s.clauses)
	for _, l := range s.assumed {
		clauses = append(clauses, []Lit{l})
	}
	return clauses
}

func agree(t *testing.T, sessions uint64, other func(vars int, clauses [][]Lit) Status) {
	t.Helper()
	for seed := range sessions {
		s := newSession(seed)
		for i := range 40 {
			if got := s.ask(t); i%8 == 7 && got != other(len(s.solver.vars)-1, s.problem()) {
				t.Fatalf("seed %d, query %d: only our solver says %v", seed, i, got)
			}
		}
	}
}

func TestCircuitSessionsAgreeWithGini(t *testing.T) {
	agree(t, 40, func(vars int, clauses [][]Lit) Status {
		g := NewGini()
		lits := newLits(g, vars)
		for _, clause := range clauses {
			var theirs []Lit
			for _, l := range clause {
				theirs = append(theirs, lits[l/2-1]^l&1)
			}
			g.Add(theirs...)
		}
		return g.Solve(unlimited())
	})
}

func TestCircuitSessionsAgreeWithCaDiCaL(t *testing.T) {
	if _, err := exec.LookPath("cadical"); err != nil {
		t.Skip("cadical is not installed")
	}
	agree(t, 15, func(vars int, clauses [][]Lit) Status {
		dimacs := fmt.Appendf(nil, "p cnf %d %d\n", vars, len(clauses))
		for _, clause := range clauses {
			for _, l := range clause {
				dimacs = fmt.Append(dimacs, l/2*(1-2*(l&1)), " ")
			}
			dimacs = append(dimacs, "0\n"...)
		}
		cadical := exec.CommandContext(t.Context(), "cadical", "-q", "-n")
		cadical.Stdin = strings.NewReader(string(dimacs))
		out, err := cadical.Output()
		if exit := new(exec.ExitError); !errors.As(err, &exit) {
			t.Fatalf("cadical: %v", err)
		}
		return map[string]Status{"s SATISFIABLE\n": Sat, "s UNSATISFIABLE\n": Unsat}[string(out)]
	})
}
