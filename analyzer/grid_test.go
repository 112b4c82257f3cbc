package analyzer_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/opvet/opvet/analyzer"
)

func TestGrid(t *testing.T) {
	dir := files{
		".opvet.yaml": "interface: ''\nfunc: '{Op}Rule'\nexcept: {print: has no result}",
		"ops.yaml":    "- op: tanh\n- op: relu\n- op: elu\n- op: print\n- op: row_conv\n",
		"x.go": `package x
			func SameRule() { work() }
			func RowConvRule() { work() }
			func TopKRule() { work() }
			func init() {
				Register("relu", SameRule)
				// Register("elu", SameRule)
			}`,
	}.write(t)
	grid := mustCheck(t, dir, analyzer.Options{}).Grids()[0]
	var got strings.Builder
	fmt.Fprintln(&got, grid.Registry, grid.Tables, grid.Totals)
	for _, row := range grid.Rows {
		fmt.Fprintln(&got, row.Op, row.Cells, row.Gap)
	}
	const want = `default [declared functions registered] [5 3 1]
elu [present absent commented] true
print [present absent excepted] false
relu [present present present] false
row_conv [present present missing] true
tanh [present absent missing] true
top_k [missing present absent] true
`
	if got.String() != want {
		t.Errorf("got\n%swant\n%s", &got, want)
	}
}
