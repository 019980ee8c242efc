package eval_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/jsc-go/jsc/internal/test262/host"
	"github.com/jsc-go/jsc/jsrt"
	"github.com/jsc-go/jsc/jsrt/builtin"
	"github.com/jsc-go/jsc/jsrt/eval"
)

// TestPrograms evaluates programs that package tests compiles. They print only what needs none of Node's formatting.
func TestPrograms(t *testing.T) {
	for _, name := range []string{"error-messages.js", "evaluated-code.js", "module-this.mjs", "random-programs.js"} {
		t.Run(name, func(t *testing.T) {
			path := "../../tests/testdata/language/" + name
			want, err := os.ReadFile(strings.TrimSuffix(path, filepath.Ext(path)) + ".txt")
			if err != nil {
				t.Fatal(err)
			}
			var got strings.Builder
			if err := host.RunFiles(&got, path); err != nil {
				t.Fatal(err)
			}
			if got.String() != string(want) {
				t.Errorf("got:\n%s\nwant:\n%s", &got, want)
			}
		})
	}
}

func newRealm() *jsrt.Realm {
	r := jsrt.NewAgent().NewRealm(&builtin.Library)
	r.Evaluator = eval.New()
	return r
}

func TestCallsAllocateNothing(t *testing.T) {
	r := newRealm()
	const text = `(function sum(n, a, b, c, d) { try { return n ? sum(n - 1, b, c, d, a) + a : 0 } finally { d = 'constant' } })`
	sum := r.Call0(r.Evaluator.Script(r, "sum.js", text).Value(), jsrt.Undefined)
	call := func() {
		if got := r.Call(sum, jsrt.Undefined, jsrt.Int(100), jsrt.Int(1), jsrt.Int(2), jsrt.Int(3), jsrt.Int(4)); got != jsrt.Int(250) {
			t.Fatalf("got %s, want 250", jsrt.Describe(got))
		}
	}
	if allocations := testing.AllocsPerRun(10, call); allocations != 0 {
		t.Errorf("a hundred calls allocate %v times", allocations)
	}
}

func TestCommonJS(t *testing.T) {
	r := newRealm()
	wrapper := r.Evaluator.CommonJS(r, "config.cjs", "#!/usr/bin/env node\nreturn [this, exports, __dirname, arguments.length].join()")
	got := r.Call(wrapper.Value(), jsrt.Str("this"), jsrt.Int(1), jsrt.Int(2), jsrt.Int(3), jsrt.Int(4), jsrt.Int(5))
	if want := "this,1,5,5"; jsrt.Describe(got) != want {
		t.Errorf("got %s, want %s", jsrt.Describe(got), want)
	}
}

func TestSyntaxErrorNamesItsPlace(t *testing.T) {
	r := newRealm()
	thrown := r.Try(func() { r.Evaluator.CommonJS(r, "config.cjs", "a;\nb c") })
	const want = "config.cjs:2:3\n  2 | b c\n    |   ^\n\nSyntaxError: Unexpected identifier 'c'"
	if got := jsrt.Describe(r.GetV(thrown, jsrt.KeyStack)); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
