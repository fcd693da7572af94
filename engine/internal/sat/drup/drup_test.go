package drup

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/vigil-c/vigil/engine/internal/sat"
	"github.com/vigil-c/vigil/engine/internal/work"
)

type recording struct{ given, derived [][]sat.Lit }

func (r *recording) Given(c []sat.Lit)               { r.given = append(r.given, slices.Clone(c)) }
func (r *recording) Derived(c []sat.Lit, _ ...int32) { r.derived = append(r.derived, slices.Clone(c)) }

func (r *recording) refutes() bool {
	var c Checker[sat.Lit]
	for _, clause := range r.given {
		c.Given(clause)
	}
	for _, clause := range r.derived {
		c.Derived(clause)
	}
	return c.Implies(nil)
}

func randomClauses(r *rand.Rand, vars, count int) (clauses [][]sat.Lit) {
	for range count {
		clause := make([]sat.Lit, 3)
		for i := range clause {
			clause[i] = sat.Lit(2 + r.IntN(2*vars))
		}
		clauses = append(clauses, clause)
	}
	return clauses
}

func solve(vars int, clauses [][]sat.Lit) (sat.Status, *recording) {
	proof := &recording{}
	s := sat.NewProving(proof)
	for range vars {
		s.NewLit()
	}
	for _, c := range clauses {
		s.Add(c...)
	}
	return s.Solve(work.NewMeter(nil)), proof
}

func TestProofsPassAndCorruptedOnesDoNot(t *testing.T) {
	const vars = 90
	refutations := 0
	for seed := range uint64(60) {
		r := rand.New(rand.NewPCG(seed, 0))
		clauses := randomClauses(r, vars, 400)
		status, proof := solve(vars, clauses)
		if proof.refutes() != (status == sat.Unsat) {
			t.Fatalf("seed %d: the checker disagrees with the answer %v", seed, status)
		} else if status == sat.Sat {
			continue
		}
		refutations++
		weaker := clauses
		for ; status == sat.Unsat; status, _ = solve(vars, weaker) {
			weaker = weaker[:len(weaker)-3]
		}
		for name, corrupted := range map[string]recording{
			"of a satisfiable part":  {weaker, proof.derived},
			"that breaks off":        {clauses, proof.derived[:len(proof.derived)/4]},
			"with an unfounded unit": {clauses, append([][]sat.Lit{{2*vars + 2}}, proof.derived...)},
			"with a bad literal":     {clauses, append([][]sat.Lit{{-4}}, proof.derived...)},
		} {
			if corrupted.refutes() {
				t.Fatalf("seed %d: a proof %s passes", seed, name)
			}
		}
	}
	if refutations < 20 {
		t.Errorf("only %d refutations", refutations)
	}
}

func TestAcceptedClausesHoldInEveryModel(t *testing.T) {
	const vars = 7
	verdicts := map[bool]int{}
	for seed := range uint64(300) {
		r := rand.New(rand.NewPCG(seed, 1))
		given := randomClauses(r, vars, 22)
		var c Checker[sat.Lit]
		for _, clause := range given {
			c.Given(clause)
		}
		for _, claim := range randomClauses(r, vars, 30) {
			claim = claim[r.IntN(3):]
			accepted := c.Implies(claim)
			if verdicts[accepted]++; !accepted {
				continue
			}
			c.Derived(claim)
			for model := range 1 << vars {
				broken := func(clause []sat.Lit) bool {
					return !slices.ContainsFunc(clause, func(l sat.Lit) bool { return model>>(l/2-1)&1 != int(l&1) })
				}
				if broken(claim) && !slices.ContainsFunc(given, broken) {
					t.Fatalf("seed %d: %v does not follow", seed, claim)
				}
			}
		}
	}
	if verdicts[true] == 0 || verdicts[false] == 0 {
		t.Errorf("one-sided sample: %v", verdicts)
	}
}
