package symex

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"math"
	"math/rand/v2"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/vigil-c/vigil/ir"
)

// mathOperands returns all pairs of edge values, then random pairs.
func mathOperands(width int) (pairs [][2]uint64) {
	var edges []uint64
	for _, x := range []float64{0, 0.5, 1, 1.5, 2, 2.5, 3, 6, math.Pi / 2, math.Pi, 89, 710, 0x1p23, 0x1p52, 0x1p-126, 0x1p-148, 0x1p-1022, 0x1p-1073, math.Inf(1), math.NaN()} {
		for _, near := range []uint64{math.MaxUint64, 0, 1} {
			edge := ir.FloatValue((ir.FloatBits(x, width)+near)&ir.Mask(width), width)
			edges = append(edges, ir.FloatBits(edge, width), ir.FloatBits(-edge, width))
		}
	}
	for _, x := range edges {
		for _, y := range edges {
			pairs = append(pairs, [2]uint64{x, y})
		}
	}
	r := rand.New(rand.NewPCG(3, uint64(width)))
	draw := func() uint64 {
		return ir.FloatBits([]float64{ir.FloatValue(r.Uint64(), width), float64(r.IntN(65)-32) / 4, math.Ldexp(r.NormFloat64(), r.IntN(12)-4)}[r.IntN(3)], width)
	}
	for range 10_000 {
		pairs = append(pairs, [2]uint64{draw(), draw()})
	}
	return pairs
}

// mathCase is a C expression over the floats x and y and the int n, with its model.
// The macro F gives a function's name for the type T.
type mathCase struct {
	text  string
	build func(u mathUnit, x, y, n ir.Node) ir.Node
}

func mathCases() []mathCase {
	cases := []mathCase{
		{"F(ldexp)(x, n)", func(u mathUnit, x, _, n ir.Node) ir.Node { return u.ldexp(x, n) }},
		{"F(ldexp)(x, n >> 5)", func(u mathUnit, x, _, n ir.Node) ir.Node { return u.ldexp(x, u.Binary(ir.OpAShr, n, u.Const(5, 32))) }},
		{"F(ldexp)(x, n >> 4)", func(u mathUnit, x, _, n ir.Node) ir.Node { return u.ldexp(x, u.Binary(ir.OpAShr, n, u.Const(4, 32))) }},
		{"F(frexp)(x, &n)", func(u mathUnit, x, _, _ ir.Node) ir.Node { significand, _ := u.frexp(x); return significand }},
		{"(F(frexp)(x, &n), n)", func(u mathUnit, x, _, _ ir.Node) ir.Node {
			_, exponent := u.frexp(x)
			return u.Convert(ir.OpFFromSigned, exponent, u.width)
		}},
		{"F(modf)(x, &y)", func(u mathUnit, x, _, _ ir.Node) ir.Node { fraction, _ := u.modf(x); return fraction }},
	}
	for name, build := range exactPairs {
		cases = append(cases, mathCase{"F(" + name + ")(x, y)", func(u mathUnit, x, y, _ ir.Node) ir.Node { return build(u, x, y) }})
	}
	for _, f := range ir.Functions() {
		if exactPairs[f.String()] != nil {
			continue
		}
		text := fmt.Sprintf("F(%s)(%s)", f, strings.Join([]string{"x", "y"}[:f.Arity()], ", "))
		cases = append(cases, mathCase{text, func(u mathUnit, x, y, _ ir.Node) ir.Node { return u.inexact(f, x, y) }})
	}
	return cases
}

const mathDriver = `#include <math.h>
#include <stdio.h>
#include <string.h>
%s
static void put(T value) { long long bits = 0; memcpy(&bits, &value, sizeof value); fwrite(&bits, 8, 1, stdout); }
#define CASE(e) { T x, y; int n = (short)(in[1] * 40503 >> 7) >> 4; memcpy(&x, in, sizeof x); memcpy(&y, in + 1, sizeof y); put(e); }
int main(void) {
  unsigned long long in[2];
  while (fread(in, 8, 2, stdin) == 2) { %s }
}
`

// hostResults returns what the host's library gives for each pair and, within that, each case.
func hostResults(t *testing.T, width int, cases []mathCase, pairs [][2]uint64) []uint64 {
	if _, err := exec.LookPath("gcc"); err != nil {
		t.Skip("gcc is not installed")
	}
	head, body := map[int]string{32: "#define T float\n#define F(name) name##f", 64: "#define T double\n#define F(name) name"}[width], ""
	for _, c := range cases {
		body += "CASE(" + c.text + ")\n"
	}
	program := filepath.Join(t.TempDir(), "driver")
	compile := exec.CommandContext(t.Context(), "gcc", "-fno-builtin", "-o", program, "-xc", "-", "-lm")
	compile.Stdin = strings.NewReader(fmt.Sprintf(mathDriver, head, body))
	if output, err := compile.CombinedOutput(); err != nil {
		t.Fatalf("gcc: %v\n%s", err, output)
	}
	input, _ := binary.Append(nil, binary.LittleEndian, pairs)
	run := exec.CommandContext(t.Context(), program)
	run.Stdin = bytes.NewReader(input)
	output, err := run.Output()
	results := make([]uint64, len(pairs)*len(cases))
	if _, short := binary.Decode(output, binary.LittleEndian, results); err != nil || short != nil {
		t.Fatal(err, short)
	}
	return results
}

// An exact function must give what the host gives. An inexact one, told the host's
// result, must leave it alone; told anything else, it must be NaN just where that is.
func TestMathematicsAgreesWithTheHostLibrary(t *testing.T) {
	for _, width := range []int{32, 64} {
		cases, pairs, float := mathCases(), mathOperands(width), ir.Type{Kind: ir.Float, Width: width}
		results := hostResults(t, width, cases, pairs)
		for i, c := range cases {
			u := mathUnit{ir.NewBuilder(), width}
			x, y, n := u.Input(ir.Var{Type: float}), u.Input(ir.Var{Type: float}), u.Input(ir.Var{Type: ir.Type{Kind: ir.Signed, Width: 12}})
			out := c.build(u, x, y, u.Resize(n, 32, true))
			simulator := ir.NewSimulator(u.System(), out)
			for k, pair := range pairs {
				told := func(bits uint64) float64 {
					simulator.Library = func(ir.Function, int, uint64, uint64) (uint64, bool) { return bits, true }
					simulator.Step([]uint64{pair[0], pair[1], pair[1] * 40503 >> 11 & ir.Mask(12)})
					return ir.FloatValue(simulator.Value(out), width)
				}
				host := results[k*len(cases)+i]
				want, got := ir.FloatValue(host, width), told(host)
				if ir.FloatBits(got, width) != ir.FloatBits(want, width) || math.IsNaN(told(pairs[len(pairs)-1-k][1])) != math.IsNaN(want) {
					t.Errorf("%s of %s, %s: got %v, want %v", c.text, float.Format(pair[0]), float.Format(pair[1]), got, want)
					break
				}
			}
		}
	}
}
