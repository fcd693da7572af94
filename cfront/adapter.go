package cfront

import (
	"path/filepath"
	"slices"

	"github.com/vigil-c/vigil/cfront/internal/adapter"
	"github.com/vigil-c/vigil/cfront/internal/parse"
	"github.com/vigil-c/vigil/ir"
)

// Adapter is the C through which a driver runs the unit's own code.
//
// Its header vigil_unit.h declares vigil_unit_init and vigil_unit_step, and for
// a signal whose accessor is X, vigil_get_X and perhaps vigil_set_X. Their type
// is long long, unsigned long long, float or double. A driver sets calibrations
// before vigil_unit_init, and inputs before each step.
type Adapter struct {
	Files     []ir.File         // each .c among them is to be compiled
	Include   []string          // absolute folders for the include path
	Accessors map[string]string // by the name of the signal
}

// Adapter returns files for the folder dir that can read the signals and the
// writable scalars, and write the latter.
func (u *Unit) Adapter(signals, writable []string, dir string) (Adapter, error) {
	dir, err := filepath.Abs(dir)
	if err != nil {
		return Adapter{}, err
	}
	written, err := u.including(nil, writable)
	if err != nil {
		return Adapter{}, err
	}
	parts, err := u.including(written, signals)
	if err != nil {
		return Adapter{}, err
	}
	job := adapter.Job{Program: u.program, Harness: u.harness, Sources: u.sources, Define: u.config.Define, Dir: dir, Parser: u.parser}
	for i, part := range parts {
		job.Signals = append(job.Signals, adapter.Signal{Part: part, Writable: i < len(written)})
	}
	result, err := adapter.Write(job)
	if err != nil {
		return Adapter{}, err
	}
	a := Adapter{Files: result.Files, Accessors: map[string]string{}}
	for _, folder := range slices.Concat(u.config.Include, result.Include) {
		a.Include = append(a.Include, parse.Resolve(u.config.Dir, folder))
	}
	for i, part := range parts {
		a.Accessors[part.Name()] = result.Suffixes[i]
	}
	return a, nil
}
