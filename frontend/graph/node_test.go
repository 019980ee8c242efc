//go:build npm

package graph

import (
	"bytes"
	"encoding/json"
	"io/fs"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/jsc-go/jsc/internal/acceptance"
	"github.com/jsc-go/jsc/internal/testtree"
)

const detectOnNode = `
const { parse } = require('internal/test/binding').internalBinding('cjs_lexer');
JSON.stringify(JSON.parse(require('fs').readFileSync(0, 'utf8')).map((text) => {
  const [names, reexports] = parse(text);
  return [...[...names].sort(), ...[...new Set(reexports)].sort().map((specifier) => '*' + specifier)].join();
}))`

// TestDetectionIsNodes compares the detected exports with Node's, for the test cases and every CommonJS file of real packages.
func TestDetectionIsNodes(t *testing.T) {
	node, err := acceptance.Node("../../bench")
	if err == nil {
		err = acceptance.Install("../../bench/programs")
	}
	if err != nil {
		t.Fatal(err)
	}
	var labels, texts, got []string
	add := func(label, text string) {
		if detected, err := detect(text); err == nil {
			labels, texts, got = append(labels, label), append(texts, text), append(got, detected)
		}
	}
	for _, c := range detectionCases {
		add(c.text, c.text)
	}
	err = filepath.WalkDir("../../bench/programs/node_modules", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.Type().IsRegular() && isJavaScriptFile(path) {
			add(path, testtree.Read(t, path))
		}
		return err
	})
	if err != nil || len(texts) < 1000 {
		t.Fatalf("found %d CommonJS files: %v", len(texts), err)
	}

	input, _ := json.Marshal(texts)
	cmd := exec.Command(node, "--expose-internals", "--print", detectOnNode)
	cmd.Stdin = bytes.NewReader(input)
	output, err := cmd.Output()
	var want []string
	if err != nil || json.Unmarshal(output, &want) != nil {
		t.Fatalf("%v\n%.1000s", err, output)
	}
	for i, label := range labels {
		if got[i] != want[i] {
			t.Errorf("%s\n got %.300q\nwant %.300q", label, got[i], want[i])
		}
	}
}
