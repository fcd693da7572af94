package main

import (
	"cmp"
	"fmt"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/vigil-c/vigil/report"
)

// besideCBMC times both tools on each violation, from their start to their answer.
// Neither compiles the code. CBMC gets only the one observer, and is told the
// shortest known depth.
func (b *bench) besideCBMC(units []unit) error {
	b.header("Violation", "Shortest known", "Vigil's steps", "Vigil, s", "MB", "CBMC, s", "MB", "Ratio")
	var all, finished geometricMean
	err := b.eachRow(units, func(u unit, want expectation) error {
		if want.verdict != report.Violated {
			return nil
		}
		vigil, err := b.alone(u, want.id)
		if err != nil {
			return err
		}
		steps := 0
		if vigil.Verdict == report.Violated {
			steps = vigil.Steps
		}
		depth := cmp.Or(want.shortest, steps)
		if depth == 0 {
			fmt.Fprintf(b.out, "| %s | none, so left out | 0 | %s | | | | |\n", want.id, vigil.seconds())
			return nil
		}
		cbmc, err := b.runCBMC(u, want.id, depth)
		if err != nil {
			return err
		}
		ratio := cbmc.elapsed.Seconds() / vigil.elapsed.Seconds()
		if all.add(ratio); !cbmc.killed {
			finished.add(ratio)
		}
		fmt.Fprintf(b.out, "| %s | %d | %d | %s | %d | %s | %d | %.1f |\n",
			want.id, depth, steps, vigil.seconds(), vigil.peak>>20, cbmc.seconds(), cbmc.peak>>20, ratio)
		return nil
	})
	fmt.Fprintf(b.out, "\nCBMC's time over Vigil's, geometric mean: %s on all %d violations, %s on the %d that CBMC finds.\n",
		all, all.count, finished, finished.count)
	return err
}

func (b *bench) runCBMC(u unit, id string, depth int) (process, error) {
	out, export, err := b.export(u, id, "c")
	if err != nil {
		return process{}, err
	}
	args, err := filepath.Glob(filepath.Join(out, "*.c"))
	if err != nil {
		return process{}, err
	}
	for line := range strings.Lines(string(export.stderr)) {
		if include, ok := strings.CutPrefix(line, "compile with -I "); ok {
			args = append(args, "-I", strings.TrimSpace(include))
		}
	}
	const innerLoops, violated = 256, 10
	run, err := b.timed(b.limit, b.cbmc, append(args, "-I", out, fmt.Sprint("-DVIGIL_STEPS=", depth),
		"--unwind", strconv.Itoa(max(depth, innerLoops)+1), "--no-standard-checks", "--no-unwinding-assertions",
		"--property", "main.assertion.1", "--slice-formula", "--object-bits", "20", "--verbosity", "2")...)
	if err == nil && !run.killed && run.exitCode != violated {
		err = fmt.Errorf("CBMC finds no violation in %d steps, and exits with %d: %s", depth, run.exitCode, run.stderr)
	}
	return run, err
}
