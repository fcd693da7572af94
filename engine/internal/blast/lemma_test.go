package blast

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/vigil-c/vigil/engine/internal/circuit"
	"github.com/vigil-c/vigil/engine/internal/work"
	"github.com/vigil-c/vigil/ir"
)

// bench is an operator on free words, whose lemmas are tried on values.
type bench struct {
	Blaster
	Application
}

func newBench(op ir.Op, width int) bench {
	b := Blaster{circuit.New(work.NewMeter(nil))}
	return bench{b, Application{Op: op, X: b.FreeWord(width), Y: b.FreeWord(width), Result: b.FreeWord(width)}}
}

func (b bench) right(pair [2]uint64) [3]uint64 {
	return [3]uint64{pair[0], pair[1], ir.Apply(b.Op, len(b.X), len(b.X), 0, pair[0], pair[1])}
}

// refuted returns operands and a result, of at most 64, of which a lemma is false.
func (b bench) refuted(lemma circuit.Lit, triples ...[3]uint64) ([3]uint64, bool) {
	given := map[circuit.Lit]uint64{}
	for side, w := range []Word{b.X, b.Y, b.Result} {
		for i, l := range w {
			var lanes uint64
			for lane, triple := range triples {
				lanes |= triple[side] >> i & 1 << lane
			}
			given[l] = lanes
		}
	}
	holds := b.Evaluate(given).Of(lemma)
	for lane, triple := range triples {
		if holds>>lane&1 == 0 {
			return triple, true
		}
	}
	return [3]uint64{}, false
}

func (b bench) confirm(t *testing.T, lemma circuit.Lit, pairs [][2]uint64) {
	t.Helper()
	for batch := range slices.Chunk(pairs, 64) {
		var triples [][3]uint64
		for _, pair := range batch {
			triples = append(triples, b.right(pair))
		}
		if triple, ok := b.refuted(lemma, triples...); ok {
			t.Fatalf("a lemma of %v is false of %#x", b.Op, triple)
		}
	}
}

func TestOutlinesHoldOfTheHardware(t *testing.T) {
	for _, width := range []int{32, 64} {
		r := rand.New(rand.NewPCG(4, uint64(width)))
		pairs := allPairs(floatEdges(width))
		for range *operands {
			pairs = append(pairs, randomFloats(r, width))
		}
		for op := ir.OpFAdd; op <= ir.OpFSqrt; op++ {
			b := newBench(op, width)
			b.confirm(t, b.Outline(b.Application), pairs)
		}
	}
}

func TestFencesHoldOfTheHardwareAndKeepOutTheMistake(t *testing.T) {
	for _, width := range []int{32, 64} {
		r, edges, float := rand.New(rand.NewPCG(5, uint64(width))), floatEdges(width), ir.Type{Kind: ir.Float, Width: width}
		near := func(x uint64) uint64 {
			if r.IntN(4) == 0 {
				return edges[r.IntN(len(edges))]
			}
			return float.Unrank((float.Rank(x) + randomInteger(r)>>r.IntN(2)) & ir.Mask(width))
		}
		isNaN := func(x uint64) bool { return ir.Apply(ir.OpFEq, 1, width, 0, x, x) == 0 }
		for _, op := range []ir.Op{ir.OpFAdd, ir.OpFSub, ir.OpFMul, ir.OpFDiv, ir.OpFSqrt} {
			for range *operands / 100 {
				b, centre := newBench(op, width), randomFloats(r, width)
				mistake := b.right([2]uint64{near(centre[0]), near(centre[1])})
				wrong := near(mistake[2])
				if wrong == mistake[2] || isNaN(wrong) || isNaN(mistake[2]) {
					continue
				}
				b.Few = [2]bool{r.IntN(4) == 0, r.IntN(4) == 0}
				fence := b.Fence(b.Application, mistake[0], mistake[1], wrong)
				if _, ok := b.refuted(fence, [3]uint64{mistake[0], mistake[1], wrong}); !ok {
					t.Fatalf("%v of %#x may still be %#x", op, mistake, wrong)
				}
				pairs := make([][2]uint64, 256)
				for i := range pairs {
					pairs[i] = [2]uint64{near(mistake[0]), near(mistake[1])}
				}
				b.confirm(t, fence, pairs)
			}
		}
	}
}

func TestIntegerLemmasHoldOfAllValuesAndKeepOutTheMistake(t *testing.T) {
	const width = 5
	var values []uint64
	for v := range uint64(1) << width {
		values = append(values, v)
	}
	r, pairs := rand.New(rand.NewPCG(6, 0)), allPairs(values)
	for op := ir.OpMul; op <= ir.OpSRem; op++ {
		b := newBench(op, width)
		b.confirm(t, b.Outline(b.Application), pairs)
		for range 150 {
			b := newBench(op, width)
			right := b.right(pairs[r.IntN(len(pairs))])
			wrong := right[2] ^ (1 + r.Uint64N(1<<width-1))
			fence := b.Fence(b.Application, right[0], right[1], wrong)
			if _, ok := b.refuted(fence, [3]uint64{right[0], right[1], wrong}); !ok {
				t.Fatalf("%v of %v may still be %d", op, right, wrong)
			}
			b.confirm(t, fence, pairs)
		}
	}
}
