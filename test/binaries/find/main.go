// Command find prints the path of a program for the Makefile, after installing it if need be.
// Without an argument it prints the cache folder.
package main

import (
	"fmt"
	"log"
	"os"

	"github.com/rancher/rancher-diagnostics/test/binaries"
)

func main() {
	if len(os.Args) < 2 {
		fmt.Println(binaries.Cache())
		return
	}
	path, err := binaries.Find(os.Args[1])
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(path)
}
