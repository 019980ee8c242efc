// Goja runs a script on the goja engine, with the console.log and scriptArgs that QuickJS has.
package main

import (
	"fmt"
	"log"
	"os"

	"github.com/dop251/goja"
)

func main() {
	if len(os.Args) < 2 {
		log.Fatal("usage: goja FILE [ARGUMENT...]")
	}
	text, err := os.ReadFile(os.Args[1])
	if err != nil {
		log.Fatal(err)
	}
	vm := goja.New()
	globals := map[string]any{"console": map[string]any{"log": fmt.Println}, "scriptArgs": os.Args[1:]}
	for name, value := range globals {
		if err := vm.Set(name, value); err != nil {
			log.Fatal(err)
		}
	}
	if _, err := vm.RunScript(os.Args[1], string(text)); err != nil {
		log.Fatal(err)
	}
}
