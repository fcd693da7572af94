package portfolio

import (
	"runtime"
	"runtime/metrics"
)

func heapBytes() int64 {
	sample := []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}}
	metrics.Read(sample)
	return int64(sample[0].Value.Uint64())
}

// shed gives up the largest task if the heap is near its limit. The margin is for the
// garbage collector and for what the running tasks take before they next stop.
func (p *portfolio) shed() {
	if p.Memory <= 0 || heapBytes() < p.Memory*7/10 {
		return
	}
	if runtime.GC(); heapBytes() < p.Memory*5/10 {
		return
	}
	var victim *task
	for _, t := range p.tasks {
		if !t.running && t.begun && (victim == nil || t.Size() > victim.Size()) {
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
