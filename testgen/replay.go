package testgen

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"time"

	"github.com/vigil-c/vigil/ir"
)

// ErrDiffers says that the compiled C does not do what the model does.
var ErrDiffers = errors.New("the compiled C differs from the model")

var errTraps = errors.New("the compiled C traps where a signed division overflows, which the model lets wrap")

// Replay runs a recording of all the system's signals on the compiled C, and
// compares every result at every step. A step that halts is left out.
func (h *Harness) Replay(ctx context.Context, r *Recording) error {
	steps := r.Trace.Len()
	if r.Halted {
		steps--
	}
	return h.replay(ctx, r, steps)
}

func (h *Harness) replay(ctx context.Context, r *Recording, steps int) error {
	if steps == 0 {
		return nil
	}
	run, err := h.run(ctx, h.plain, r.Trace.Prefix(steps), time.Hour)
	if err != nil {
		return err
	}
	if run.ended(syscall.SIGFPE) {
		if before := h.beforeOverflow(r.Trace); before < steps {
			return cmp.Or(h.replay(ctx, r, before), errTraps)
		}
	}
	if !run.done {
		return fmt.Errorf("%w: it does not get through %d steps (%w)", ErrDiffers, steps, cmp.Or(run.exit, errors.New("exit status 0")))
	}
	return run.compare(r, steps)
}

// beforeOverflow returns how many steps of a trace come before a signed overflow.
func (h *Harness) beforeOverflow(trace ir.Trace) int {
	for _, goal := range h.sys.Goals {
		if goal.Check != ir.SignedOverflow {
			continue
		}
		if steps := ir.NewLeaper(h.sys, goal.Cond, goal.Guard).Reaches(trace, goal); steps > 0 {
			trace = trace.Prefix(steps - 1)
		}
	}
	return trace.Len()
}

// Provoke runs a recording whose last step fails the check, on C compiled with
// sanitisers, and returns nil if the error shows there.
func (h *Harness) Provoke(ctx context.Context, r *Recording, check ir.Goal) error {
	const patience = 2 * time.Second // for a trap that spins
	program, err := h.plain, h.Replay(ctx, r)
	if (err == nil || errors.Is(err, errTraps)) && check.Check != ir.Assertion {
		program, err = h.sanitised()
	}
	if err != nil {
		return err
	}
	run, err := h.run(ctx, program, r.Trace, patience+time.Duration(r.Trace.Len())*10*time.Microsecond)
	if err != nil {
		return err
	}
	place := regexp.QuoteMeta(filepath.Base(check.Span.File)) + fmt.Sprintf(`:%d(:\d+)?: runtime error`, check.Span.Line)
	died := !run.done && (run.last || r.Trace.Len() == 1 && run.started)
	if regexp.MustCompile(place).Match(run.stderr) || died && r.Halted {
		return nil
	}
	return errors.New("the compiler's sanitisers do not see this error")
}

// execution is what a run of the driver left behind.
type execution struct {
	results             []Waveform
	started, last, done bool
	stderr              []byte
	exit                error
	process             *os.ProcessState
}

func (h *Harness) run(ctx context.Context, program string, trace ir.Trace, limit time.Duration) (*execution, error) {
	dir, err := os.MkdirTemp(h.dir, "run")
	if err != nil {
		return nil, err
	}
	if err := os.WriteFile(filepath.Join(dir, "trace"), h.encode(trace), 0o666); err != nil {
		return nil, err
	}
	limited, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	var stderr bytes.Buffer
	cmd := exec.CommandContext(limited, program)
	cmd.Dir, cmd.Stderr, cmd.Env = dir, &stderr, append(os.Environ(), "ASAN_OPTIONS=detect_leaks=0:symbolize=0")
	run := &execution{exit: cmd.Run()}
	// A Ctrl-C reaches the whole process group, and is no crash.
	if run.process = cmd.ProcessState; ctx.Err() != nil || run.ended(syscall.SIGINT) || run.ended(syscall.SIGTERM) {
		return nil, errors.New("the replay was stopped")
	}
	if cmd.ProcessState == nil {
		return nil, run.exit
	}
	run.stderr = stderr.Bytes()
	for _, signal := range results(h.sys) {
		run.results = append(run.results, Waveform{Name: signal.Name, Type: signal.Type})
	}
	return run, errors.Join(run.read(filepath.Join(dir, "log")), os.RemoveAll(dir))
}

// ended reports whether the signal ended the process.
func (e *execution) ended(signal syscall.Signal) bool {
	if e.process == nil {
		return false
	}
	status, ok := e.process.Sys().(syscall.WaitStatus)
	return ok && status.Signaled() && status.Signal() == signal
}

func (h *Harness) encode(trace ir.Trace) []byte {
	text := fmt.Appendf(nil, "%x", trace.Len())
	add := func(choices []ir.Choice, values []uint64) {
		for i, value := range values {
			if t := choices[i].Type; t.Kind == ir.Signed {
				value = uint64(ir.SignExtend(value, t.Width))
			}
			text = fmt.Appendf(text, " %x", value)
		}
	}
	add(h.sys.Params, trace.Params)
	for _, stretch := range trace.Stretches {
		text = fmt.Appendf(text, "\n%x", stretch.Steps)
		add(h.sys.Inputs, stretch.Inputs)
	}
	return text
}

// read takes in the log, whose last line may be cut short by a crash.
func (e *execution) read(path string) error {
	file, err := os.Open(path)
	if err != nil {
		return fmt.Errorf("the compiled code did not start (%w)", errors.Join(e.exit, err))
	}
	e.started = true
	lines := bufio.NewScanner(file)
	for lines.Scan() {
		fields := strings.Fields(lines.Text())
		if len(fields) != 3 {
			e.last, e.done = e.last || lines.Text() == "last", lines.Text() == "done"
			continue
		}
		step, _ := strconv.Atoi(fields[0])
		index, _ := strconv.Atoi(fields[1])
		bits, _ := strconv.ParseUint(fields[2], 16, 64)
		if w := &e.results[index]; step < 0 {
			w.Initial = bits & ir.Mask(w.Type.Width)
		} else {
			w.Changes = append(w.Changes, Change{step, bits & ir.Mask(w.Type.Width)})
		}
	}
	return errors.Join(lines.Err(), file.Close())
}

// compare describes the earliest difference within the first steps.
func (e *execution) compare(r *Recording, steps int) (difference error) {
	for _, got := range e.results {
		want := r.Signal(got.Name)
		for _, change := range slices.Concat([]Change{{Step: -1}}, got.Changes, want.Changes) {
			if c, model := got.At(change.Step), want.At(change.Step); change.Step < steps && !same(got.Type, c, model) {
				steps = change.Step
				when := fmt.Sprintf("at step %d", steps)
				if steps < 0 {
					when = "after init"
				}
				difference = fmt.Errorf("%w: %s %s is %s in C and %s in the model", ErrDiffers, when, got.Name, got.Type.Format(c), got.Type.Format(model))
			}
		}
	}
	return difference
}

// same takes all NaNs for one, since C leaves their bits open.
func same(t ir.Type, a, b uint64) bool {
	return a == b || t.Kind == ir.Float && math.IsNaN(ir.FloatValue(a, t.Width)) && math.IsNaN(ir.FloatValue(b, t.Width))
}
