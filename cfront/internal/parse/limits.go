package parse

import (
	"runtime/metrics"
	"time"

	"github.com/vigil-c/vigil/ir"
)

// The limits of one source with all that it includes. Within them, time and
// memory grow linearly and no recursion outgrows the stack.
const (
	maxFileSize     = 64 << 20
	maxTokens       = 4_000_000
	maxNesting      = 2000
	maxChain        = 10_000  // of else if, or of #if and #elif
	maxStatement    = 100_000 // tokens from one semicolon, brace or element of a list to the next
	maxIncludeDepth = 200
	maxIncludes     = 200_000
	maxDirectives   = 4_000_000

	// Macro expansion may handle so many tokens, and so many more for each
	// token that is written in the files.
	baseExpansion     = 8_000_000
	expansionPerToken = 24

	// Likewise for the bytes that it may take.
	baseMemory     = 2 << 30
	memoryPerToken = 500

	directivesPerTick = 256
)

// RunawayError says that the library has been left running, so the parser must not be used again.
type RunawayError struct{ Cause error }

func (e RunawayError) Error() string { return e.Cause.Error() }
func (e RunawayError) Unwrap() error { return e.Cause }

// withinMemory gives up on work that lets the heap grow by more than a limit. The
// library counts tokens and not their bytes, and cannot be stopped while it pastes.
func withinMemory(limit int, work func() error) (ended bool, err error) {
	heap := func() uint64 {
		sample := []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}}
		metrics.Read(sample)
		return sample[0].Value.Uint64()
	}
	most, done, ticks := heap()+uint64(limit), make(chan error, 1), time.NewTicker(10*time.Millisecond)
	defer ticks.Stop()
	go func() { done <- work() }()
	for heap() < most {
		select {
		case err := <-done:
			return true, err
		case <-ticks.C:
		}
	}
	return false, nil
}

// gauge is given the preprocessed text, one token a write, before the library
// builds a tree of it. It enforces the limits and notes the vendors' keywords.
type gauge struct {
	unit              *unit
	tokens, statement int
	open              []bracket
	afterElse         bool
}

type bracket struct {
	brace bool
	chain int
}

func (g *gauge) Write(text []byte) (int, error) {
	if len(text) == 0 || text[0] == ' ' || text[0] == '\n' {
		return len(text), nil
	}
	g.tokens++
	g.statement++
	top := &g.open[len(g.open)-1]
	switch string(text) {
	case "(", "[", "{":
		g.open = append(g.open, bracket{brace: text[0] == '{'})
	case ")", "]", "}":
		g.open = g.open[:max(len(g.open)-1, 1)]
	case ";":
		g.statement = 0
	case ",":
		if top.brace {
			g.statement = 0
		}
	case "if":
		if top.chain++; !g.afterElse {
			top.chain = 0
		}
	case "inline", "__inline", "__inline__", "__forceinline", "_inline":
		g.unit.inlines = true
	}
	if _, ok := keywords[string(text)]; ok {
		g.unit.keywords[string(text)] = true
	}
	g.afterElse = string(text) == "else"
	switch {
	case g.tokens > maxTokens:
		g.refuse("the source comes to more than %d million tokens, with its headers and macros", maxTokens/1_000_000)
	case g.statement > maxStatement:
		g.refuse("a statement comes to more than %d tokens", maxStatement)
	case len(g.open) > maxNesting+1:
		g.refuse("brackets are nested more than %d deep", maxNesting)
	case top.chain > maxChain:
		g.refuse("a chain of else if is longer than %d", maxChain)
	case g.tokens%4096 == 0:
		return len(text), g.unit.ctx.Err()
	}
	return len(text), nil
}

func (g *gauge) refuse(format string, limit int) {
	panic(halt{ir.Errorf(g.unit.place(), format, limit)})
}
