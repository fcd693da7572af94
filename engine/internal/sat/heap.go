package sat

// activityHeap orders variables by VSIDS activity, the most active first. It takes
// only those that met a conflict lately, so a query with few conflicts pays little.
type activityHeap struct {
	heap      []int32
	position  []int32 // by variable; -1 when it is not in the heap
	activity  []float64
	increment float64
	warm      float64 // the least activity that it takes
}

func (h *activityHeap) grow() {
	h.position = append(reserve(h.position, 1), -1)
	h.activity = append(reserve(h.activity, 1), 0)
}

// cool starts a query.
func (h *activityHeap) cool() { h.warm = h.increment }

func (h *activityHeap) offer(v int32) {
	if h.activity[v] >= h.warm && h.position[v] < 0 {
		h.insert(v)
	}
}

func (h *activityHeap) insert(v int32) {
	h.heap = append(h.heap, v)
	h.up(v, int32(len(h.heap)-1))
}

func (h *activityHeap) bump(v int32) {
	const ceiling = 1e100
	if h.activity[v] += h.increment; h.activity[v] > ceiling {
		for i := range h.activity {
			h.activity[i] /= ceiling
		}
		h.increment, h.warm = h.increment/ceiling, h.warm/ceiling
	}
	if at := h.position[v]; at >= 0 {
		h.up(v, at)
	}
}

func (h *activityHeap) decay() {
	const rate, memory = 0.93, 1e-6
	h.increment /= rate
	h.warm = max(h.warm, h.increment*memory)
}

func (h *activityHeap) place(v, at int32) { h.heap[at], h.position[v] = v, at }

func (h *activityHeap) up(v, at int32) {
	for at > 0 && h.activity[h.heap[(at-1)/2]] < h.activity[v] {
		h.place(h.heap[(at-1)/2], at)
		at = (at - 1) / 2
	}
	h.place(v, at)
}

func (h *activityHeap) pop() int32 {
	size := int32(len(h.heap) - 1)
	top, v, at := h.heap[0], h.heap[size], int32(0)
	for child := int32(1); child < size; child = 2*at + 1 {
		if child+1 < size && h.activity[h.heap[child+1]] > h.activity[h.heap[child]] {
			child++
		}
		if h.activity[h.heap[child]] <= h.activity[v] {
			break
		}
		h.place(h.heap[child], at)
		at = child
	}
	h.place(v, at)
	h.heap, h.position[top] = h.heap[:size], -1
	return top
}
