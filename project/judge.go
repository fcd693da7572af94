package project

import (
	"context"
	"errors"
	"os"
	"runtime"
	"sync"
	"time"

	"github.com/vigil-c/vigil/ir"
	"github.com/vigil-c/vigil/project/internal/folder"
	"github.com/vigil-c/vigil/report"
)

// judgement is one call of [Verify] or [Run].
type judgement struct {
	*project
	clock    clock
	out      *folder.Folder
	replayer *replayer
	model    *model
	results  []ir.Result // by goal of the model
	stopped  report.Stop
	doubt    string // why no proof can be trusted, if so
	faults   []string

	background sync.WaitGroup
	slots      chan struct{} // bounds the witnesses in the making
	witnesses  map[goalKey]*witness
}

// clock shares out the time: the search ends first, and leaves a little for the
// tests, then for shrinking, and last for replay.
type clock struct {
	began                           time.Time
	caller                          context.Context
	search, tests, shrink, evidence context.Context
	abandon                         context.CancelFunc // ends the search, whose answers would be worthless
}

func newClock(ctx context.Context, timeout time.Duration, withTests bool) (c clock, stop func()) {
	const grace = 2 * time.Second // for the evidence of what is decided, after Ctrl-C
	c = clock{began: time.Now(), caller: ctx}
	detached, cancel := context.WithCancel(context.WithoutCancel(ctx))
	unhook := context.AfterFunc(ctx, func() { time.AfterFunc(grace, cancel) })
	ctx, c.abandon = context.WithCancel(ctx)
	cancels := []context.CancelFunc{cancel, c.abandon, func() { unhook() }}
	before := func(parent context.Context, reserve time.Duration) context.Context {
		child, cancel := context.WithCancel(parent)
		if cancels = append(cancels, cancel); timeout > 0 {
			child, cancel = context.WithDeadline(child, c.began.Add(timeout-reserve))
			cancels = append(cancels, cancel)
		}
		return child
	}
	reserve := min(timeout/20, time.Second)
	c.search, c.tests, c.shrink, c.evidence = before(ctx, reserve), before(ctx, reserve), before(ctx, reserve/2), before(detached, 0)
	if withTests {
		c.search = before(ctx, 3*reserve)
	}
	return c, func() {
		for _, cancel := range cancels {
			cancel()
		}
	}
}

// stop tells why the search has ended early, if it has.
func (c clock) stop() report.Stop {
	switch {
	case errors.Is(c.caller.Err(), context.Canceled):
		return report.Interrupt
	case errors.Is(c.search.Err(), context.DeadlineExceeded):
		return report.TimeLimit
	}
	return 0
}

func judge(ctx context.Context, options Options, withTests bool) (_ *report.Results, err error) {
	if options.Jobs <= 0 {
		options.Jobs = runtime.GOMAXPROCS(0)
	}
	clock, stop := newClock(ctx, options.Timeout, withTests)
	defer stop()
	p, err := open(clock.evidence, options)
	if err != nil {
		return nil, unlessStopped(err)
	}
	j := &judgement{project: p, clock: clock, slots: make(chan struct{}, options.Jobs), witnesses: map[goalKey]*witness{}}
	if j.model, err = p.build(clock.evidence, nil); err != nil {
		return nil, unlessStopped(err)
	}
	if j.out, err = folder.Create(options.outDir()); err != nil {
		return nil, err
	}
	j.replayer = j.startReplayer()
	defer func() {
		stop()
		j.background.Wait()
		err = errors.Join(err, os.RemoveAll(j.replayer.dir))
	}()

	if err := j.checkAssumptions(); err != nil {
		return nil, err
	}
	if err := j.search(); err != nil {
		return nil, err
	}
	var tests []*test
	if withTests {
		tests = j.generateTests()
	}
	options.progress(Progress{Doing: "replaying"})
	j.background.Wait()
	return j.publish(tests, withTests)
}

// unlessStopped explains an error that only says that the time is up.
func unlessStopped(err error) error {
	if errors.Is(err, context.Canceled) || errors.Is(err, context.DeadlineExceeded) {
		return ErrStopped
	}
	return err
}

// ErrStopped says that a call was stopped before it had a model, so that there
// was nothing to write.
var ErrStopped = errors.New("stopped before the model was built; nothing was decided")
