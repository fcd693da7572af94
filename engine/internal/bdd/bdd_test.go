package bdd

import (
	"math/rand/v2"
	"testing"

	"github.com/vigil-c/vigil/engine/internal/work"
)

// A truth table has a bit for each assignment of six variables.
const vars = 6

func column(v Var) (truth uint64) {
	for row := range 1 << vars {
		truth |= uint64(row>>v&1) << row
	}
	return truth
}

func (t *Table) truth(f Ref) uint64 {
	if f <= True {
		return -uint64(f)
	}
	low, high := t.Branches(f, t.Top(f))
	return t.truth(low)&^column(t.Top(f)) | t.truth(high)&column(t.Top(f))
}

func exists(truth uint64, v Var) uint64 {
	low := (truth | truth>>(1<<v)) &^ column(v)
	return low | low<<(1<<v)
}

func TestOperationsAgreeWithTruthTablesAndAreCanonical(t *testing.T) {
	r, table := rand.New(rand.NewPCG(1, 1)), New(work.NewMeter(nil), 1<<20)
	var pool [24]Ref
	var truths [len(pool)]uint64
	var roots []*Ref
	for i := range pool {
		roots = append(roots, &pool[i])
	}
	for round := range 30_000 {
		i, j, v, w := r.IntN(len(pool)), r.IntN(len(pool)), Var(r.IntN(vars)), Var(r.IntN(vars))
		f, want := table.Node(v, False, True), column(v)
		switch r.IntN(6) {
		case 0:
			f, want = table.And(pool[i], pool[j].Not()), truths[i]&^truths[j]
		case 1:
			f, want = table.Or(pool[i], pool[j]), truths[i]|truths[j]
		case 2, 3:
			f, want = table.Xor(pool[i], pool[j]), truths[i]^truths[j]
		case 4:
			f, want = table.AndExists(pool[i], pool[j], table.Quantifier(v, w)), exists(exists(truths[i]&truths[j], v), w)
		}
		shifted := table.Shift(f, 3)
		if table.truth(f) != want || table.Shift(shifted, -3) != f || f > True && table.Top(shifted) != table.Top(f)+3 {
			t.Fatalf("round %d: %#x, want %#x", round, table.truth(f), want)
		}
		for k, g := range pool {
			if (g == f) != (truths[k] == want) {
				t.Fatalf("round %d: %#x and %#x are %d and %d", round, want, truths[k], f, g)
			}
		}
		if values, row := make([]bool, vars), 0; f != False {
			table.Pick(f, values)
			for v, value := range values {
				if value {
					row |= 1 << v
				}
			}
			if want>>row&1 == 0 {
				t.Fatalf("round %d: %v does not satisfy %#x", round, values, want)
			}
		}
		at := r.IntN(len(pool))
		if pool[at], truths[at] = f, want; round%500 == 0 {
			table.Collect(roots...)
		}
	}
}

func TestAFullTableSaysSo(t *testing.T) {
	defer func() {
		if r := recover(); r != (Full{}) {
			t.Errorf("recovered %v", r)
		}
	}()
	table, equal := New(work.NewMeter(nil), 1000), True
	for v := range Var(12) { // two words side by side, which is the worst order
		equal = table.And(equal, table.Xor(table.Node(v, False, True), table.Node(v+12, True, False)))
	}
}
