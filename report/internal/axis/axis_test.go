package axis

import (
	"flag"
	"math"
	"testing"

	"pgregory.net/rapid"
)

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1") // the command line may still choose another
	m.Run()
}

func TestOnlyLongWaitsFold(t *testing.T) {
	for _, piece := range New(65_000, []int{3, 10, 64_990}, 800) {
		if piece.Folded != (piece.From == 10) {
			t.Errorf("%+v", piece)
		}
	}
}

func TestLayout(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		steps := rapid.IntRange(1, 100_000).Draw(t, "steps")
		a := New(steps, rapid.SliceOfN(rapid.IntRange(-1, steps+1), 0, 200).Draw(t, "events"), 600)
		step := a.X(steps) - a.X(steps-1)
		end, x := 0, 0.0
		for _, p := range a {
			toScale := step * float64(p.To-p.From)
			if p.From != end || p.X != x || a.X(p.From) != x || p.Width <= 0 {
				t.Fatalf("%+v does not follow step %d at %g", p, end, x)
			}
			if p.Folded && p.Width > toScale+1e-6 || !p.Folded && math.Abs(p.Width-toScale) > 1e-6 {
				t.Fatalf("%+v, where a step is %g wide", p, step)
			}
			end, x = p.To, x+p.Width
		}
		if end != steps || x > 600.001 || step < goodStep-1e-6 {
			t.Fatalf("ends at step %d and %g, with steps %g wide", end, x, step)
		}
	})
}
