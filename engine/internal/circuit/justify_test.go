package circuit

import (
	"math/rand/v2"
	"testing"

	"github.com/vigil-c/vigil/engine/internal/work"
)

func TestJustifiedLeavesFixTheRoots(t *testing.T) {
	spared := 0
	for seed := range uint64(2000) {
		r, c := rand.New(rand.NewPCG(seed, 0)), New(work.NewMeter(nil))
		lits := []Lit{c.Free(), c.Free(), c.Free(), c.Free(), c.Free(), c.Free()}
		frees, j := lits, c.NewJustifier()
		pick := func() Lit { return lits[r.IntN(len(lits))].NotIf(r.IntN(2) == 0) }
		for range 4 {
			for range 6 {
				x, y, z := pick(), pick(), pick()
				lits = append(lits, []Lit{c.And(x, y), c.Xor(x, y), c.Ite(x, y, z), c.Majority(x, y, z)}[r.IntN(4)])
			}
			roots, lanes := []Lit{pick(), lits[len(lits)-1]}, map[Lit]uint64{}
			for _, l := range frees {
				lanes[l] = r.Uint64()
			}
			// Lane 0 is the assignment to justify, and the others vary what is left open.
			leaves := j.Justify(roots, func(l Lit) (bool, int32) { return lanes[l]&1 != 0, r.Int32N(4) })
			for _, l := range leaves {
				lanes[l] = -(lanes[l] & 1)
			}
			spared += len(frees) - len(leaves)
			for _, l := range roots {
				if got := c.Evaluate(lanes).Of(l); got != -(got & 1) {
					t.Fatalf("seed %d: %v do not fix %d", seed, leaves, l)
				}
			}
		}
	}
	if spared == 0 {
		t.Error("every literal is always needed")
	}
}
