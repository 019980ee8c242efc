package module

import (
	"cmp"
	"errors"
	"slices"

	"github.com/jsc-go/jsc/jsrt"
	"github.com/jsc-go/jsc/jsrt/builtin/control"
)

// The reasons why a module cannot be evaluated synchronously.
var (
	ErrAsync = errors.New("the module or one of its dependencies has a top-level await")
	ErrCycle = errors.New("the module or one of its dependencies is being evaluated")
)

// evaluation is the fields of a Cyclic Module Record that evaluation uses.
type evaluation struct {
	thrown        jsrt.Value // [[EvaluationError]], or the hole
	ancestorIndex int
	cycleRoot     *Module
	asyncOrder    int // positive while the module waits or runs asynchronously
	asyncParents  []*Module
	pending       int              // [[PendingAsyncDependencies]]
	promise       *control.Promise // [[TopLevelCapability]]
}

// asyncCounter is [[ModuleAsyncEvaluationCount]].
type asyncCounter struct{ count int }

// Evaluate evaluates a linked module and its dependencies, each at most once, and returns the promise of that.
// A module's body must not lead to it, except through a job; see EvaluateSync.
func (m *Module) Evaluate() *control.Promise {
	if m.cycleRoot != nil {
		m = m.cycleRoot
	}
	if m.promise == nil {
		m.promise = control.NewPromise(m.realm)
		if thrown := m.evaluateGraph(); !thrown.IsHole() {
			m.promise.Reject(m.realm, thrown)
		} else if m.status == Evaluated {
			m.promise.Resolve(m.realm, jsrt.Undefined)
		}
	}
	return m.promise
}

// EvaluateSync evaluates a linked module as require does, and throws its error. It may be called while other modules
// are being evaluated. It returns ErrAsync or ErrCycle without having evaluated anything.
func (m *Module) EvaluateSync() error {
	seen := map[*Module]bool{m: true}
	for queue := []*Module{m}; len(queue) > 0; queue = queue[1:] {
		switch {
		case queue[0].status == Evaluating:
			return ErrCycle
		case queue[0].description.HasTopLevelAwait:
			return ErrAsync
		}
		for _, dependency := range queue[0].requested {
			if !seen[dependency] {
				seen[dependency] = true
				queue = append(queue, dependency)
			}
		}
	}
	if thrown := m.evaluateGraph(); !thrown.IsHole() {
		panic(jsrt.Throw(thrown))
	}
	return nil
}

// A search is the depth-first search of one evaluation.
type search struct {
	stack []*Module
	index int
}

// evaluateGraph runs all that can run at once, and returns what that throws, or the hole.
func (m *Module) evaluateGraph() jsrt.Value {
	var s search
	thrown := m.realm.Try(func() { s.evaluate(m) })
	for _, failed := range s.stack {
		failed.status, failed.thrown = Evaluated, thrown
	}
	return thrown
}

// evaluate is InnerModuleEvaluation.
func (s *search) evaluate(m *Module) {
	if m.status >= Evaluating {
		m.rethrow()
		return
	}
	m.realm.CheckStack()
	index, depth := s.index, len(s.stack)
	m.status, m.ancestorIndex = Evaluating, index
	s.index++
	s.stack = append(s.stack, m)
	for _, dependency := range m.requested {
		s.evaluate(dependency)
		if dependency.status == Evaluating {
			m.ancestorIndex = min(m.ancestorIndex, dependency.ancestorIndex)
		} else {
			dependency = dependency.cycleRoot
			dependency.rethrow()
		}
		if dependency.asyncOrder > 0 {
			m.pending++
			dependency.asyncParents = append(dependency.asyncParents, m)
		}
	}
	m.start()
	if m.ancestorIndex == index {
		for _, member := range s.stack[depth:] {
			member.status, member.cycleRoot = Evaluated, m
			if member.asyncOrder > 0 {
				member.status = EvaluatingAsync
			}
		}
		s.stack = s.stack[:depth]
	}
}

func (m *Module) rethrow() {
	if !m.thrown.IsHole() {
		panic(jsrt.Throw(m.thrown))
	}
}

// start executes m, unless it has to wait for a dependency.
func (m *Module) start() {
	if m.pending > 0 || m.description.HasTopLevelAwait {
		counter := jsrt.Local(m.realm, func(*jsrt.Realm) *asyncCounter { return new(asyncCounter) })
		counter.count++
		m.asyncOrder = counter.count
	}
	if m.pending == 0 {
		m.execute()
	}
}

// execute is ExecuteModule, or ExecuteAsyncModule.
func (m *Module) execute() {
	switch {
	case m.synthesize != nil:
		m.synthesize(m)
	case m.description.HasTopLevelAwait:
		control.PromiseClass.Of(m.realm.Call0(m.body, jsrt.Undefined)).Then(m.realm, m.asyncFulfilled, m.asyncRejected)
	case m.code != nil:
		m.realm.Call0(m.body, jsrt.Undefined)
	}
}

// asyncFulfilled is AsyncModuleExecutionFulfilled.
func (m *Module) asyncFulfilled(jsrt.Value) {
	if m.status == Evaluated {
		return
	}
	m.succeed()
	ready := m.availableAncestors(nil)
	slices.SortFunc(ready, func(a, b *Module) int { return cmp.Compare(a.asyncOrder, b.asyncOrder) })
	for _, ancestor := range ready {
		if ancestor.status == Evaluated {
			continue
		}
		if thrown := m.realm.Try(ancestor.execute); !thrown.IsHole() {
			ancestor.asyncRejected(thrown)
		} else if !ancestor.description.HasTopLevelAwait {
			ancestor.succeed()
		}
	}
}

func (m *Module) succeed() {
	m.status, m.asyncOrder = Evaluated, 0
	if m.promise != nil {
		m.promise.Resolve(m.realm, jsrt.Undefined)
	}
}

// availableAncestors is GatherAvailableAncestors.
func (m *Module) availableAncestors(ready []*Module) []*Module {
	for _, parent := range m.asyncParents {
		if !parent.thrown.IsHole() || !parent.cycleRoot.thrown.IsHole() {
			continue
		}
		if parent.pending--; parent.pending == 0 {
			ready = append(ready, parent)
			if !parent.description.HasTopLevelAwait {
				ready = parent.availableAncestors(ready)
			}
		}
	}
	return ready
}

// asyncRejected is AsyncModuleExecutionRejected.
func (m *Module) asyncRejected(thrown jsrt.Value) {
	if m.status == Evaluated {
		return
	}
	m.status, m.asyncOrder, m.thrown = Evaluated, 0, thrown
	if m.promise != nil {
		m.promise.Reject(m.realm, thrown)
	}
	for _, parent := range m.asyncParents {
		parent.asyncRejected(thrown)
	}
}
