package exchange

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/vigil-c/vigil/engine/internal/arbitrary"
	"github.com/vigil-c/vigil/ir"
)

// withLibrary has a goal that only a made-up sine reaches, and one that none does.
func withLibrary() *ir.System {
	b := ir.NewBuilder()
	x := b.Input(ir.Var{Name: "x", Type: ir.Type{Kind: ir.Float, Width: 32}})
	sine := b.Make(ir.OpFLibrary, 32, uint64(ir.Sin), x, x)
	large := b.Eq(sine, b.Const(ir.FloatBits(2, 32), 32))
	b.AddGoal(ir.Goal{Cond: large})
	b.AddGoal(ir.Goal{Cond: b.And(large, b.Extract(sine, 31, 1))})
	return b.System()
}

func TestBTOR2HasAnInputForACallOfTheLibrary(t *testing.T) {
	if inputs := roundTrip(t, withLibrary(), 0).Inputs; len(inputs) != 2 {
		t.Errorf("got %v", inputs)
	}
}

func TestABCAgreesWithEnumeration(t *testing.T) {
	abc, err := exec.LookPath("berkeley-abc")
	if err != nil {
		t.Skip(err)
	}
	dir := t.TempDir()
	var script strings.Builder
	var want []bool
	for seed := range uint64(61) {
		sys, shortest := withLibrary(), []int{1, 0}
		if seed > 0 {
			sys = arbitrary.System(seed)
			shortest = arbitrary.Shortest(sys)
		}
		for g, steps := range shortest {
			var file bytes.Buffer
			path := filepath.Join(dir, fmt.Sprintf("%d-%d.aig", seed, g))
			if err := WriteAIGER(&file, sys, []int{g}); err != nil || os.WriteFile(path, file.Bytes(), 0o666) != nil {
				t.Fatal(err)
			}
			fmt.Fprintf(&script, "read %s; pdr; ", filepath.Base(path))
			want = append(want, steps > 0)
		}
	}
	cmd := exec.Command(abc, "-c", script.String())
	cmd.Dir = dir
	out, err := cmd.Output()
	var got []bool
	for line := range strings.Lines(string(out)) {
		if reached := strings.Contains(line, "was asserted"); reached || strings.Contains(line, "Property proved") {
			got = append(got, reached)
		}
	}
	if err != nil || !slices.Equal(got, want) {
		t.Errorf("ABC says %v, want %v (%v)\n%s", got, want, err, out)
	}
}

// readBTOR2 reads the operators that the writer uses, by the format's definition.
func readBTOR2(text string) *ir.System {
	b := ir.NewBuilder()
	nodes, widths, inits := map[int]ir.Node{}, map[int]int{}, map[int]ir.Node{}
	binary := map[string]ir.Op{
		"and": ir.OpAnd, "or": ir.OpOr, "xor": ir.OpXor, "add": ir.OpAdd, "sub": ir.OpSub, "mul": ir.OpMul, "udiv": ir.OpUDiv, "urem": ir.OpURem,
		"sdiv": ir.OpSDiv, "srem": ir.OpSRem, "sll": ir.OpShl, "srl": ir.OpLShr, "sra": ir.OpAShr, "eq": ir.OpEq, "ult": ir.OpULt, "slt": ir.OpSLt,
	}
	for line := range strings.Lines(text) {
		f := strings.Fields(line)
		number := func(i int) int { n, _ := strconv.Atoi(f[i]); return n }
		arg := func(i int) ir.Node {
			if number(i) < 0 {
				return b.Not(nodes[-number(i)])
			}
			return nodes[number(i)]
		}
		switch id, t := number(0), (ir.Type{Kind: ir.Unsigned, Width: widths[number(2)]}); f[1] {
		case "sort":
			widths[id] = number(3)
		case "constd":
			value, _ := strconv.ParseUint(f[3], 10, 64)
			nodes[id] = b.Const(value, t.Width)
		case "input":
			nodes[id] = b.Input(ir.Var{Name: f[3], Type: t})
		case "state":
			nodes[id] = b.State(f[3], t)
		case "init":
			inits[number(3)] = arg(4)
		case "next":
			b.Define(arg(3), inits[number(3)], arg(4))
		case "bad":
			b.AddGoal(ir.Goal{Cond: arg(2)})
		case "not":
			nodes[id] = b.Not(arg(3))
		case "ite":
			nodes[id] = b.Ite(arg(3), arg(4), arg(5))
		case "concat":
			nodes[id] = b.Concat(arg(3), arg(4))
		case "slice":
			nodes[id] = b.Extract(arg(3), number(5), number(4)-number(5)+1)
		case "uext", "sext":
			nodes[id] = b.Resize(arg(3), b.Width(arg(3))+number(4), f[1] == "sext")
		default:
			nodes[id] = b.Binary(binary[f[1]], arg(3), arg(4))
		}
	}
	return b.System()
}

func roundTrip(t *testing.T, sys *ir.System, goals ...int) *ir.System {
	t.Helper()
	var text strings.Builder
	if err := WriteBTOR2(&text, sys, goals); err != nil {
		t.Fatal(err)
	}
	return readBTOR2(text.String())
}

func TestBTOR2ReachesGoalsAtTheSameSteps(t *testing.T) {
	for seed := range uint64(200) {
		sys := arbitrary.System(seed)
		if got, want := arbitrary.Shortest(roundTrip(t, sys, 0, 1, 2)), arbitrary.Shortest(sys); !slices.Equal(got, want) {
			t.Fatalf("seed %d: got %v, want %v\n%s", seed, got, want, sys)
		}
	}
}

func TestBTOR2HasFloatsAsGates(t *testing.T) {
	b := ir.NewBuilder()
	x := b.Convert(ir.OpFFromSigned, b.Input(ir.Var{Name: "x", Type: ir.Type{Kind: ir.Signed, Width: 4}}), 32)
	third := b.Binary(ir.OpFDiv, x, b.Const(ir.FloatBits(3, 32), 32))
	for _, limit := range []float64{2.3, 2.4} { // 7/3 lies between
		b.AddGoal(ir.Goal{Cond: b.Binary(ir.OpFLt, b.Const(ir.FloatBits(limit, 32), 32), third)})
	}
	if got := arbitrary.Shortest(roundTrip(t, b.System(), 0, 1)); !slices.Equal(got, []int{1, 0}) {
		t.Errorf("got %v", got)
	}
}
