package ops

import "github.com/opvet/opvet/shapes"

func init() {
	register("acos", sameShape)
	register("acos_", sameShape)
	register("acosh", sameShape)
	register("acosh_", sameShape)
	register("asin", sameShape)
	register("asin_", sameShape)
	register("asinh", sameShape)
	register("asinh_", sameShape)
	register("atan", sameShape)
	register("atan_", sameShape)
	register("atanh", sameShape)
	register("atanh_", sameShape)
	register("celu", sameShape)
	register("conj", sameShape)
	register("cos", sameShape)
	register("cos_", sameShape)
	register("cosh", sameShape)
	register("cosh_", sameShape)
	register("digamma", sameShape)
	register("digamma_", sameShape)
	register("elu", sameShape)
	register("elu_", sameShape)
	register("erf", sameShape)
	register("erf_", sameShape)
	register("erfinv", sameShape)
	register("erfinv_", sameShape)
	register("exp", floatValued)
	register("exp_", floatValued)
	register("expm1", floatValued)
	register("expm1_", floatValued)
	register("gammaln", sameShape)
	register("gammaln_", sameShape)
	register("gelu", sameShape)
	register("hardshrink", sameShape)
	register("hardsigmoid", sameShape)
	register("hardswish", sameShape)
	register("hardtanh", sameShape)
	register("hardtanh_", sameShape)
	register("i0", sameShape)
	register("i0_", sameShape)
	register("i0e", sameShape)
	register("i1", sameShape)
	register("i1e", sameShape)
	register("leaky_relu", sameShape)
	register("leaky_relu_", sameShape)
	register("lgamma", sameShape)
	register("lgamma_", sameShape)
	register("log", floatValued)
	register("log_", floatValued)
	register("log10", floatValued)
	register("log10_", floatValued)
	register("log1p", floatValued)
	register("log1p_", floatValued)
	register("log2", floatValued)
	register("log2_", floatValued)
	register("logit", sameShape)
	register("logit_", sameShape)
	register("logsigmoid", sameShape)
	register("mish", sameShape)
	register("polygamma", sameShape)
	register("polygamma_", sameShape)
	register("reciprocal", sameShape)
	register("reciprocal_", sameShape)
	register("relu6", sameShape)
	register("rsqrt", sameShape)
	register("rsqrt_", sameShape)
	register("selu", sameShape)
	register("sigmoid", sameShape)
	register("sigmoid_", sameShape)
	register("silu", sameShape)
	register("silu_", sameShape)
	register("sin", sameShape)
	register("sin_", sameShape)
	register("sinh", sameShape)
	register("sinh_", sameShape)
	register("soft_relu", sameShape)
	register("softplus", sameShape)
	register("softshrink", sameShape)
	register("softsign", sameShape)
	register("stanh", sameShape)
	register("swish", sameShape)
	register("tan", sameShape)
	register("tan_", sameShape)
	register("tanh", sameShape)
	register("tanh_", sameShape)
	register("tanh_shrink", sameShape)
	register("thresholded_relu", sameShape)
	register("thresholded_relu_", sameShape)
	register("angle", realValued)
	register("imag", realValued)
	register("real", realValued)
	register("isfinite", predicate)
	register("isinf", predicate)
	register("isnan", predicate)
}

// sameShape maps each element to another of its type.
func sameShape(x shapes.Tensor) shapes.Tensor { return x.Like() }

// realValued maps each element, which may be complex, to a real number.
func realValued(x shapes.Tensor) shapes.Tensor {
	switch x.DType() {
	case shapes.Complex64:
		return x.WithDType(shapes.Float32)
	case shapes.Complex128:
		return x.WithDType(shapes.Float64)
	default:
		return x.Like()
	}
}

// complexValued maps each element, which may be real, to a complex number.
func complexValued(x shapes.Tensor) shapes.Tensor {
	switch x.DType() {
	case shapes.Float32:
		return x.WithDType(shapes.Complex64)
	case shapes.Float64:
		return x.WithDType(shapes.Complex128)
	default:
		return x.Like()
	}
}

// predicate tests each element.
func predicate(x shapes.Tensor) shapes.Tensor { return x.WithDType(shapes.Bool) }

// floatValued maps each element, which may be an integer, to a float.
func floatValued(x shapes.Tensor) shapes.Tensor {
	if x.DType().IsInteger() {
		return x.WithDType(shapes.Float32)
	}
	return x.Like()
}
