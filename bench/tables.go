package main

import (
	"fmt"
	"io"
	"math"

	"github.com/vigil-c/vigil/report"
)

func printUnits(w io.Writer, units []*unit) {
	fmt.Fprintln(w, "| Unit | Rows | Proved | Violated | Vacuous | Unknown | Wrong | Checks decided | Seconds | Peak MB |")
	fmt.Fprintln(w, "| --- | --: | --: | --: | --: | --: | --: | --: | --: | --: |")
	for _, u := range units {
		rows, checks := map[report.Verdict]int{}, 0
		for _, row := range u.results.Requirements {
			rows[row.Verdict]++
		}
		for _, check := range u.results.Checks {
			if check.Verdict != report.Unknown {
				checks++
			}
		}
		fmt.Fprintf(w, "| %s | %d | %d | %d | %d | %d | %d | %d of %d | %s | %d |\n", u.name, len(u.results.Requirements),
			rows[report.Proved], rows[report.Violated], rows[report.Vacuous], rows[report.Unknown], len(u.wrong),
			checks, len(u.results.Checks), u.whole.seconds(), u.whole.peak>>20)
	}
}

func printRaces(w io.Writer, units []*unit) {
	fmt.Fprintln(w, "\n| Violation | Shortest known | Vigil's steps | Vigil, s | MB | CBMC, s | MB | Ratio |")
	fmt.Fprintln(w, "| --- | --: | --: | --: | --: | --: | --: | --: |")
	var all, finished geometricMean
	for _, u := range units {
		for _, r := range u.races {
			ratio := r.cbmc.elapsed.Seconds() / r.vigil.elapsed.Seconds()
			if all.add(ratio); !r.cbmc.killed {
				finished.add(ratio)
			}
			fmt.Fprintf(w, "| %s | %d | %d | %s | %d | %s | %d | %.1f |\n",
				r.id, r.depth, r.steps, r.vigil.seconds(), r.vigil.peak>>20, r.cbmc.seconds(), r.cbmc.peak>>20, ratio)
		}
	}
	fmt.Fprintf(w, "\nCBMC's time over Vigil's, geometric mean: %.1f on all %d violations, %.1f on the %d that CBMC finds.\n",
		all.value(), all.count, finished.value(), finished.count)
}

func (p process) seconds() string {
	if p.killed {
		return fmt.Sprintf("> %.0f", p.elapsed.Seconds())
	}
	return fmt.Sprintf("%.3f", p.elapsed.Seconds())
}

type geometricMean struct {
	logs  float64
	count int
}

func (m *geometricMean) add(x float64) { m.logs, m.count = m.logs+math.Log(x), m.count+1 }

func (m *geometricMean) value() float64 { return math.Exp(m.logs / float64(m.count)) }
