package cfront_test

import (
	"bytes"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/vigil-c/vigil/cfront"
	"github.com/vigil-c/vigil/ir"
)

// subject is a unit under test, with its setup.
type subject struct {
	*testing.T
	unit  *cfront.Unit
	setup cfront.Setup
	sys   *ir.System
}

func must[T any](value T, err error) func(*testing.T) T {
	return func(t *testing.T) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}

// write puts files, given as names and texts in turn, in a new folder.
func write(t *testing.T, files ...string) string {
	dir := t.TempDir()
	for pair := range slices.Chunk(files, 2) {
		path := filepath.Join(dir, pair[0])
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			t.Fatal(err)
		}
		must(0, os.WriteFile(path, []byte(pair[1]), 0o644))(t)
	}
	return dir
}

// directive returns the words of a comment such as "// inputs: a b=0..9".
func directive(text, key, otherwise string) []string {
	if m := regexp.MustCompile(`(?m)^// ` + key + `:(.*)$`).FindStringSubmatch(text); m != nil {
		otherwise = m[1]
	}
	return strings.Fields(otherwise)
}

// open compiles a source as its directives say. By default the step function is
// step, the inputs are in and the watched names out.
func open(t *testing.T, dir, name, directives string) *subject {
	t.Helper()
	config := cfront.Config{
		Dir: dir, Sources: append([]string{name}, directive(directives, "sources", "")...), Include: directive(directives, "include", ""),
		Step: directive(directives, "step", "step")[0], Init: strings.Join(directive(directives, "init", ""), ""), Define: map[string]string{"VARIANT": "2"},
	}
	s := &subject{T: t, unit: must(cfront.Load(t.Context(), config))(t)}
	s.setup.Inputs, s.setup.Calibrations = s.vars(directive(directives, "inputs", "in")), s.vars(directive(directives, "calibrations", ""))
	for _, v := range s.vars(directive(directives, "watch", "out")) {
		s.setup.Watch = append(s.setup.Watch, v.Name)
	}
	s.compile()
	return s
}

func openText(t *testing.T, text string) *subject {
	t.Helper()
	return open(t, write(t, "a.c", text), "a.c", text)
}

func (s *subject) compile() {
	s.Helper()
	s.sys = must(s.unit.Compile(s.Context(), s.setup))(s.T)
	must(0, s.sys.Validate())(s.T)
	for _, goal := range s.sys.Goals { // a project deepens a recursion as it needs to
		if goal.Bound == 1 && s.setup.Unwind[goal.Span] == 0 {
			if s.setup.Unwind == nil {
				s.setup.Unwind = map[ir.Span]int{}
			}
			s.setup.Unwind[goal.Span] = 16
			s.compile()
			return
		}
	}
}

// vars expands words such as "in" or "in.a=0..9" to scalars. A later word
// replaces what an earlier one said of a scalar.
func (s *subject) vars(words []string) (vars []ir.Var) {
	s.Helper()
	for len(words) > 0 {
		name, limits, _ := strings.Cut(words[0], "=")
		symbol := must(s.unit.Lookup(name))(s.T)
		var parts []string
		for _, field := range symbol.Fields {
			parts = append(parts, symbol.Name+"."+field+"="+limits)
		}
		for i := range symbol.Len {
			parts = append(parts, fmt.Sprintf("%s[%d]=%s", symbol.Name, i, limits))
		}
		if words = append(parts, words[1:]...); symbol.Kind != ir.Scalar {
			continue
		}
		v := ir.Var{Name: symbol.Name, Type: symbol.Type}
		if low, high, ok := strings.Cut(limits, ".."); ok {
			v.Range = &ir.Range{Min: must(v.Type.Parse(low))(s.T), Max: must(v.Type.Parse(high))(s.T)}
		}
		vars = append(slices.DeleteFunc(vars, func(old ir.Var) bool { return old.Name == v.Name }), v)
	}
	return vars
}

// draw favours small numbers and the edges of types.
func draw(random *rand.Rand, v ir.Var) uint64 {
	width := v.Type.Width
	bits := random.Uint64()
	switch choice := random.IntN(6); {
	case v.Type.Kind == ir.Float && choice < 3:
		bits = ir.FloatBits(float64(random.IntN(1200)-200)/4, width)
	case v.Type.Kind == ir.Float && choice < 5:
		edges := []float64{0, math.NaN(), math.Inf(1), 0.5, 1, 1e-40, 1e-310, 128, 129, 256, 0x1p31, 0x1p31 + 1, 0x1p32, 0x1p63, 0x1p64}
		bits = ir.FloatBits(edges[random.IntN(len(edges))]*float64(1-2*random.IntN(2)), width)
	case v.Type.Kind == ir.Float:
		bits = ir.FloatBits(ir.FloatValue(bits, width), width)
	case choice < 3:
		bits = uint64(random.IntN(12) - 2)
	case choice == 3:
		bits = 1<<(width-1)>>(random.IntN(2)*random.IntN(width)) + uint64(random.IntN(3)-1)
	}
	if bits &= ir.Mask(width); v.Allows(bits) {
		return bits
	}
	low, high := v.Ranks()
	return v.Type.Unrank(low + random.Uint64N(high-low+1))
}

// run is a random run of the model up to its first error, as text for a driver
// to read and the text that it should answer.
type run struct{ stimuli, responses strings.Builder }

// canonical hides the one thing that the model does not follow: which NaN it is.
func canonical(t ir.Type, bits uint64) uint64 {
	if t.Kind == ir.Float {
		return ir.FloatBits(ir.FloatValue(bits, t.Width), t.Width)
	}
	return bits & ir.Mask(t.Width)
}

// simulate returns random runs, and the checks that they violate as "line kind".
func (s *subject) simulate(steps int) (runs []*run, violated []string) {
	var nodes []ir.Node
	for _, signal := range s.sys.Signals {
		nodes = append(nodes, signal.Node, signal.Initial)
	}
	for _, goal := range s.sys.Goals {
		nodes = append(nodes, goal.Cond, goal.Guard)
	}
	random, simulator := rand.New(rand.NewPCG(1, 2)), ir.NewSimulator(s.sys, nodes...)
	choose := func(vars []ir.Var) (values []uint64, text string) {
		for _, v := range vars {
			values = append(values, draw(random, v))
			text += fmt.Sprintln(values[len(values)-1])
		}
		return values, text
	}
	for steps > 0 {
		r := &run{}
		params, text := choose(s.setup.Calibrations)
		simulator.Reset(params)
		r.stimuli.WriteString(text)
		for _, signal := range s.sys.Signals {
			fmt.Fprintln(&r.responses, signal.Name, canonical(signal.Type, simulator.Value(signal.Initial)))
		}
		for step := 0; step < 250; step++ {
			inputs, text := choose(s.setup.Inputs)
			simulator.Step(inputs)
			for _, goal := range s.sys.Goals {
				if simulator.Value(goal.Cond)&simulator.Value(goal.Guard) != 0 {
					violated = append(violated, fmt.Sprint(goal.Span.Line, " ", goal.Check))
				}
			}
			if steps--; simulator.Value(s.sys.Halt) != 0 {
				break
			}
			r.stimuli.WriteString("1\n" + text)
			for _, signal := range s.sys.Signals[len(inputs):] {
				fmt.Fprintln(&r.responses, signal.Name, canonical(signal.Type, simulator.Value(signal.Node)))
			}
			if step == 0 {
				runs = append(runs, r)
			}
		}
	}
	slices.Sort(violated)
	return runs, slices.Compact(violated)
}

const driverHead = `#include <stdio.h>
#include <string.h>
#include "vigil_unit.h"
typedef unsigned long long word;
static word next(void) { word w = 0; scanf("%llu", &w); return w; }
static float single(word w) { float f; memcpy(&f, &w, 4); return f; }
static double twice(word w) { double d; memcpy(&d, &w, 8); return d; }
static word float32(float f) { word w = 0; memcpy(&w, &f, 4); return w; }
static word float64(double d) { word w; memcpy(&w, &d, 8); return w; }
`

// build compiles the unit with a driver, and returns the program.
func (s *subject) build() string {
	if _, err := exec.LookPath("gcc"); err != nil {
		s.Skip("gcc is not installed")
	}
	var writable []string
	for _, v := range slices.Concat(s.setup.Inputs, s.setup.Calibrations) {
		writable = append(writable, v.Name)
	}
	dir := s.TempDir()
	adapter := must(s.unit.Adapter(s.setup.Watch, writable, dir))(s.T)
	set := func(vars []ir.Var) (text string) {
		for _, v := range vars {
			cast := map[string]string{"float32": "single", "float64": "twice"}[v.Type.String()]
			text += fmt.Sprintf("vigil_set_%s(%s(next()));\n", adapter.Accessors[v.Name], cast)
		}
		return text
	}
	show := func(signals []ir.Signal) (text string) {
		for _, signal := range signals {
			cast := "(word)"
			if signal.Type.Kind == ir.Float {
				cast = signal.Type.String()
			}
			text += fmt.Sprintf("printf(\"%s %%llu\\n\", %s(vigil_get_%s()));\n", signal.Name, cast, adapter.Accessors[signal.Name])
		}
		return text
	}
	driver := fmt.Sprintf("%sint main(void) {\n%svigil_unit_init();\n%swhile (next()) {\n%svigil_unit_step();\n%s}\nreturn 0;\n}\n",
		driverHead, set(s.setup.Calibrations), show(s.sys.Signals), set(s.setup.Inputs), show(s.sys.Signals[len(s.setup.Inputs):]))
	program := filepath.Join(dir, "driver")
	args := []string{"-std=gnu99", "-O0", "-fwrapv", "-ffp-contract=off", "-fno-strict-aliasing", "-fcommon", "-w", "-I", dir, "-o", program}
	for _, folder := range adapter.Include {
		args = append(args, "-I", folder)
	}
	for _, file := range append(adapter.Files, ir.File{Name: "driver.c", Text: []byte(driver)}) {
		path := filepath.Join(dir, file.Name)
		if must(0, os.WriteFile(path, file.Text, 0o644))(s.T); filepath.Ext(path) == ".c" {
			args = append(args, path)
		}
	}
	if output, err := exec.CommandContext(s.Context(), "gcc", append(args, "-lm")...).CombinedOutput(); err != nil {
		s.Fatalf("gcc: %v\n%s", err, output)
	}
	return program
}

// compare plays runs of the model on the compiled C.
func (s *subject) compare(runs []*run) {
	if len(runs) == 0 {
		s.Fatal("no run survives its first step")
	}
	program, types := s.build(), map[string]ir.Type{}
	for _, signal := range s.sys.Signals {
		types[signal.Name] = signal.Type
	}
	for _, r := range runs[:min(len(runs), 60)] {
		command := exec.CommandContext(s.Context(), program)
		command.Stdin = strings.NewReader(r.stimuli.String())
		got, want := bytes.Fields(must(command.Output())(s.T)), strings.Fields(r.responses.String())
		if len(got) != len(want) {
			s.Fatalf("the compiled C gives %d words, the model %d", len(got), len(want))
		}
		for i := 0; i < len(want); i += 2 {
			t := types[want[i]]
			compiled, model := must(strconv.ParseUint(string(got[i+1]), 10, 64))(s.T), must(strconv.ParseUint(want[i+1], 10, 64))(s.T)
			if compiled = canonical(t, compiled); compiled != model {
				s.Fatalf("value %d: %s is %s in compiled C, but %s in the model", i/2, want[i], t.Format(compiled), t.Format(model))
			}
		}
	}
}
