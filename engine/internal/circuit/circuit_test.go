package circuit

import (
	"math/rand/v2"
	"testing"

	"github.com/vigil-c/vigil/engine/internal/work"
)

func TestRewrittenGatesKeepTheirTruthTables(t *testing.T) {
	for seed := range uint64(5000) {
		r, c := rand.New(rand.NewPCG(seed, 1)), New(work.NewMeter(nil))
		lits, tables, given := []Lit{False}, []uint64{0}, map[Lit]uint64{}
		for range 4 {
			l := c.Free()
			given[l] = r.Uint64()
			lits, tables = append(lits, l), append(tables, given[l])
		}
		pick := func() (Lit, uint64) {
			i, sign := r.IntN(len(lits)), r.Uint64N(2)
			return lits[i] ^ Lit(sign), tables[i] ^ -sign
		}
		for range 20 {
			x, p := pick()
			y, q := pick()
			z, s := pick()
			i := min(r.IntN(6), 3)
			lits = append(lits, []Lit{c.And(x, y), c.Xor(x, y), c.Majority(x, y, z), c.Ite(x, y, z)}[i])
			tables = append(tables, []uint64{p & q, p ^ q, p&q | p&s | q&s, p&q | ^p&s}[i])
		}
		values := c.Evaluate(given)
		for i, l := range lits {
			if values.Of(l) != tables[i] {
				t.Fatalf("seed %d: gate %d has another function", seed, i)
			}
		}
	}
}

func TestEqualGatesAreMadeOnce(t *testing.T) {
	c := New(work.NewMeter(nil))
	frees := make([]Lit, 10_000)
	for i := range frees {
		frees[i] = c.Free()
	}
	for range 2 {
		for _, l := range frees[1:] {
			c.And(frees[0], l)
			c.Xor(l^1, frees[len(frees)-1])
		}
	}
	if got, want := c.Size(), 3*len(frees)-2; got != want {
		t.Errorf("%d gates, want %d", got, want)
	}
}
