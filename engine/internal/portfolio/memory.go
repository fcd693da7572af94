package portfolio

import (
	"runtime"
	"runtime/metrics"

	"github.com/vigil-c/vigil/engine/internal/work"
)

func heapBytes() int64 {
	sample := []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}}
	metrics.Read(sample)
	return int64(sample[0].Value.Uint64())
}

// shed gives up the largest task that has built something, if the heap is near its limit. The margin is for the
// garbage collector and for what the running tasks take before they next stop.
func (p *portfolio) shed() {
	if p.Memory <= 0 || p.collecting || p.over() || heapBytes() < p.Memory*7/10 {
		return
	}
	p.collecting = true
	p.mu.Unlock()
	runtime.GC()
	p.mu.Lock()
	p.wake.Broadcast()
	if p.collecting = false; heapBytes() < p.Memory*5/10 {
		return
	}
	var victim *task
	for _, t := range p.tasks {
		if !t.running && t.begun && t.Size() > 0 && (victim == nil || t.Size() > victim.Size()) {
			victim = t
		}
	}
	if victim == nil {
		return
	}
	for _, g := range victim.goals {
		if result := &p.goals[g].result; p.goals[g].stage != closed && result.Reason == "" {
			result.Reason = "the memory limit was reached, and " + victim.engine.String() + " had to stop"
		}
	}
	p.drop(victim)
}

// fits waits until an unrolling of so many gates may grow, and reports whether it ever may.
// Together they get more room the longer the search takes, up to about a gigabyte.
func (p *portfolio) fits(meter *work.Meter, gates int) bool {
	const atFirst, perSecond, most = 700_000, 15_000, 3_000_000
	for {
		p.mu.Lock()
		unrollings, room := 0, min(atFirst+int(p.totalSpent()/work.Second)*perSecond, most)
		for _, t := range p.tasks {
			if t.engine == BMC || t.engine == Leaps {
				unrollings++
			}
		}
		p.mu.Unlock()
		if gates*unrollings <= room {
			return true
		} else if gates > most || room == most || !meter.Pause() {
			return false
		}
	}
}
