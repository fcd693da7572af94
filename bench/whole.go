package main

import (
	"fmt"

	"github.com/vigil-c/vigil/report"
)

// wholeUnits runs each project with all its rows and checks, and with replay.
func (b *bench) wholeUnits(units []unit) error {
	b.header("Unit", "Rows", "Proved", "Violated", "Vacuous", "Unknown", "Wrong", "Checks decided", "Seconds", "Peak MB")
	var formal, unknown int
	var peak int64
	for _, u := range units {
		wrongBefore := len(b.wrong)
		run, results, err := b.verify(u)
		if err != nil {
			return err
		}
		rows, checks := map[report.Verdict]int{}, 0
		for _, row := range results.Requirements {
			rows[row.Verdict]++
		}
		for _, check := range results.Checks {
			if check.Verdict != report.Unknown {
				checks++
			}
		}
		fmt.Fprintf(b.out, "| %s | %d | %d | %d | %d | %d | %d | %d of %d | %s | %d |\n", u.name(), len(results.Requirements),
			rows[report.Proved], rows[report.Violated], rows[report.Vacuous], rows[report.Unknown], len(b.wrong)-wrongBefore,
			checks, len(results.Checks), run.seconds(), run.peak>>20)
		formal += len(results.Requirements) - rows[report.Informal]
		unknown += rows[report.Unknown] + rows[report.Error]
		peak = max(peak, run.peak)
	}
	fmt.Fprintf(b.out, "\n%d of %d formal rows are decided, in at most %d MB.\n", formal-unknown, formal, peak>>20)
	return nil
}
