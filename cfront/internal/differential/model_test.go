// Package differential_test compares the model of generated programs with what
// C compilers make of them. Each program leaves its results in an array, out.
package differential_test

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/vigil-c/vigil/cfront"
	"github.com/vigil-c/vigil/ir"
)

// input is a variable that the model may not take for a constant.
type input struct {
	name  string
	value func(ir.Type) uint64
}

// outcome is what the first step of a model gives.
type outcome struct {
	out      []uint64
	violated []ir.Goal
}

// model reads a program and runs one step of it. As in a verification, a loop is
// unrolled further whenever the run outlasts its bound.
func model(ctx context.Context, config cfront.Config, inputs []input, results int) (outcome, error) {
	const firstBound, lastBound = 16, 1024
	unit, err := cfront.Load(ctx, config)
	if err != nil {
		return outcome{}, err
	}
	setup := cfront.Setup{Unwind: map[ir.Span]int{}}
	var values []uint64
	for _, in := range inputs {
		symbol, err := unit.Lookup(in.name)
		if err != nil {
			return outcome{}, err
		}
		setup.Inputs, values = append(setup.Inputs, ir.Var{Name: symbol.Name, Type: symbol.Type}), append(values, in.value(symbol.Type))
	}
	for i := range results {
		setup.Watch = append(setup.Watch, fmt.Sprintf("out[%d]", i))
	}
	for {
		sys, err := unit.Compile(ctx, setup)
		if err != nil {
			return outcome{}, err
		}
		if err := sys.Validate(); err != nil {
			return outcome{}, err
		}
		o, again := firstStep(sys, values), false
		for _, goal := range o.violated {
			if bound := max(setup.Unwind[goal.Span], firstBound); goal.Check == ir.LoopBound && bound < lastBound {
				setup.Unwind[goal.Span], again = 4*bound, true
			}
		}
		if !again {
			return o, nil
		}
	}
}

func firstStep(sys *ir.System, inputs []uint64) (o outcome) {
	var nodes []ir.Node
	for _, signal := range sys.Signals {
		nodes = append(nodes, signal.Node)
	}
	for _, goal := range sys.Goals {
		nodes = append(nodes, goal.Cond, goal.Guard)
	}
	simulator := ir.NewSimulator(sys, nodes...)
	simulator.Reset(nil)
	simulator.Step(inputs)
	for _, signal := range sys.Signals {
		if strings.HasPrefix(signal.Name, "out[") {
			o.out = append(o.out, simulator.Value(signal.Node))
		}
	}
	for _, goal := range sys.Goals {
		if simulator.Value(goal.Cond)&simulator.Value(goal.Guard) != 0 {
			o.violated = append(o.violated, goal)
		}
	}
	return o
}

// need skips a test unless all the programs are installed.
func need(t *testing.T, programs ...string) {
	t.Helper()
	for _, program := range programs {
		if _, err := exec.LookPath(program); err != nil {
			t.Skipf("%s is not installed", program)
		}
	}
}

// run returns the standard output of a command.
func run(ctx context.Context, dir string, words ...string) (string, error) {
	var complaints bytes.Buffer
	command := exec.CommandContext(ctx, words[0], words[1:]...)
	command.Dir, command.Stderr = dir, &complaints
	output, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("%s: %w\n%s", strings.Join(words, " "), err, &complaints)
	}
	return string(output), nil
}

func mustRun(t *testing.T, dir string, words ...string) string {
	t.Helper()
	output, err := run(t.Context(), dir, words...)
	if err != nil {
		t.Fatal(err)
	}
	return output
}

func write(t *testing.T, dir, name, text string) {
	t.Helper()
	if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
}

// printed spells a result as the compiled programs and LLVM do.
func printed(value uint64) string { return strconv.FormatInt(int64(value), 10) }
