//go:build !linux && !darwin

package stdio

// keepNewlines has nothing to do on Windows, where raw mode leaves output alone.
func keepNewlines(int) error { return nil }
