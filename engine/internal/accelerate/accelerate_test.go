package accelerate_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/vigil-c/vigil/engine/internal/accelerate"
	"github.com/vigil-c/vigil/engine/internal/arbitrary"
	"github.com/vigil-c/vigil/engine/internal/model"
	"github.com/vigil-c/vigil/ir"
)

// TestALeapIsItsSteps compares the state after each allowed leap with that after
// as many plain steps. Only operators that are not linear may mislead.
func TestALeapIsItsSteps(t *testing.T) {
	leaps := 0
	for seed := range uint64(10_000) {
		sys, r := arbitrary.System(seed), rand.New(rand.NewPCG(seed, 0))
		slice := model.NewSlice(sys, false, 0)
		leaping := accelerate.Slice(slice, []int{0}, 4)
		if leaping == nil {
			continue
		}
		linear := !slices.ContainsFunc(sys.Cone(sys.Goals[0].Cond), func(n ir.Node) bool {
			return slices.Contains([]ir.Op{ir.OpMul, ir.OpUDiv, ir.OpSDiv}, sys.Op(n)) || sys.Op(n) == ir.OpExtract && sys.Imm(n) > 0
		})
		fast, plain := leaping.NewLeaper([]int{0}), slice.NewLeaper([]int{0})
		draw := model.NewDrawer(sys, model.FindLandmarks(sys), seed)
		plain.Reset(draw.Params())
		inputs, among := model.Quiet(sys.Inputs), []int{}
		for i := range inputs {
			among = append(among, i)
		}
		for range 100 {
			draw.Mutate(inputs, among)
			skipped := r.Uint64N(6) & ir.Mask(leaping.Sys.Inputs[len(inputs)].Type.Width)
			if fast.Restore(plain.Save()); !fast.Step(append(slices.Clone(inputs), skipped)) {
				continue
			}
			for range skipped + 1 {
				plain.Step(inputs)
			}
			want, got := plain.Save(), fast.Save()
			differs := slices.ContainsFunc(slice.Regs, func(reg model.Reg) bool { return want[reg] != got[reg] })
			if differs && (skipped == 0 || linear) {
				t.Fatalf("seed %d: %d steps with %v give %v, not %v\n%s", seed, skipped+1, inputs, got, want, sys)
			} else if linear && skipped > 1 {
				leaps++
			}
		}
	}
	if leaps < 200 {
		t.Errorf("only %d long leaps were tried", leaps)
	}
}
