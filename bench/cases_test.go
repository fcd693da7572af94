package main

import (
	"path/filepath"
	"testing"
	"time"

	"github.com/vigil-c/vigil/project"
	"github.com/vigil-c/vigil/report"
)

// TestKnownVerdicts allows unknown, since what is decided in a given time is for
// the benchmark to say.
func TestKnownVerdicts(t *testing.T) {
	projects, err := findProjects([]string{"cases"})
	if err != nil {
		t.Fatal(err)
	}
	for _, dir := range projects {
		t.Run(filepath.Base(dir), func(t *testing.T) {
			expected, err := readExpected(dir)
			if err != nil {
				t.Fatal(err)
			}
			results, err := project.Verify(t.Context(), project.Options{Project: dir, Out: t.TempDir(), Timeout: 10 * time.Second})
			if err != nil {
				t.Fatal(err)
			}
			if len(results.Faults) > 0 || len(results.Requirements) != len(expected) {
				t.Fatalf("%d rows of %d, and the faults %q", len(results.Requirements), len(expected), results.Faults)
			}
			decided := 0
			for _, row := range results.Requirements {
				if err := expected[row.ID].check(row); err != nil {
					t.Error(err)
				} else if row.Verdict != report.Unknown {
					decided++
				}
			}
			if decided == 0 {
				t.Error("nothing was decided")
			}
		})
	}
}
