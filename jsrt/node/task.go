package node

import (
	"container/heap"
	"time"

	"github.com/jsc-go/jsc/jsrt"
)

// A Task is a callback that waits in the loop, as a timer or as an immediate. It keeps the loop running unless it is unreferenced.
type Task struct {
	Run func()

	context      jsrt.Value // the async context in which it was first scheduled
	due          int64      // in whole milliseconds of the run
	sequence     uint64
	position     int // in the heap, from 1
	scheduled    bool
	unreferenced bool
}

// Scheduled reports whether t is waiting to run.
func (t *Task) Scheduled() bool { return t.scheduled }

// Referenced reports whether t would keep the loop running.
func (t *Task) Referenced() bool { return !t.unreferenced }

func (e *Env) now() int64 { return time.Since(e.Started).Milliseconds() }

// SetTimer schedules t to run in so many milliseconds, in place of any earlier time.
func (e *Env) SetTimer(t *Task, milliseconds int64) {
	l := &e.loop
	e.Cancel(t)
	if t.sequence == 0 {
		t.context = e.Realm.AsyncContext
	}
	l.sequence++
	t.due, t.sequence = e.now()+milliseconds, l.sequence
	heap.Push(&l.timers, t)
	e.setState(t, true, t.unreferenced)
}

// SetImmediate schedules a new task to run after the loop's next I/O callbacks.
func (e *Env) SetImmediate(t *Task) {
	t.context = e.Realm.AsyncContext
	e.loop.immediates.push(t)
	e.setState(t, true, t.unreferenced)
}

// Cancel keeps t from running.
func (e *Env) Cancel(t *Task) {
	if t.position > 0 {
		heap.Remove(&e.loop.timers, t.position-1)
	}
	e.setState(t, false, t.unreferenced)
}

// SetReferenced says whether t keeps the loop running.
func (e *Env) SetReferenced(t *Task, referenced bool) { e.setState(t, t.scheduled, !referenced) }

func (e *Env) setState(t *Task, scheduled, unreferenced bool) {
	if t.scheduled && !t.unreferenced {
		e.Unref()
	}
	t.scheduled, t.unreferenced = scheduled, unreferenced
	if scheduled && !unreferenced {
		e.Ref()
	}
}

// runTimers runs the timers that are due. Those that they set wait for the next turn, so that they cannot starve the loop.
func (e *Env) runTimers() {
	l := &e.loop
	for last := l.sequence; len(l.timers) > 0 && l.timers[0].sequence <= last && l.timers[0].due <= e.now(); {
		e.runTask(l.timers[0])
	}
}

func (e *Env) runTask(t *Task) {
	e.Cancel(t)
	e.Realm.AsyncContext = t.context
	e.Callback(t.Run)
}

func (e *Env) runImmediates() {
	for range e.loop.immediates.len() {
		if t := e.loop.immediates.pop(); t.scheduled {
			e.runTask(t)
		}
	}
}

// timerHeap implements heap.Interface, with the timer that is due first on top.
type timerHeap []*Task

func (h timerHeap) Len() int { return len(h) }

func (h timerHeap) Less(i, j int) bool {
	return h[i].due < h[j].due || h[i].due == h[j].due && h[i].sequence < h[j].sequence
}

func (h timerHeap) Swap(i, j int) {
	h[i], h[j] = h[j], h[i]
	h[i].position, h[j].position = i+1, j+1
}

func (h *timerHeap) Push(task any) {
	*h = append(*h, task.(*Task))
	task.(*Task).position = len(*h)
}

func (h *timerHeap) Pop() any {
	last := len(*h) - 1
	t := (*h)[last]
	(*h)[last], *h, t.position = nil, (*h)[:last], 0
	return t
}
