package sat

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/vigil-c/vigil/engine/internal/work"
)

func eachSolver(t *testing.T, test func(*testing.T, func() Solver)) {
	t.Run("cdcl", func(t *testing.T) { test(t, NewCDCL) })
	t.Run("gini", func(t *testing.T) { test(t, NewGini) })
}

func unlimited() *work.Meter { return work.NewMeter(nil) }

func newLits(s Solver, n int) []Lit {
	lits := make([]Lit, n)
	for i := range lits {
		lits[i] = s.NewLit()
	}
	return lits
}

func randomLits(r *rand.Rand, vars []Lit, n int) []Lit {
	lits := make([]Lit, n)
	for i := range lits {
		lits[i] = vars[r.IntN(len(vars))] ^ Lit(r.IntN(2))
	}
	return lits
}

func enumerate(vars []Lit, clauses [][]Lit, assumptions []Lit) bool {
	for model := range 1 << len(vars) {
		value := func(l Lit) bool { return model>>((l-vars[0])/2)&1 != int(l&1) }
		if satisfies(value, clauses, assumptions) {
			return true
		}
	}
	return false
}

func satisfies(value func(Lit) bool, clauses [][]Lit, assumptions []Lit) bool {
	return !slices.ContainsFunc(assumptions, func(l Lit) bool { return !value(l) }) &&
		!slices.ContainsFunc(clauses, func(c []Lit) bool { return !slices.ContainsFunc(c, value) })
}

func TestIncrementalSessionsAgreeWithEnumeration(t *testing.T) {
	eachSolver(t, func(t *testing.T, newSolver func() Solver) {
		for seed := range uint64(1500) {
			r, s := rand.New(rand.NewPCG(seed, 0)), newSolver()
			vars := newLits(s, 2+r.IntN(7))
			var clauses [][]Lit
			var assumptions []Lit
			for range 14 {
				for range r.IntN(5) {
					clauses = append(clauses, randomLits(r, vars, 1+min(r.IntN(8), 3)))
					s.Add(clauses[len(clauses)-1]...)
				}
				assumptions = append(assumptions[:r.IntN(len(assumptions)+1)], randomLits(r, vars, r.IntN(3))...)
				if s.Solve(unlimited(), assumptions...) == Sat {
					if !satisfies(s.Value, clauses, assumptions) {
						t.Fatalf("seed %d: the model is none", seed)
					}
					continue
				}
				foreign := slices.ContainsFunc(s.Core(), func(l Lit) bool { return !slices.Contains(assumptions, l) })
				if foreign || enumerate(vars, clauses, s.Core()) {
					t.Fatalf("seed %d: %v is no core of %v", seed, s.Core(), assumptions)
				}
			}
		}
	})
}

// These formulas are hard enough for restarts and reductions, and the small
// budget interrupts every one many times.
func TestInterruptedCDCLAgreesWithGini(t *testing.T) {
	answers := map[Status]int{}
	for seed := range uint64(12) {
		r, ours, theirs := rand.New(rand.NewPCG(seed, 1)), NewCDCL(), NewGini()
		vars, their := newLits(ours, 170), newLits(theirs, 170)
		var clauses [][]Lit
		for range 735 {
			c := randomLits(r, vars, 3)
			clauses = append(clauses, c)
			ours.Add(c...)
			shift := their[0] - vars[0]
			theirs.Add(c[0]+shift, c[1]+shift, c[2]+shift)
		}
		got := Interrupted
		for got == Interrupted {
			meter := unlimited()
			meter.Limit(work.Millisecond)
			got = ours.Solve(meter)
		}
		if want := theirs.Solve(unlimited()); got != want || got == Sat && !satisfies(ours.Value, clauses, nil) {
			t.Fatalf("seed %d: got %v, want %v and a model", seed, got, want)
		}
		answers[got]++
	}
	if answers[Sat] == 0 || answers[Unsat] == 0 {
		t.Errorf("one-sided sample: %v", answers)
	}
}

func TestSolvingAgainAfterARefutation(t *testing.T) {
	eachSolver(t, func(t *testing.T, newSolver func() Solver) {
		s := newSolver()
		a, b := s.NewLit(), s.NewLit()
		s.Add(a.Not(), b.Not())
		s.Add(a)
		s.Add(b)
		for range 3 {
			if got := s.Solve(unlimited()); got != Unsat {
				t.Fatalf("got %v", got)
			}
		}
	})
}
