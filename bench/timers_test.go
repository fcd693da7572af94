package main

import (
	"os"
	"path/filepath"
	"slices"
	"testing"
)

// TestTimersScale keeps each timers.csv in step with its sources.
func TestTimersScale(t *testing.T) {
	b := bench{scratch: t.TempDir(), generate: 3}
	units, err := b.units([]string{"cases"})
	if err != nil {
		t.Fatal(err)
	}
	for _, u := range slices.DeleteFunc(units, func(u unit) bool { return u.scale == nil }) {
		dir := t.TempDir()
		if err := u.scale(dir); err != nil {
			t.Fatal(err)
		}
		sources, _ := filepath.Glob(filepath.Join(dir, "*.c"))
		if !slices.ContainsFunc(sources, func(path string) bool {
			scaled, _ := os.ReadFile(path)
			original, _ := os.ReadFile(filepath.Join(u.dir, filepath.Base(path)))
			return !slices.Equal(scaled, original)
		}) {
			t.Errorf("scaling %s changes no source", u.name())
		}
	}
}
