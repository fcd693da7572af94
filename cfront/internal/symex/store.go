package symex

import (
	"slices"

	"github.com/vigil-c/vigil/ir"
)

const (
	pageBits = 4
	pageSize = 1 << pageBits
	levels   = 5 // of pages above those that hold words

	// Static cells have the addresses below firstLocal, and the stack the rest.
	firstLocal  = 1 << (pageBits*(levels+1) - 1)
	lastAddress = 2*firstLocal - 1
)

// page is a node of a persistent trie from the addresses of cells to words. A
// fork shares all of it, and a merge skips the pages that are still shared.
type page struct {
	epoch int
	pages []*page
	words []word
}

func (p *page) child(i int) *page {
	if p == nil {
		return nil
	}
	return p.pages[i]
}

func (p *page) word(i int) word {
	if p == nil {
		return word{}
	}
	return p.words[i]
}

func slot(address, level int) int { return address >> (level * pageBits) % pageSize }

func (p *page) get(address int) word {
	for level := levels; level > 0; level-- {
		p = p.child(slot(address, level))
	}
	return p.word(slot(address, 0))
}

// own returns p, or a copy of it, that may be changed.
func (m *machine) own(p *page, level int) *page {
	switch {
	case p == nil && level == 0:
		return &page{epoch: m.epoch, words: make([]word, pageSize)}
	case p == nil:
		return &page{epoch: m.epoch, pages: make([]*page, pageSize)}
	case p.epoch != m.epoch:
		return &page{m.epoch, slices.Clone(p.pages), slices.Clone(p.words)}
	}
	return p
}

func (m *machine) put(address int, w word) {
	if m.store.get(address) == w {
		return
	}
	m.store = m.own(m.store, levels)
	p := m.store
	for level := levels; level > 0; level-- {
		i := slot(address, level)
		p.pages[i] = m.own(p.pages[i], level-1)
		p = p.pages[i]
	}
	p.words[slot(address, 0)] = w
}

func (m *machine) mergePages(cond ir.Node, a, b *page, level, base int) *page {
	if a == b {
		return a
	}
	merged := m.own(nil, level)
	for i := range pageSize {
		if address := base | i<<(level*pageBits); level == 0 {
			merged.words[i] = m.mergeWords(cond, a.word(i), b.word(i), address)
		} else {
			merged.pages[i] = m.mergePages(cond, a.child(i), b.child(i), level-1, address)
		}
	}
	return merged
}

func (m *machine) mergeWords(cond ir.Node, a, b word, address int) word {
	if a == b {
		return a
	}
	fill := func(w, other word) word {
		switch {
		case w != word{}:
			return w
		case address < firstLocal:
			home := m.homes[address]
			return m.initial(home, address-home.first)
		}
		other.unset = ir.True // what an unset local holds does not matter
		return other
	}
	return m.choose(cond, fill(a, b), fill(b, a))
}

// differences visits the addresses at which two stores differ, until it is told
// to stop. It reports whether it got to the end.
func differences(a, b *page, level, base int, visit func(address int) bool) bool {
	for i := 0; i < pageSize && a != b; i++ {
		address := base | i<<(level*pageBits)
		if level > 0 && !differences(a.child(i), b.child(i), level-1, address, visit) ||
			level == 0 && !a.word(i).equal(b.word(i)) && !visit(address) {
			return false
		}
	}
	return true
}
