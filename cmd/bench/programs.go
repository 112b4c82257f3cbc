//go:build linux

package main

import (
	"bufio"
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

// A chain is a program that repeats a link, in which {i} is the link's number and {h} the one
// before. Each line of a link is one operation.
type chain struct{ name, extension, start, link, end string }

const (
	jsonTensor    = `{"#":"0.t_dtensor","D":[{"#":"0.t_f32"},[-1,64,-1,-1],"NCHW",[],0]}`
	printedTensor = "tensor<-1x64x-1x-1xf32>"
)

// Each chain strains another part of the engine or of a reader.
var (
	layers = chain{"layers", ".shapes", "input v0: f32[n, 8, h, w]\nconst k: f32[8, 8, 3, 3]", `
c{i} = conv2d(v{h}, k, paddings=[1, 1])
r{i} = relu(c{i})
v{i} = add(r{i}, v{h})`, ""}
	blocks = chain{"skip connections", ".shapes", "input v0: f32[n, 8, h, w]\nconst k: f32[8, 8, 32, 32]", `
d{i} = conv2d(v{h}, k, strides=[32, 32])
u{i} = conv2d_transpose(d{i}, k, strides=[32, 32])
v{i} = add(u{i}, v{h})`, ""}
	growing = chain{"ever deeper formulas", ".shapes", "input v0: f32[n]", `
f{i} = frame(v{h}, frame_length=2, hop_length=3)
g{i} = flatten(f{i}, start_axis=0, stop_axis=1)
v{i} = concat([g{i}, v0], axis=0)`, ""}
	merges = chain{"merged symbols", ".shapes", "input v0: f32[s0]", `
input m{i}: f32[s{i}, t{i}]
v{i} = mv(m{i}, v{h})`, ""}
	broadcasts = chain{"broadcasts", ".shapes", "input v0: f32[s0]", `
input x{i}: f32[s{i}]
v{i} = add(v{h}, x{i})`, ""}
	unknowns = chain{"unknown sizes", ".shapes", "input v0: f32[n]", `
i{i} = nonzero(v{h})
v{i} = reshape(i{i}, shape=[-1])`, ""}
	requirements = chain{"requirements", ".shapes", "", `
input x{i}: f32[s{i}]
v{i} = frame(x{i}, frame_length={i}0, hop_length=2)`, ""}
	asJSON = chain{"PIR JSON", ".json",
		`{"program":{"regions":[{"blocks":[{"ops":[{"#":"1.data","A":[{"AT":{"#":"0.a_str","D":"x"},"N":"name"}],"O":[{"%":10,"TT":` + jsonTensor + `}]}`, `
,{"#":"1.softmax","A":[{"AT":{"#":"0.a_i32","D":-1},"N":"axis"},{"AT":{"#":"0.a_str","D":"/Net/Block_{i}/"},"N":"struct_name"}],` +
			`"I":[{"%":1{h}}],"O":[{"%":1{i},"TT":` + jsonTensor + `}],"OA":[{"AT":{"#":"0.a_array","D":[{"#":"0.a_bool","D":false}]},"N":"stop_gradient"}]}`,
		"]}]}]}}"}
	printed = chain{"printed PIR", ".pir", "{\n" + `(%0) = "pd_op.data" () {name:"x"} : () -> ` + printedTensor, `
    (%{i}) = "pd_op.softmax" (%{h}) {axis:-1,stop_gradient:[false],struct_name:"/Net/Block_{i}/"} : (` + printedTensor + ") -> " + printedTensor, "\n}"}

	chains = []chain{layers, blocks, growing, merges, broadcasts, unknowns, requirements, asJSON, printed}
)

// write saves a program of about n operations in dir, and returns its path. It streams, because
// a child's peak memory counts from that of this process.
func (c chain) write(dir string, n int) string {
	file, err := os.Create(filepath.Join(dir, "chain"+c.extension))
	must(err)
	text := bufio.NewWriter(file)
	link := strings.NewReplacer("%", "%%", "{i}", "%[1]d", "{h}", "%[2]d").Replace(c.link)
	fmt.Fprint(text, c.start)
	for i := range n / strings.Count(c.link, "\n") {
		fmt.Fprintf(text, link, i+1, i)
	}
	fmt.Fprintln(text, c.end)
	must(text.Flush())
	must(file.Close())
	return file.Name()
}
