package main

import (
	"errors"
	"fmt"
	"path/filepath"
	"regexp"
	"strconv"
	"time"

	"github.com/vigil-c/vigil/report"
)

// abcRun is one engine of ABC on one output. If it decides nothing, it counts as a time-out.
type abcRun struct {
	process
	report.Outcome
}

// besideABC times Vigil on each formal row, and the better of pdr and bmc3 on its
// AIGER. ABC is not charged for the export, nor asked whether the row is vacuous.
func (b *bench) besideABC(units []unit) error {
	type row struct {
		want  expectation
		vigil solo
		abc   abcRun
	}
	var rows []*row
	var jobs []peerJob
	err := b.eachRow(units, func(u unit, want expectation) error {
		vigil, errAlone := b.alone(u, want.id)
		out, _, err := b.export(u, want.id, "aiger")
		r := &row{want: want, vigil: vigil}
		rows, jobs = append(rows, r), append(jobs, peerJob{vigil, func(limit time.Duration) (err error) {
			r.abc, err = b.bestOfABC(filepath.Join(out, "model.aig"), want, limit)
			return r.abc.outcome(want.id, err)
		}})
		return errors.Join(errAlone, err)
	})
	if err != nil {
		return err
	}
	err = b.runPeers(jobs)
	b.header("Row", "Vigil", "Vigil, s", "ABC", "Engine", "ABC, s", "Ratio")
	var all, finished geometricMean
	var onlyABC, onlyVigil []string
	for _, r := range rows {
		want, vigil, abc := r.want, r.vigil, r.abc
		if err := agree(want, vigil.Outcome, abc.Outcome); err != nil {
			b.wrong = append(b.wrong, fmt.Errorf("ABC's %s differs: %w", abc.Engine, err))
		}
		ratio := abc.elapsed.Seconds() / vigil.elapsed.Seconds()
		if all.add(ratio); !abc.killed {
			finished.add(ratio)
		}
		if vigil.killed && !abc.killed {
			onlyABC = append(onlyABC, want.id)
		} else if abc.killed && !vigil.killed {
			onlyVigil = append(onlyVigil, want.id)
		}
		fmt.Fprintf(b.out, "| %s | %s | %s | %s | %s | %s | %.1f |\n",
			want.id, vigil.Verdict, vigil.seconds(), abc.Verdict, abc.Engine, abc.seconds(), ratio)
	}
	fmt.Fprintf(b.out, "\nABC's time over Vigil's, geometric mean: %s on all %d rows, %s on the %d that ABC decides.\n",
		all, all.count, finished, finished.count)
	fmt.Fprintf(b.out, "Only ABC decides %s. Only Vigil decides %s.\n", list(onlyABC), list(onlyVigil))
	return err
}

// agree returns an error if ABC's outcome contradicts what is known, or Vigil's.
func agree(want expectation, vigil, abc report.Outcome) error {
	if want.verdict == report.Unknown {
		want.verdict = vigil.Verdict
	}
	if want.verdict == report.Vacuous {
		want.verdict = report.Proved
	}
	if vigil.Verdict == report.Unknown && abc.Verdict == report.Violated && abc.Steps <= vigil.Steps {
		return fmt.Errorf("%s is violated with %d steps, but Vigil says that it holds for %d", want.id, abc.Steps, vigil.Steps)
	}
	return want.check(abc)
}

// bestOfABC skips bmc3 on a row that holds, and gives pdr no more time than bmc3 took.
func (b *bench) bestOfABC(model string, want expectation, limit time.Duration) (best abcRun, err error) {
	engines := []string{"bmc3", "pdr"}
	if holds(want.verdict) {
		engines = engines[1:]
	}
	best = abcRun{process{elapsed: limit, killed: true}, report.Outcome{Verdict: report.Unknown}}
	for _, engine := range engines {
		run, err := b.runABC(model, engine, best.elapsed)
		if err != nil {
			return best, err
		}
		if run.Verdict == report.Unknown {
			continue
		}
		if !best.killed && run.Verdict != best.Verdict {
			return best, fmt.Errorf("ABC's %s says %s, and its %s says %s", best.Engine, best.Verdict, engine, run.Verdict)
		}
		best = run
	}
	return best, nil
}

func (b *bench) runABC(model, engine string, limit time.Duration) (abcRun, error) {
	run, err := b.timed(limit, b.abc, "-s", "-q", `read_aiger "`+model+`"; `+engine+"; print_status")
	if err != nil || run.killed {
		return abcRun{run, report.Outcome{Verdict: report.Unknown}}, err
	}
	outcome, ok := readABC(run.stdout)
	if outcome.Engine = engine; !ok {
		err = fmt.Errorf("ABC's %s exits with %d and no status: %s%s", engine, run.exitCode, run.stdout, run.stderr)
	}
	return abcRun{run, outcome}, err
}

// abcStatus matches print_status. ABC's exit code is 0 even where it cannot read the file.
var abcStatus = regexp.MustCompile(`(?m)^Status = (?:(-1)|(1)|0 .* Frame = *(\d+)) `)

func readABC(output []byte) (outcome report.Outcome, ok bool) {
	switch m := abcStatus.FindSubmatch(output); {
	case m == nil || m[1] != nil:
		return report.Outcome{Verdict: report.Unknown}, m != nil
	case m[2] != nil:
		return report.Outcome{Verdict: report.Proved}, true
	default:
		frame, err := strconv.Atoi(string(m[3]))
		return report.Outcome{Verdict: report.Violated, Steps: frame + 1}, err == nil
	}
}
