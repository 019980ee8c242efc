package build

import (
	"encoding/binary"
	"slices"

	"github.com/jsc-go/jsc/frontend/ast"
)

// Outer is what the code of a direct eval sees around it.
type Outer struct {
	Scope   *ast.Scope
	Context ast.Context
}

// encodeScope describes the current scopes for DecodeScope. All that a direct eval can see is captured.
func (b *builder) encodeScope(context ast.Context) string {
	var chain []*ast.Scope
	for scope := b.scope; scope != nil; scope = scope.Parent {
		chain = append(chain, scope)
	}
	data := []byte{byte(context)}
	for _, scope := range slices.Backward(chain) {
		captured := slices.DeleteFunc(slices.Clone(scope.Bindings), func(binding *ast.Binding) bool { return !binding.Captured })
		data = binary.AppendUvarint(append(data, byte(scope.Kind)), uint64(len(captured)))
		for _, binding := range captured {
			data = binary.AppendUvarint(append(data, byte(binding.Kind)), uint64(len(binding.Name)))
			data = append(data, binding.Name...)
		}
	}
	return string(data)
}

// DecodeScope rebuilds the surroundings of a direct eval from the description that the call passed.
func DecodeScope(text string) *Outer {
	data := []byte(text)
	next := func() int {
		n, size := binary.Uvarint(data)
		data = data[size:]
		return int(n)
	}
	outer := &Outer{Context: ast.Context(next())}
	for len(data) > 0 {
		scope := &ast.Scope{Kind: ast.ScopeKind(next()), Parent: outer.Scope}
		for range next() {
			binding := &ast.Binding{Kind: ast.BindingKind(next()), Scope: scope, Captured: true, Assigned: true}
			length := next()
			binding.Name, data = string(data[:length]), data[length:]
			if binding.Kind == ast.BindObject {
				scope.Dynamic, scope.Object = true, binding
			}
			scope.Bindings = append(scope.Bindings, binding)
		}
		outer.Scope = scope
	}
	return outer
}

// declare describes the environments that exist already.
func (outer *Outer) declare(m *moduleBuilder) {
	var describe func(scope *ast.Scope)
	describe = func(scope *ast.Scope) {
		if scope != nil {
			describe(scope.Parent)
			m.describeEnv(scope, nil)
		}
	}
	describe(outer.Scope)
}
