package portfolio

import (
	"runtime"
	"runtime/metrics"
	"slices"
)

// hungriest lists the engines by how fast they grow.
var hungriest = []Engine{BMC, Leaps, Induction, IC3, Scout, Invariants, checker, Simulation}

func heapBytes() int64 {
	sample := []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}}
	metrics.Read(sample)
	return int64(sample[0].Value.Uint64())
}

// shed gives up a task if the heap is near its limit. The margin is for the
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
		if t.running {
			continue
		}
		if victim == nil || slices.Index(hungriest, t.engine) < slices.Index(hungriest, victim.engine) || t.engine == victim.engine && t.spent > victim.spent {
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
