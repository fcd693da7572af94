package main

import (
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"github.com/vigil-c/vigil/project"
	"github.com/vigil-c/vigil/report"
)

// TestGeneratedDepthsAreExact holds the planted depths against bmc3, whose
// counterexamples are shortest, and the simplest proof against pdr.
func TestGeneratedDepthsAreExact(t *testing.T) {
	abc, err := exec.LookPath("berkeley-abc")
	if err != nil {
		t.Skip("berkeley-abc is not installed")
	}
	const shallow, enough = 25, 9
	b, dir := bench{abc: abc}, filepath.Join(t.TempDir(), "with spaces")
	run := func(u unit, id, engine string) report.Outcome {
		exported, err := project.Export(t.Context(), project.Options{Project: u.dir, Out: dir, Only: []string{id}}, project.AIGER)
		if err != nil {
			t.Fatal(err)
		}
		got, err := b.runABC(exported.Files[0], engine, time.Minute)
		if err != nil {
			t.Fatal(err)
		}
		return got.Outcome
	}
	for seed, checked := uint64(0), 0; checked < enough; seed++ {
		u, err := generateUnit(dir, seed)
		if err != nil {
			t.Fatal(err)
		}
		for _, want := range u.expected {
			if want.verdict == report.Violated && want.shortest <= shallow {
				checked++
				if got := run(u, want.id, "bmc3"); got.Verdict != report.Violated || got.Steps != want.shortest {
					t.Errorf("%s is %s with %d steps, want a violation with %d", want.id, got.Verdict, got.Steps, want.shortest)
				}
			}
		}
		if guard := u.expected[len(u.expected)-2]; seed == 0 && run(u, guard.id, "pdr").Verdict != report.Proved {
			t.Errorf("pdr does not prove %s", guard.id)
		}
	}
	if _, err := b.runABC(filepath.Join(dir, "missing.aig"), "pdr", time.Minute); err == nil {
		t.Error("a missing model gives no error")
	}
}

func TestDisagreementsWithABCAreFound(t *testing.T) {
	outcome := func(v report.Verdict, steps int) report.Outcome { return report.Outcome{Verdict: v, Steps: steps} }
	proved, unknown, nothing := outcome(report.Proved, 0), outcome(report.Unknown, 4), expectation{verdict: report.Unknown}
	for i, c := range []struct {
		want       expectation
		vigil, abc report.Outcome
		agree      bool
	}{
		{expectation{verdict: report.Vacuous}, outcome(report.Vacuous, 0), proved, true},
		{expectation{verdict: report.Violated, shortest: 5}, unknown, outcome(report.Unknown, 0), true},
		{expectation{verdict: report.Violated, shortest: 6}, unknown, outcome(report.Violated, 5), false},
		{expectation{verdict: report.Violated}, unknown, proved, false},
		{nothing, proved, outcome(report.Violated, 9), false},
		{nothing, unknown, outcome(report.Violated, 4), false},
		{nothing, unknown, outcome(report.Violated, 5), true},
	} {
		if err := agree(c.want, c.vigil, c.abc); (err == nil) != c.agree {
			t.Errorf("case %d gives %v", i, err)
		}
	}
}

func TestABCsStatusIsReadAtAnyDepth(t *testing.T) {
	for status, steps := range map[string]int{
		"Status = 0  Frames = 3   CEX: Po =   0  Frame =   4  FF = 13":    5,
		"Status = 0  Frames = 999   CEX: Po =   0  Frame =1000  FF = 133": 1001,
	} {
		if got, ok := readABC([]byte(status)); !ok || got.Verdict != report.Violated || got.Steps != steps {
			t.Errorf("%q is read as %+v", status, got)
		}
	}
}
