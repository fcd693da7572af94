package lanes

import (
	"cmp"
	"encoding/binary"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"syscall"
	"testing"
	"text/template"
	"time"
	"unsafe"

	"github.com/goccy/go-yaml"

	"github.com/vigil-c/vigil/cfront"
	"github.com/vigil-c/vigil/engine/internal/model"
	"github.com/vigil-c/vigil/ir"
)

const runs, stepsOfRun = 16 * Count, 1024

// BenchmarkBesideGCC simulates each unit of bench/cases, and gives the same runs to
// the unit compiled with gcc -O2. Their outputs must agree at the end of each run.
//
// A step is one call of the step function in one run. Both sides count the
// processor time of starting runs, writing inputs and stepping, the best of b.N
// passes. The lanes also compute every check that ends a run. Neither side has
// observers or assumptions, and drawing the stimuli is not counted.
func BenchmarkBesideGCC(b *testing.B) {
	if _, err := exec.LookPath("gcc"); err != nil {
		b.Skip("gcc is not installed")
	}
	files, err := filepath.Glob("../../../bench/cases/*/vigil.yaml")
	must(b, err)
	for _, file := range files {
		b.Run(filepath.Base(filepath.Dir(file)), func(b *testing.B) {
			unit, sys, outputs := load(b, file)
			changes := drawChanges(sys)
			simulated, compiled := simulation(b, sys, outputs, changes), compilation(b, unit, sys, outputs, changes)
			ours, theirs := time.Hour, time.Hour
			for b.Loop() {
				got, want := simulated(), compiled()
				if got.sum != want.sum {
					b.Fatalf("the outputs sum to %d, but to %d in the compiled C", got.sum, want.sum)
				}
				ours, theirs = min(ours, got.took), min(theirs, want.took)
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(runs*stepsOfRun/ours.Seconds()/1e6, "Msteps/s")
			b.ReportMetric(runs*stepsOfRun/theirs.Seconds()/1e6, "gcc-Msteps/s")
			b.ReportMetric(ours.Seconds()/theirs.Seconds(), "times-slower")
		})
	}
}

func must(b *testing.B, err error) {
	if b.Helper(); err != nil {
		b.Fatal(err)
	}
}

// load reads the keys of a project file that the cases use.
func load(b *testing.B, path string) (unit *cfront.Unit, sys *ir.System, outputs []string) {
	var file struct {
		Sources, Outputs     []string
		Init, Step           string
		Inputs, Calibrations map[string]string
	}
	text, err := os.ReadFile(path)
	must(b, err)
	must(b, yaml.Unmarshal(text, &file))
	unit, err = cfront.Load(b.Context(), cfront.Config{Dir: filepath.Dir(path), Sources: file.Sources, Init: file.Init, Step: file.Step})
	must(b, err)
	variables := func(ranges map[string]string) (all []ir.Var) {
		for _, name := range slices.Sorted(maps.Keys(ranges)) {
			all = append(all, leaves(b, unit, name, ranges[name])...)
		}
		return all
	}
	for _, name := range file.Outputs {
		for _, leaf := range leaves(b, unit, name, "any") {
			outputs = append(outputs, leaf.Name)
		}
	}
	sys, err = unit.Compile(b.Context(), cfront.Setup{
		Inputs: variables(file.Inputs), Calibrations: variables(file.Calibrations), Watch: outputs, Outputs: outputs,
	})
	must(b, err)
	return unit, sys, outputs
}

func leaves(b *testing.B, unit *cfront.Unit, name, limits string) (all []ir.Var) {
	symbol, err := unit.Lookup(name)
	must(b, err)
	for i := range symbol.Len {
		all = append(all, leaves(b, unit, fmt.Sprintf("%s[%d]", name, i), limits)...)
	}
	for _, field := range symbol.Fields {
		all = append(all, leaves(b, unit, name+"."+field, limits)...)
	}
	if symbol.Kind != ir.Scalar {
		return all
	}
	v := ir.Var{Name: symbol.Name, Type: symbol.Type}
	if low, high, ok := strings.Cut(limits, ".."); ok {
		v.Range = &ir.Range{}
		v.Range.Min, err = v.Type.Parse(low)
		must(b, err)
		v.Range.Max, err = v.Type.Parse(high)
		must(b, err)
	}
	return []ir.Var{v}
}

// change gives a value to an input or, counting on from those, a parameter.
type change struct {
	Step, Choice uint32 // steps count on through the runs
	Bits         uint64
}

// drawChanges draws as the search does: a run changes some inputs every 1 to 64 steps.
func drawChanges(sys *ir.System) (changes []change) {
	draw := model.NewDrawer(sys, model.FindLandmarks(sys), 1)
	var all []int
	for i := range sys.Inputs {
		all = append(all, i)
	}
	for run := range runs {
		chosen, patience := append(model.Quiet(sys.Inputs), draw.Params()...), 1<<draw.IntN(7)
		for step := 0; step < stepsOfRun; step += 1 + draw.IntN(2*patience-1) {
			before := slices.Clone(chosen)
			draw.Mutate(chosen, all)
			for i, bits := range chosen {
				if step == 0 || bits != before[i] {
					changes = append(changes, change{uint32(run*stepsOfRun + step), uint32(i), bits})
				}
			}
		}
	}
	return changes
}

// pass is one side's result on all the runs.
type pass struct {
	took time.Duration
	sum  uint32
}

func simulation(b *testing.B, original *ir.System, outputs []string, changes []change) func() pass {
	// Only goals survive simplification, so the outputs pass through it as such.
	watched := *original
	watched.Goals = nil
	var types []ir.Type
	for _, name := range outputs {
		signal, _ := original.Signal(name)
		watched.Goals, types = append(watched.Goals, ir.Goal{Cond: signal.Node, Guard: ir.True}), append(types, signal.Type)
	}
	sys := model.Simplify(&watched).System
	var roots, choices []ir.Node
	for _, goal := range sys.Goals {
		roots = append(roots, goal.Cond)
	}
	for _, choice := range slices.Concat(sys.Inputs, sys.Params) {
		choices = append(choices, choice.Node)
	}
	s, plain := New(sys, slices.Concat(roots, choices)...), ir.NewSimulator(sys, slices.Concat(roots, choices)...)

	type write struct {
		node ir.Node
		lane int32
		bits uint64
	}
	writes := make([][]write, runs/Count*stepsOfRun)
	params := make([][]uint64, runs)
	for _, c := range changes {
		run := int(c.Step / stepsOfRun)
		at := run/Count*stepsOfRun + int(c.Step%stepsOfRun)
		if writes[at] = append(writes[at], write{choices[c.Choice], int32(run % Count), c.Bits}); int(c.Choice) >= len(sys.Inputs) {
			params[run] = append(params[run], c.Bits)
		}
	}
	for run := range runs {
		plain.Reset(params[run])
		for _, reg := range s.Regs {
			at := run / Count * stepsOfRun
			writes[at] = append(writes[at], write{reg.In(sys).Node, int32(run % Count), plain.Save()[reg]})
		}
	}

	return func() (p pass) {
		runtime.LockOSThread()
		defer runtime.UnlockOSThread()
		runtime.GC()
		began := threadTime(b)
		for batch := range slices.Chunk(writes, stepsOfRun) {
			for _, step := range batch {
				s.Advance(^Mask(0))
				for _, w := range step {
					s.Set(w.node, int(w.lane), w.bits)
				}
				s.Evaluate()
			}
			for i, n := range roots {
				for lane := range Count {
					p.sum += uint32(extended(s.Get(n, lane), types[i]))
				}
			}
		}
		p.took = threadTime(b) - began
		return p
	}
}

// extended returns a value as the C accessors pass it.
func extended(bits uint64, t ir.Type) uint64 {
	if t.Kind == ir.Signed {
		return uint64(ir.SignExtend(bits, t.Width))
	}
	return bits
}

func threadTime(b *testing.B) time.Duration {
	const threadClock = 3 // CLOCK_THREAD_CPUTIME_ID
	var now syscall.Timespec
	if _, _, errno := syscall.Syscall(syscall.SYS_CLOCK_GETTIME, threadClock, uintptr(unsafe.Pointer(&now)), 0); errno != 0 {
		b.Fatal(errno)
	}
	return time.Duration(now.Nano())
}

func compilation(b *testing.B, unit *cfront.Unit, sys *ir.System, outputs []string, changes []change) func() pass {
	dir := b.TempDir()
	var chosen []string
	for _, choice := range slices.Concat(sys.Inputs, sys.Params) {
		chosen = append(chosen, choice.Name)
	}
	adapter, err := unit.Adapter(slices.Concat(chosen, outputs), chosen, dir)
	must(b, err)
	accessors := func(names []string) (all []string) {
		for _, name := range names {
			all = append(all, adapter.Accessors[name])
		}
		return all
	}
	driver := struct {
		Sources, Inputs, Params, Outputs []string
		Runs, Steps, Changes             int
	}{nil, accessors(chosen[:len(sys.Inputs)]), accessors(chosen[len(sys.Inputs):]), accessors(outputs), runs, stepsOfRun, len(changes)}
	for _, file := range adapter.Files {
		if must(b, os.WriteFile(filepath.Join(dir, file.Name), file.Text, 0o600)); filepath.Ext(file.Name) == ".c" {
			driver.Sources = append(driver.Sources, file.Name)
		}
	}
	var source strings.Builder
	must(b, template.Must(template.ParseFiles("testdata/driver.c.tmpl")).Execute(&source, driver))
	program, stimuli := filepath.Join(dir, "driver"), filepath.Join(dir, "changes")
	table, err := binary.Append(nil, binary.NativeEndian, changes)
	must(b, cmp.Or(err, os.WriteFile(stimuli, table, 0o600), os.WriteFile(program+".c", []byte(source.String()), 0o600)))
	args := []string{"-O2", "-fwrapv", "-ffp-contract=off", "-o", program, program + ".c", "-lm"}
	for _, folder := range adapter.Include {
		args = append(args, "-I", folder)
	}
	if out, err := exec.Command("gcc", args...).CombinedOutput(); err != nil {
		b.Fatalf("%v\n%s", err, out)
	}
	return func() (p pass) {
		out, err := exec.Command(program, stimuli).Output()
		must(b, err)
		_, err = fmt.Sscan(string(out), &p.took, &p.sum)
		must(b, err)
		return p
	}
}
