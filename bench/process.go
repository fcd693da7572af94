package main

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"os/exec"
	"slices"
	"sync"
	"time"
)

// process is a measured run of a program.
type process struct {
	exitCode       int
	stdout, stderr []byte
	elapsed        time.Duration
	peak           int64 // bytes
	killed         bool
}

// timed runs a program, again if it is quick, and returns the run of median time.
func (b *bench) timed(limit time.Duration, program string, args ...string) (process, error) {
	var runs []process
	for len(runs) == 0 || len(runs) < b.repeats && runs[0].elapsed < 2*time.Second {
		run, err := execute(limit, program, args...)
		if err != nil {
			return run, err
		}
		runs = append(runs, run)
	}
	slices.SortFunc(runs, func(x, y process) int { return cmp.Compare(x.elapsed, y.elapsed) })
	return runs[len(runs)/2], nil
}

func execute(limit time.Duration, program string, args ...string) (process, error) {
	ctx, cancel := context.WithTimeout(context.Background(), limit)
	defer cancel()
	var stdout, stderr bytes.Buffer
	cmd, began := exec.CommandContext(ctx, program, args...), time.Now()
	cmd.Stdout, cmd.Stderr, cmd.WaitDelay = &stdout, &stderr, time.Second
	if err := cmd.Run(); cmd.ProcessState == nil && ctx.Err() != nil {
		return process{elapsed: limit, killed: true}, nil
	} else if cmd.ProcessState == nil {
		return process{}, err
	}
	return process{
		exitCode: cmd.ProcessState.ExitCode(), stdout: stdout.Bytes(), stderr: stderr.Bytes(), elapsed: min(time.Since(began), limit),
		peak: peakMemory(cmd.ProcessState), killed: ctx.Err() != nil,
	}, nil
}

// errUnfinished says that a peer's run was ended at its limit.
var errUnfinished = errors.New("unfinished")

// peerJob is a peer's run on a row, beside Vigil's.
type peerJob struct {
	vigil solo
	run   func(limit time.Duration) error
}

// runPeers gives each job a second alone on the machine, and then gives those that need
// longer their whole limit, several at a time.
func (b *bench) runPeers(jobs []peerJob) error {
	errs := slices.Repeat([]error{errUnfinished}, len(jobs))
	for i := 0; i < len(jobs) && b.peers > 1; i++ {
		errs[i] = jobs[i].run(min(time.Second, b.limit))
	}
	var running sync.WaitGroup
	cores := make(chan struct{}, max(b.peers, 1))
	for i, job := range jobs {
		if errors.Is(errs[i], errUnfinished) {
			limit := b.limit
			if b.peerLimit > 0 && !job.vigil.killed {
				limit = b.peerLimit
			}
			cores <- struct{}{}
			running.Go(func() { errs[i] = job.run(limit); <-cores })
		}
	}
	running.Wait()
	return errors.Join(slices.DeleteFunc(errs, func(err error) bool { return errors.Is(err, errUnfinished) })...)
}

// outcome is the error of a peer's job.
func (p process) outcome(id string, err error) error {
	if err != nil {
		return fmt.Errorf("%s: %w", id, err)
	} else if p.killed {
		return errUnfinished
	}
	return nil
}
