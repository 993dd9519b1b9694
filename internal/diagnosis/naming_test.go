package diagnosis_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	v1 "github.com/rancher/rancher-diagnostics/apis/diagnostics.cattle.io/v1"
	"github.com/rancher/rancher-diagnostics/internal/rulebook"
)

// codesTested returns the expressions of a file that compare something with a code, or look one up.
func codesTested(t *testing.T, name string, source any) (found []string) {
	file, err := parser.ParseFile(token.NewFileSet(), name, source, 0)
	require.NoError(t, err)
	ast.Inspect(file, func(node ast.Node) bool {
		var operands []ast.Expr
		switch node := node.(type) {
		case *ast.BinaryExpr:
			operands = []ast.Expr{node.X, node.Y}
		case *ast.CaseClause:
			operands = node.List
		case *ast.IndexExpr:
			operands = []ast.Expr{node.Index}
		case *ast.CallExpr:
			if called, ok := node.Fun.(*ast.SelectorExpr); ok && slices.Contains([]string{"Has", "Contains", "Index", "Explains", "Rule"}, called.Sel.Name) {
				operands = node.Args
			}
		}
		for _, operand := range operands {
			if code, named := strings.CutPrefix(types.ExprString(operand), "v1."); named && rulebook.Builtin().Rule(v1.Code(code)) != nil {
				found = append(found, code)
			}
		}
		return true
	})
	return found
}

func TestAWalkNamesACodeOnlyToEmitIt(t *testing.T) {
	assert.Equal(t, []string{"ClusterPaused", "TokenExpired"}, codesTested(t, "", `package p
		var _ = []any{f.Code == v1.ClusterPaused, faults.Has(v1.TokenExpired), fault.New(v1.ClockSkew), verdict == v1.Blocked}`))

	top, _ := filepath.Glob("*.go")
	walks, _ := filepath.Glob("*/*.go")
	require.NotEmpty(t, walks)
	for _, name := range append(top, walks...) {
		if !strings.HasSuffix(name, "_test.go") {
			assert.Empty(t, codesTested(t, name, nil), "%s: go by stages, or by the rules' traits and edges", name)
		}
	}
}
