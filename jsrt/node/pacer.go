package node

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

// Go collects whenever the heap doubles, which for a small heap is all the time. The pacer leaves the program some headroom
// over its live data instead: little at first, so that short runs stay small, and more once it has shown that it allocates a lot.
const (
	minHeadroom = 16 << 20
	maxHeadroom = 48 << 20
	// allocationPerHeadroom is how many bytes a program must have allocated to earn one of headroom.
	allocationPerHeadroom = 16
	// goHeapMinimum is the smallest heap goal at GOGC=100. Go scales it with GOGC.
	goHeapMinimum = 4 << 20
)

func paceCollector() {
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(collectorPercent(0, 0))
		paceAfterNextCycle()
	}
}

func paceAfterNextCycle() {
	runtime.AddCleanup(new(*byte), func(struct{}) {
		samples := []metrics.Sample{
			{Name: "/gc/heap/live:bytes"}, {Name: "/gc/scan/stack:bytes"}, {Name: "/gc/scan/globals:bytes"}, {Name: "/gc/heap/allocs:bytes"},
		}
		metrics.Read(samples)
		live := samples[0].Value.Uint64() + samples[1].Value.Uint64() + samples[2].Value.Uint64()
		debug.SetGCPercent(collectorPercent(live, samples[3].Value.Uint64()))
		paceAfterNextCycle()
	}, struct{}{})
}

// collectorPercent returns the GOGC that leaves the right headroom over the live bytes, and never less than Go's default does.
func collectorPercent(live, allocated uint64) int {
	headroom := min(max(allocated/allocationPerHeadroom, minHeadroom), maxHeadroom)
	return int(max(100, min(100*headroom/max(live, 1), 100*(live+headroom)/goHeapMinimum)))
}
