package node

import (
	"os"
	"runtime"
	"runtime/debug"
)

// Go collects whenever the heap doubles, which for a small heap is all the time. The pacer leaves the program some headroom
// over its live data instead: little at first, so that short runs stay small, and more once it has shown that it allocates a lot.
const (
	minHeadroom = 16 << 20
	maxHeadroom = 48 << 20
	// allocationPerHeadroom is how many bytes a program must have allocated to earn one of headroom.
	allocationPerHeadroom = 16
	// A large heap costs much to mark. Like V8's, it may grow by more than itself, as the program goes on allocating.
	maxPercent = 250
	// percentPerTurnover is what it earns each time that the program allocates as much as is live.
	percentPerTurnover = 40
	// goHeapMinimum is the smallest heap goal at GOGC=100. Go scales it with GOGC.
	goHeapMinimum = 4 << 20
)

func paceCollector() {
	if os.Getenv("GOGC") == "" {
		pace(collectorPercent(0, 0))
	}
}

// pace sets GOGC until the end of the next cycle.
func pace(percent int) {
	debug.SetGCPercent(percent)
	runtime.AddCleanup(new(*byte), func(percent int) {
		// The goal gives the live heap away. runtime/metrics would tell it outright, but slows the start of every program.
		var stats runtime.MemStats
		runtime.ReadMemStats(&stats)
		pace(collectorPercent(100*stats.NextGC/uint64(100+percent), stats.TotalAlloc))
	}, percent)
}

// collectorPercent returns the GOGC that leaves the right headroom over the live bytes, and never less than Go's default does.
func collectorPercent(live, allocated uint64) int {
	headroom := min(max(allocated/allocationPerHeadroom, minHeadroom), maxHeadroom)
	growth := min(max(100, percentPerTurnover*allocated/max(live, 1)), maxPercent)
	return int(max(growth, min(100*headroom/max(live, 1), 100*(live+headroom)/goHeapMinimum)))
}
