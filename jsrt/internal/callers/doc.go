// Package callers captures the running goroutine's stack, as every new error must.
package callers
