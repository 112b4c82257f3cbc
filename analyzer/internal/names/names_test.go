package names

import "testing"

func TestPatterns(t *testing.T) {
	for _, c := range []struct{ pattern, name, identifier string }{
		{"{Op}Rule", "share_data_", "ShareData_Rule"},
		{"{op}", "depthwise_conv2d", "depthwiseConv2d"},
		{"op_{name}", "top_k", "op_top_k"},
		{"Op{Op}", "été", "OpÉté"},
	} {
		pattern, err := ParsePattern(c.pattern)
		if err != nil {
			t.Fatal(err)
		}
		if got := pattern.Spell(c.name); got != c.identifier {
			t.Errorf("%s spells %s as %s", c.pattern, c.name, got)
		}
		if got, fits := pattern.Cut(c.identifier); !fits || Snake(got) != c.name {
			t.Errorf("%s cuts %s to %q", c.pattern, c.identifier, got)
		}
	}
	for _, identifier := range []string{"Builder", "Build", "buildConv", "NewBuildConv"} {
		if _, fits := (Pattern{"Build", "{Op}", ""}).Cut(identifier); fits {
			t.Errorf("Build{Op} fits %s", identifier)
		}
	}
}

func TestNearest(t *testing.T) {
	for name, want := range map[string]string{"rleu": "relu", "SoftMax_": "softmax", "quantize": "", "x": ""} {
		if got, near := Nearest(name, []string{"relu6", "relu", "softmax", "or"}); near != (want != "") || near && got != want {
			t.Errorf("%s: got %s, %v", name, got, near)
		}
	}
}
