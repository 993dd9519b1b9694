// Command codes checks and compiles the rules, and writes a constant for each. It needs none of the code that uses them.
// Run it through "make generate".
package main

import (
	"fmt"
	"go/format"
	"log"
	"os"

	"github.com/samber/lo"

	"github.com/rancher/rancher-diagnostics/internal/rulebook"
)

func main() {
	book, err := rulebook.Load(os.DirFS("."))
	if err != nil {
		log.Fatal(err)
	}
	lo.Must0(os.WriteFile("rules/zz_generated.json", lo.Must(book.Compile()), 0o644))

	source := []byte("// Code generated from rules by \"make generate\". DO NOT EDIT.\n\npackage v1\n")
	for _, area := range book.Areas {
		source = fmt.Appendf(source, "\n// %s.\nconst (\n", area.Title.EN)
		for _, code := range area.Codes {
			source = fmt.Appendf(source, "%s Code = %[1]q\n", code)
		}
		source = append(source, ")\n"...)
	}
	lo.Must0(os.WriteFile("apis/diagnostics.cattle.io/v1/zz_generated_codes.go", lo.Must(format.Source(source)), 0o644))
}
