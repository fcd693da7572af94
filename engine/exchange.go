package engine

import (
	"io"

	"github.com/vigil-c/vigil/engine/internal/exchange"
	"github.com/vigil-c/vigil/ir"
)

// WriteAIGER writes the system as binary AIGER, with an output for each of the
// goals that is true exactly at the steps that reach it.
func WriteAIGER(w io.Writer, sys *ir.System, goals []int) error {
	return exchange.WriteAIGER(w, sys, goals)
}

// WriteBTOR2 writes the system as BTOR2, with a bad state for each of the goals.
func WriteBTOR2(w io.Writer, sys *ir.System, goals []int) error {
	return exchange.WriteBTOR2(w, sys, goals)
}
