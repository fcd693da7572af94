// Bench runs Vigil on folders of projects, checks its verdicts against each
// project's expected.csv, and times it beside CBMC on every violation.
//
//	go run ./bench -cbmc path/to/cbmc bench/cases
package main

import (
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"time"
)

type bench struct {
	vigil, cbmc string
	limit       time.Duration
	repeats     int
	scratch     string
}

func main() {
	var b bench
	flag.StringVar(&b.vigil, "vigil", "", "the `program` to measure (default: build it from this checkout)")
	flag.StringVar(&b.cbmc, "cbmc", "", "the CBMC `program` to compare with (default: none)")
	flag.DurationVar(&b.limit, "timeout", 30*time.Second, "the limit of each run, at which a time-out is counted")
	flag.IntVar(&b.repeats, "repeats", 3, "how often to time each run under two seconds; the median counts")
	flag.Parse()
	if err := b.run(flag.Args()); err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

func (b *bench) run(folders []string) (err error) {
	projects, err := findProjects(folders)
	if err != nil {
		return err
	}
	if b.scratch, err = os.MkdirTemp("", "vigil-bench"); err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(b.scratch)) }()
	if b.vigil == "" {
		b.vigil = filepath.Join(b.scratch, "vigil.exe")
		if out, err := exec.Command("go", "build", "-o", b.vigil, "github.com/vigil-c/vigil/cmd/vigil").CombinedOutput(); err != nil {
			return fmt.Errorf("building vigil: %w\n%s", err, out)
		}
	}
	var units []*unit
	for _, dir := range projects {
		fmt.Fprintln(os.Stderr, "measuring", dir)
		u, err := b.measure(dir)
		if err != nil {
			return fmt.Errorf("%s: %w", dir, err)
		}
		units = append(units, u)
	}
	printUnits(os.Stdout, units)
	if b.cbmc != "" {
		printRaces(os.Stdout, units)
	}
	for _, u := range units {
		err = errors.Join(err, errors.Join(u.wrong...))
	}
	return err
}

func findProjects(folders []string) (projects []string, err error) {
	for _, folder := range folders {
		err = errors.Join(err, filepath.WalkDir(folder, func(path string, entry fs.DirEntry, err error) error {
			if err == nil && entry.Name() == "vigil.yaml" {
				projects = append(projects, filepath.Dir(path))
			}
			return err
		}))
	}
	if err == nil && len(projects) == 0 {
		err = errors.New("name one or more folders with a vigil.yaml somewhere in them")
	}
	return projects, err
}
