package survey

import (
	"slices"

	"github.com/vigil-c/vigil/cfront/internal/tree"
)

// stubs notes the stubs that are reached, and returns what passes through them.
func (s *surveyor) stubs(reached map[*tree.Function]bool) (signals []Signal) {
	for _, fn := range s.Program.Functions {
		if !reached[fn] || slices.Contains(s.Stubs, fn.Name) {
			continue
		}
		stub := s.StubOf(fn)
		if stub == nil {
			continue
		}
		s.Stubs = append(s.Stubs, stub.Name)
		for _, port := range stub.Ports() {
			role := map[tree.Storage]Role{tree.Supplied: FromStub, tree.Recorded: ToStub}[port.Storage]
			if role != 0 {
				p := part{Part: tree.Part{Type: port.Type}}
				signals = append(signals, Signal{Name: port.Name, Role: role, Type: spell(p), Range: Any, Whole: !port.Type.IsArithmetic(), At: port.At})
			}
		}
	}
	return signals
}
