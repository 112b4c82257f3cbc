package pir

import (
	"fmt"
	"strings"
	"testing"
)

// chain returns a program of n operations, in JSON or printed, spelled as Paddle does.
func chain(n int, asJSON bool) []byte {
	const tensor = `{"#":"0.t_dtensor","D":[{"#":"0.t_f32"},[-1,64,-1,-1],"NCHW",[],0]}`
	head, tail := "{\n"+`(%1) = "pd_op.data" () {name:"x"} : () -> tensor<-1x64x-1x-1xf32>`, "\n}"
	op := "\n" + `    (%%%[2]d) = "pd_op.softmax" (%%%[1]d) {axis:-1,stop_gradient:[false],struct_name:"/Net/Block_%[3]d/"} : ` +
		"(tensor<-1x64x-1x-1xf32>) -> tensor<-1x64x-1x-1xf32>"
	if asJSON {
		head, tail = `{"program":{"regions":[{"blocks":[{"ops":[{"#":"1.data","O":[{"%":1,"TT":`+tensor+`}]}`, "]}]}]}}"
		op = `,{"#":"1.softmax","A":[{"AT":{"#":"0.a_i32","D":-1},"N":"axis"},{"AT":{"#":"0.a_str","D":"/Net/Block_%[3]d/"},"N":"struct_name"}],` +
			`"I":[{"%%":%[1]d}],"O":[{"%%":%[2]d,"TT":` + tensor + `}],"OA":[{"AT":{"#":"0.a_array","D":[{"#":"0.a_bool","D":false}]},"N":"stop_gradient"}]}`
	}
	var text strings.Builder
	for i := 1; i < n; i++ {
		fmt.Fprintf(&text, op, i, i+1, i/8)
	}
	return []byte(head + text.String() + tail)
}

func BenchmarkParse(b *testing.B) {
	for _, form := range []string{"json", "printed"} {
		for _, n := range []int{10_000, 100_000} {
			b.Run(fmt.Sprint(form, "/", n), func(b *testing.B) {
				text := chain(n, form == "json")
				b.SetBytes(int64(len(text)))
				b.ReportAllocs()
				for b.Loop() {
					if _, err := Parse("f", text); err != nil {
						b.Fatal(err)
					}
				}
				b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*n), "ns/operation")
			})
		}
	}
}
