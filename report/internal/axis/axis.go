// Package axis lays the steps of a run along a line of fixed width.
//
// A long run mostly waits. So the run is cut at the steps where something
// happens, and the longest pieces are folded, as few as leave the other steps
// wide enough to see. All steps outside the folds have the same width.
package axis

import "slices"

const (
	minCuts, maxCuts = 8, 64
	goodStep         = 12.0 // no more is folded once a step is this wide
	widestStep       = 110.0
	widestBeside     = 56.0 // of a step beside a fold, which takes what is left over
	narrowestFold    = 30.0
	goodFold         = 84.0
	foldShare        = 0.6 // of the line, at most, before what is left over
)

// Piece is the steps from From up to, not including, To.
type Piece struct {
	From, To int
	X, Width float64
	Folded   bool
}

// Axis is the pieces of a run, in order and with no gaps.
type Axis []Piece

// New lays out a run of at least one step. The events are the steps at which to
// cut it, the most important first: where there are too many to leave room
// between them, later ones fall inside a piece. The last step is never folded.
func New(steps int, events []int, width float64) Axis {
	cuts := []int{0, steps}
	for _, step := range slices.Concat([]int{steps - 1}, events) {
		if len(cuts) < maxCuts && 0 < step && step < steps && !slices.Contains(cuts, step) {
			cuts = append(cuts, step)
		}
	}
	for {
		a, roomy := layOut(slices.Sorted(slices.Values(cuts)), width)
		if roomy || len(cuts) <= minCuts {
			return a
		}
		cuts = cuts[:len(cuts)-1]
	}
}

func layOut(cuts []int, width float64) (a Axis, roomy bool) {
	lengths := make([]int, len(cuts)-1)
	for i := range lengths {
		lengths[i] = cuts[i+1] - cuts[i]
	}
	s := chooseScale(lengths, width)
	x := 0.0
	for i, length := range lengths {
		piece := Piece{From: cuts[i], To: cuts[i+1], X: x, Width: float64(length) * s.step}
		if length > s.longest && s.fold < piece.Width {
			piece.Width, piece.Folded = s.fold, true
		}
		a = append(a, piece)
		x += piece.Width
	}
	return a, s.step >= goodStep && (s.fold == 0 || s.fold >= narrowestFold)
}

// scale folds the pieces of more than longest steps.
type scale struct {
	longest    int
	step, fold float64 // their widths
}

func chooseScale(lengths []int, width float64) scale {
	var best scale
	for _, longest := range slices.Backward(slices.Compact(slices.Sorted(slices.Values(lengths)))) {
		folds, plain := 0.0, 0.0
		for _, length := range lengths {
			if length > longest {
				folds++
			} else {
				plain += float64(length)
			}
		}
		s := scale{longest: longest, step: min(width/plain, widestStep)}
		if folds > 0 {
			s.step = min((width-min(goodFold*folds, foldShare*width))/plain, widestBeside)
			s.fold = (width - s.step*plain) / folds
		}
		if s.step >= goodStep {
			return s
		}
		if s.step > best.step {
			best = s
		}
	}
	return best
}

// X returns where a step begins; for the number of steps, where the run ends.
func (a Axis) X(step int) float64 {
	i := slices.IndexFunc(a, func(p Piece) bool { return step < p.To })
	if i < 0 {
		i = len(a) - 1
	}
	p := a[i]
	return p.X + p.Width*float64(step-p.From)/float64(p.To-p.From)
}
