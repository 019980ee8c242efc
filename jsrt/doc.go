// Package jsrt is the core of the runtime that compiled JavaScript links: values, objects and their shapes,
// inline caches, functions, and the operations that the IR names. The standard library lives in
// jsrt/builtin and the host in jsrt/node; both reach the core through the same exported API as generated code.
//
// Operations that can throw take the *Realm that the error is created in, and throw by panicking with an
// *Exception. The package has no mutable state of its own: everything belongs to an Agent.
package jsrt
