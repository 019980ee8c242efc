// Parse parses a file a number of times with jsc's front end.
// It prints the milliseconds of the last parse, and the number of top-level statements.
package main

import (
	"fmt"
	"log"
	"os"
	"strconv"
	"time"

	"github.com/jsc-go/jsc/frontend"
	"github.com/jsc-go/jsc/frontend/source"
)

func main() {
	if len(os.Args) != 3 {
		log.Fatal("usage: parse FILE TIMES")
	}
	data, err := os.ReadFile(os.Args[1])
	if err != nil {
		log.Fatal(err)
	}
	times, err := strconv.Atoi(os.Args[2])
	if err != nil {
		log.Fatal(err)
	}
	text := string(data)
	for i := range times {
		start := time.Now()
		program, err := frontend.Parse(&source.File{Name: os.Args[1], Text: text}, frontend.Options{})
		if err != nil {
			log.Fatal(err)
		}
		if i == times-1 {
			fmt.Println(time.Since(start).Seconds()*1000, len(program.Body))
		}
	}
}
