package flow

import (
	"flag"
	"testing"
)

// TestMain makes property tests repeatable. The flag -rapid.seed chooses other cases.
func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1")
	m.Run()
}
