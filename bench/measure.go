package main

import (
	"cmp"
	"encoding/csv"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"github.com/vigil-c/vigil/report"
)

// unit is what was measured on one project.
type unit struct {
	name    string
	whole   process // of `vigil verify` on all rows and checks, with replay
	results *report.Results
	races   []race
	wrong   []error
}

// race is one violation, sought by each tool alone.
type race struct {
	id          string
	depth       int // the shortest known, which CBMC is told
	steps       int // of Vigil's vector; 0 if it found none
	vigil, cbmc process
}

// expectation is a row of expected.csv: ID, Verdict, Shortest.
type expectation struct {
	verdict  string
	shortest int
}

// check returns an error if the row contradicts what is known.
func (e expectation) check(row report.Requirement) error {
	switch {
	case row.Verdict == report.Unknown && (e.shortest == 0 || row.Steps < e.shortest):
	case row.Verdict.String() != e.verdict || row.Steps < e.shortest:
		return fmt.Errorf("%s is %s with %d steps, but is known to be %s", row.ID, row.Verdict, row.Steps, e.verdict)
	}
	return nil
}

func readExpected(dir string) (map[string]expectation, error) {
	text, err := os.ReadFile(filepath.Join(dir, "expected.csv"))
	if errors.Is(err, os.ErrNotExist) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	rows, err := csv.NewReader(strings.NewReader(string(text))).ReadAll()
	if err != nil || len(rows) == 0 || len(rows[0]) < 3 {
		return nil, errors.Join(errors.New("expected.csv needs the columns ID, Verdict and Shortest"), err)
	}
	expected := map[string]expectation{}
	for _, row := range rows[1:] {
		shortest, _ := strconv.Atoi(row[2])
		expected[row[0]] = expectation{row[1], shortest}
	}
	return expected, nil
}

func (b *bench) measure(dir string) (*unit, error) {
	expected, err := readExpected(dir)
	if err != nil {
		return nil, err
	}
	u := &unit{name: filepath.Base(dir)}
	if u.whole, u.results, err = b.verify(dir); err != nil {
		return nil, err
	}
	for _, row := range u.results.Requirements {
		want, known := expected[row.ID]
		if err := want.check(row); known && err != nil {
			u.wrong = append(u.wrong, err)
		}
		r := race{id: row.ID, depth: want.shortest}
		if row.Verdict == report.Violated {
			r.depth = cmp.Or(r.depth, row.Steps)
		}
		if b.cbmc != "" && r.depth > 0 {
			if err := b.race(dir, &r); err != nil {
				return nil, fmt.Errorf("%s: %w", row.ID, err)
			}
			u.races = append(u.races, r)
		}
	}
	return u, nil
}

func (b *bench) verify(dir string, flags ...string) (process, *report.Results, error) {
	out, err := os.MkdirTemp(b.scratch, "out")
	if err != nil {
		return process{}, nil, err
	}
	run, err := b.timed(b.limit+5*time.Second, b.vigil, append([]string{"verify", dir, "--out", out, "--timeout", b.limit.String()}, flags...)...)
	if err != nil {
		return run, nil, err
	}
	text, err := os.ReadFile(filepath.Join(out, "results.json"))
	if err != nil || run.exitCode == 4 {
		return run, nil, fmt.Errorf("vigil exits with %d: %s", run.exitCode, run.stderr)
	}
	results, err := report.Read(strings.NewReader(string(text)), "results.json")
	return run, results, err
}

// race times both tools from their start to their answer. Neither compiles the
// code, and CBMC gets only the one observer.
func (b *bench) race(dir string, r *race) error {
	run, results, err := b.verify(dir, "--only", r.id, "--no-replay")
	if err != nil {
		return err
	}
	if r.vigil = run; results.Requirements[0].Verdict == report.Violated {
		r.steps = results.Requirements[0].Steps
	} else {
		r.vigil.elapsed, r.vigil.killed = b.limit, true
	}

	out, err := os.MkdirTemp(b.scratch, "c")
	if err != nil {
		return err
	}
	export, err := execute(b.limit, b.vigil, "export", dir, "--format", "c", "--only", r.id, "--out", out)
	if err != nil || export.exitCode != 0 {
		return errors.Join(fmt.Errorf("the export failed: %s", export.stderr), err)
	}
	args, err := filepath.Glob(filepath.Join(out, "*.c"))
	if err != nil {
		return err
	}
	for line := range strings.Lines(string(export.stderr)) {
		if include, ok := strings.CutPrefix(line, "compile with -I "); ok {
			args = append(args, "-I", strings.TrimSpace(include))
		}
	}
	const innerLoops, violated = 256, 10
	r.cbmc, err = b.timed(b.limit, b.cbmc, append(args, "-I", out, fmt.Sprint("-DVIGIL_STEPS=", r.depth),
		"--unwind", strconv.Itoa(max(r.depth, innerLoops)+1), "--no-standard-checks", "--no-unwinding-assertions",
		"--property", "main.assertion.1", "--slice-formula", "--object-bits", "20", "--verbosity", "2")...)
	if err == nil && !r.cbmc.killed && r.cbmc.exitCode != violated {
		err = fmt.Errorf("CBMC finds no violation in %d steps, and exits with %d: %s", r.depth, r.cbmc.exitCode, r.cbmc.stderr)
	}
	return err
}
