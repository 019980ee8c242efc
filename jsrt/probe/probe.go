// Package probe instruments typed code for tests. Only programs built in a test mode link it.
package probe

import (
	"fmt"
	"maps"
	"os"
	"slices"
	"sync"
	"sync/atomic"
)

// A Probe watches the typed code of one generated package. The zero value is ready to use.
type Probe struct {
	guards atomic.Uint32

	mutex  sync.Mutex
	counts map[string][2]int
}

// An Event is something that typed code does.
type Event int

// The events.
const (
	Entered Event = iota
	Left
)

// Count notes an event in the named function.
func (p *Probe) Count(function string, event Event) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if p.counts == nil {
		p.counts = map[string][2]int{}
	}
	counts := p.counts[function]
	counts[event]++
	p.counts[function] = counts
}

// Report prints the counts to standard error.
func (p *Probe) Report() {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	for _, function := range slices.Sorted(maps.Keys(p.counts)) {
		fmt.Fprintf(os.Stderr, "typed %s: entered %d, left %d\n", function, p.counts[function][Entered], p.counts[function][Left])
	}
}

// Fails reports whether a guard should fail although it holds. It does so for about one guard in four, in no
// short cycle, so that guards which come after others get their turn.
func (p *Probe) Fails() bool { return (p.guards.Add(1)-1)*0x9e3779b1>>30 == 0 }
