module github.com/jsc-go/jsc/bench

go 1.26.0

require github.com/jsc-go/jsc v0.0.0

require github.com/rogpeppe/go-internal v1.16.0 // indirect

require (
	github.com/dlclark/regexp2/v2 v2.11.0 // indirect
	github.com/dop251/goja v0.0.0-20261203221755-2444fb574d84
	github.com/go-sourcemap/sourcemap v2.1.3+incompatible // indirect
	github.com/google/pprof v0.0.0-20230207041349-798e818bf904 // indirect
	golang.org/x/text v0.44.0 // indirect
)

replace github.com/jsc-go/jsc => ../

ignore node_modules
