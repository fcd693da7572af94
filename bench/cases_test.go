package main

import (
	"cmp"
	"flag"
	"fmt"
	"path/filepath"
	"testing"
	"time"

	"github.com/vigil-c/vigil/project"
	"github.com/vigil-c/vigil/report"
)

var (
	budget  = flag.Duration("budget", 27*time.Second, "the time that the units of TestKnownVerdicts share")
	repeats = flag.Int("repeats", 2, "how often TestVerdictsRepeat runs each case")
	limit   = flag.Duration("limit", 0, "the limit of each run of TestVerdictsRepeat; once it is given, unknown counts as a verdict")
)

// judge verifies a unit, and fails the test on a verdict that contradicts a known one.
// On a machine so busy that nothing is decided, it tries again for longer.
func judge(t *testing.T, u unit, options project.Options) *report.Results {
	t.Helper()
	options.Project, options.Out = u.dir, t.TempDir()
	results, err := project.Verify(t.Context(), options)
	if err != nil {
		t.Fatal(err)
	}
	if len(results.Faults) > 0 || len(results.Requirements) != len(u.expected) {
		t.Fatalf("%d rows of %d, and the faults %q", len(results.Requirements), len(u.expected), results.Faults)
	}
	decided := 0
	for _, row := range results.Requirements {
		if err := u.expectation(row.ID).check(row.Outcome); err != nil {
			t.Error(err)
		} else if row.Verdict != report.Unknown && row.Verdict != report.Informal {
			decided++
		}
	}
	if decided == 0 && options.Timeout < 10*time.Second {
		options.Timeout *= 3
		return judge(t, u, options)
	} else if decided == 0 {
		t.Error("nothing was decided")
	}
	return results
}

// TestKnownVerdicts allows unknown, since what is decided in a given time is for
// the benchmark to say. What a quick unit leaves of the budget goes to the others.
func TestKnownVerdicts(t *testing.T) {
	b := bench{scratch: t.TempDir(), generate: 3, seed: 1}
	units, err := b.units([]string{"cases"})
	if err != nil {
		t.Fatal(err)
	}
	end := time.Now().Add(*budget)
	for i, u := range units {
		t.Run(u.name(), func(t *testing.T) {
			share := time.Until(end) / time.Duration(len(units)-i)
			judge(t, u, project.Options{Timeout: max(share, time.Second)})
		})
	}
}

// TestVerdictsRepeat is meant for the race detector, with many repeats and a limit so
// long that a slow machine changes no verdict.
func TestVerdictsRepeat(t *testing.T) {
	for _, name := range []string{"window-lift", "contactor", "e2e-receiver", "cruise"} {
		t.Run(name, func(t *testing.T) {
			u, err := readUnit(filepath.Join("cases", name))
			if err != nil {
				t.Fatal(err)
			}
			first := map[string]report.Verdict{}
			for i := range *repeats {
				options := project.Options{Seed: uint64(i + 1), Jobs: 1 + (i+1)%4, Timeout: cmp.Or(*limit, time.Second)}
				for goal, got := range verdicts(judge(t, u, options)) {
					if got == report.Unknown && *limit == 0 {
						continue
					}
					if first[goal] = cmp.Or(first[goal], got); got != first[goal] {
						t.Errorf("%s is %s with seed %d and %d jobs, but was %s before", goal, got, options.Seed, options.Jobs, first[goal])
					}
				}
			}
		})
	}
}

func verdicts(results *report.Results) map[string]report.Verdict {
	all := map[string]report.Verdict{}
	for _, row := range results.Requirements {
		all[row.ID] = row.Verdict
	}
	for i, check := range results.Checks {
		all[fmt.Sprintf("check %d, %s at line %d", i, check.Kind, check.Line)] = check.Verdict
	}
	return all
}
