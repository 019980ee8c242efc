// Empty is the Go program that does nothing: the floor for an executable's size and start-up time.
package main

func main() {}
