package project

import (
	"context"
	"errors"
	"os"
	"slices"

	"github.com/vigil-c/vigil/ir"
	"github.com/vigil-c/vigil/testgen"
)

// witness is a trace that reaches a goal, made into evidence while the search
// goes on. Only found may be read before the background work has ended.
type witness struct {
	found     ir.Result
	recording *testgen.Recording
	replay    error // nil if the compiled C did the same
}

var errNoHarness = errors.New("there is no compiled C")

func (j *judgement) startWitness(m *model, goal int, found ir.Result) *witness {
	w := &witness{found: found, replay: errNoHarness}
	j.background.Go(func() {
		j.slots <- struct{}{}
		defer func() { <-j.slots }()
		trace := testgen.Shrink(j.clock.shrink, m.System, m.Goals[goal], found.Trace)
		signals := m.Signals
		if o := m.owner[goal]; o != nil {
			signals = slices.Concat(signals, o.signals)
		}
		w.recording = testgen.Record(m.System, trace, signals)
		if <-j.replayer.ready; j.replayer.harness == nil {
			return
		}
		if m.Goals[goal].Check == 0 {
			w.replay = j.replayer.harness.Replay(j.clock.evidence, w.recording)
		} else {
			w.replay = j.replayer.harness.Provoke(j.clock.evidence, w.recording, m.Goals[goal])
		}
	})
	return w
}

// replayer is the user's code, compiled while the search runs. Only dir may be
// read before ready is closed.
type replayer struct {
	dir      string
	ready    chan struct{}
	compiler testgen.Compiler
	version  string
	harness  *testgen.Harness
	absent   error // why there is no harness
	differs  error // what comparing it with the model on random stimuli showed
}

func (j *judgement) startReplayer() *replayer {
	r := &replayer{ready: make(chan struct{})}
	if j.options.NoReplay {
		r.absent = errors.New("--no-replay was given")
	} else if r.compiler, r.absent = testgen.FindCompiler(); r.absent == nil {
		r.dir, r.absent = os.MkdirTemp("", "vigil")
	}
	if r.absent != nil {
		close(r.ready)
		return r
	}
	program := j.model.program
	j.background.Go(func() {
		r.absent = j.buildHarness(j.clock.evidence, r, program)
		if close(r.ready); r.absent == nil {
			r.version = r.compiler.Version(j.clock.evidence)
			r.differs = cosimulate(j.clock.evidence, r.harness, program, j.options.Seed)
		}
	})
	return r
}

func (p *project) buildHarness(ctx context.Context, r *replayer, program *ir.System) error {
	unit, err := p.adapter(program, r.dir)
	if err != nil {
		return err
	}
	harness, err := r.compiler.Build(ctx, r.dir, unit, program)
	if err == nil {
		r.harness = harness
	}
	return err
}

// adapter returns the C that reaches the program's signals, to be written to dir.
func (p *project) adapter(program *ir.System, dir string) (testgen.Unit, error) {
	var signals, writable []string
	for _, signal := range program.Signals {
		signals = append(signals, signal.Name)
	}
	for _, v := range slices.Concat(p.inputs, p.calibrations) {
		writable = append(writable, v.Name)
	}
	adapter, err := p.unit.Adapter(signals, writable, dir)
	return testgen.Unit(adapter), err
}

// cosimulate compares the model with the compiled C on random stimuli. No proof
// covers the translation of C, so this is the guard against a fault in it.
func cosimulate(ctx context.Context, harness *testgen.Harness, program *ir.System, seed uint64) error {
	const runs, steps = 4, 250
	for run := range uint64(runs) {
		trace := testgen.RandomTrace(program, steps, runs*seed+run)
		if err := harness.Replay(ctx, testgen.Record(program, trace, program.Signals)); errors.Is(err, testgen.ErrDiffers) {
			return err
		}
	}
	return nil
}
