// Idle does nothing, as a program and as a tool for go vet. It writes no result, so go vet never caches it.
package main

import "os"

func main() {
	switch os.Args[len(os.Args)-1] {
	case "-V=full":
		_, _ = os.Stdout.WriteString("idle version 1\n")
	case "-flags":
		_, _ = os.Stdout.WriteString("[]\n")
	}
}
