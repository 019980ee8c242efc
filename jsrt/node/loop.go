package node

import (
	"sync"
	"time"

	"github.com/jsc-go/jsc/jsrt"
)

// loop is the state of the event loop.
type loop struct {
	ticks      queue[tick]
	immediates queue[*Task]
	timers     timerHeap
	sequence   uint64
	// refs counts what keeps the loop running: referenced tasks, and operations on other goroutines.
	refs  int
	alarm *time.Timer

	mu     sync.Mutex
	posted []func()
	wake   bell
}

// A tick is a callback, and the async context in which it was queued.
type tick struct {
	run     func()
	context jsrt.Value
}

// A bell tells the loop that another goroutine has something for it.
type bell chan struct{}

func (b bell) ring() {
	select {
	case b <- struct{}{}:
	default:
	}
}

func (l *loop) alive() bool { return l.refs > 0 }

// NextTick runs f before the next promise job.
func (e *Env) NextTick(f func()) { e.loop.ticks.push(tick{f, e.Realm.AsyncContext}) }

// Ref keeps the loop running until a matching Unref.
func (e *Env) Ref() { e.loop.refs++ }

// Unref undoes Ref.
func (e *Env) Unref() { e.loop.refs-- }

// Post has the loop run f as an I/O callback. Any goroutine may call it. It does not keep the loop running: see Ref.
func (e *Env) Post(f func()) {
	l := &e.loop
	l.mu.Lock()
	l.posted = append(l.posted, f)
	l.mu.Unlock()
	l.wake.ring()
}

// Bind returns a callback for the loop that runs f in the present async context.
func (e *Env) Bind(f func()) func() {
	context := e.Realm.AsyncContext
	if context.IsHole() {
		return f
	}
	return func() {
		e.Realm.AsyncContext = context
		f()
	}
}

// Go runs work on another goroutine, where it must not touch JavaScript values, and then has the loop run done.
func (e *Env) Go(work, done func()) {
	e.Ref()
	done = e.Bind(done)
	go func() {
		work()
		e.Post(func() {
			e.Unref()
			done()
		})
	}()
}

// Callback runs f as the loop runs every callback: what it throws is uncaught, and ticks and promise jobs follow it.
func (e *Env) Callback(f func()) {
	e.protect(f)
	for l := &e.loop; l.ticks.len() > 0 || e.Realm.HasJobs() || e.rejections.pending(); {
		e.protect(e.runTicksAndJobs)
	}
	e.Realm.AsyncContext = jsrt.Hole
}

func (e *Env) runTicksAndJobs() {
	ticks := &e.loop.ticks
	for ticks.len() > 0 {
		next := ticks.pop()
		e.Realm.AsyncContext = next.context
		next.run()
	}
	e.Realm.AsyncContext = jsrt.Hole
	e.Realm.RunJobs()
	if ticks.len() == 0 {
		e.processRejections()
	}
}

func (e *Env) runLoop() {
	l := &e.loop
	if !l.alive() {
		return
	}
	// Node takes over a millisecond to reach its loop, so programs have come to expect a timeout of zero before an immediate.
	if len(l.timers) > 0 && l.timers[0].due <= e.now()+1 {
		time.Sleep(time.Duration(l.timers[0].due-e.now()) * time.Millisecond)
	}
	for e.runTimers(); l.alive(); e.runTimers() {
		e.wait()
		e.runPosted()
		e.runImmediates()
	}
}

// wait blocks until the loop has something to run.
func (e *Env) wait() {
	l := &e.loop
	if l.immediates.len() > 0 || len(l.wake) > 0 {
		return
	}
	var alarm <-chan time.Time
	if len(l.timers) > 0 {
		delay := time.Duration(l.timers[0].due-e.now()) * time.Millisecond
		if delay <= 0 {
			return
		}
		if l.alarm == nil {
			l.alarm = time.NewTimer(delay)
		}
		l.alarm.Reset(delay)
		alarm = l.alarm.C
	}
	e.Stdout.Flush()
	select {
	case <-l.wake:
	case <-alarm:
	}
}

func (e *Env) runPosted() {
	l := &e.loop
	select {
	case <-l.wake:
	default:
	}
	l.mu.Lock()
	posted := l.posted
	l.posted = nil
	l.mu.Unlock()
	for _, f := range posted {
		e.Callback(f)
	}
	e.Callback(e.Realm.RunJobs) // those in the agent's inbox
}

// Defer calls a JavaScript function on the next tick.
func (e *Env) Defer(f jsrt.Value, args ...jsrt.Value) {
	e.NextTick(func() { e.Realm.Call(f, jsrt.Undefined, args...) })
}

// A queue is first in, first out. Its two slices swap, so that it needs no more memory than it holds at once.
type queue[T any] struct {
	front, back []T
	next        int
}

func (q *queue[T]) len() int { return len(q.front) - q.next + len(q.back) }

func (q *queue[T]) push(item T) { q.back = append(q.back, item) }

func (q *queue[T]) pop() (item T) {
	if q.next == len(q.front) {
		q.front, q.back, q.next = q.back, q.front[:0], 0
	}
	item, q.front[q.next] = q.front[q.next], item
	q.next++
	return item
}

// Shield runs f, and holds back what it throws until the next tick, where that is an uncaught exception.
func (e *Env) Shield(f func()) {
	if thrown := e.Realm.Try(f); !thrown.IsHole() {
		e.NextTick(func() { panic(jsrt.Throw(thrown)) })
	}
}

// Elapsed returns the milliseconds since the run began.
func (e *Env) Elapsed() float64 { return float64(time.Since(e.Started)) / float64(time.Millisecond) }
