"""Operators that map each element of one tensor."""

from typing import Any

from recorder import Call, Draw, call, cases, const, f32, fixed, tensor

from ._elementwise import elements, with_variants

OF_FLOATS = """acos acosh asin asinh atan atanh celu cos cosh digamma elu erf erfinv gammaln gelu hardshrink hardsigmoid
hardswish hardtanh i0 i0e i1 i1e leaky_relu lgamma logit logsigmoid mish polygamma reciprocal relu6 rsqrt selu sigmoid
silu sin sinh soft_relu softplus softshrink softsign stanh swish tan tanh tanh_shrink thresholded_relu"""
ATTRIBUTES: dict[str, dict[str, Any]] = {"mish": {"lambda": 20.0}, "polygamma": {"n": 1}}


@cases(*with_variants(OF_FLOATS), count=2, mutate=False)
def of_floats(r: Draw) -> Call:
    return call(tensor(r.pick("f32", "f64"), r.shape()), **ATTRIBUTES.get(r.op.rstrip("_"), {}))


@cases("exp_", "expm1_", "log_", "log10_", "log1p_", "log2_", count=2, mutate=False)
def of_floats_in_place(r: Draw) -> Call:
    return call(f32(r.shape()))


@cases("exp", "expm1", "log", "log10", "log1p", "log2", "isfinite", "isinf", "isnan", count=5, mutate=False)
def of_any_number(r: Draw) -> Call:
    return call(tensor(r.pick("f32", "f64", "i32", "i64", "c64"), r.shape()))


@cases("abs", "angle", "conj", count=4, mutate=False)
def of_complex_or_real(r: Draw) -> Call:
    return call(tensor(r.pick("f32", "f64", "c64", "c128"), r.shape()))


@cases("real", "imag", count=4, mutate=False)
def of_complex(r: Draw) -> Call:
    return call(tensor(r.pick("c64", "c128"), r.shape()))


@cases(*with_variants("abs ceil floor round rint trunc sign square"), count=5, mutate=False, contents=True)
def with_contents(r: Draw) -> Call:
    return call(elements(r, r.shape(0, 2, high=3), r.pick("f32", "f32", "f64", "i32", "i64")))


@cases(*with_variants("relu sqrt"), count=4, mutate=False, contents=True)
def of_floats_with_contents(r: Draw) -> Call:
    return call(elements(r, r.shape(0, 2, high=3), r.pick("f32", "f64")))


fixed("round", call(const([0.5, 1.5, 2.5, -0.5, -2.5], "f32")), call(const([15, 24], "f32"), decimals=-1))
fixed("rint", call(const([0.5, 1.5, 2.5, -0.5, -2.5], "f32")))
fixed("sqrt", call(const([0, 1, 64, 4096], "f32")))

DTYPES = ("bool", "u8", "i8", "i16", "i32", "i64", "f32", "f64")


@cases("cast", count=24, mutate=False, contents=True)
@cases("cast_", count=4, mutate=False, contents=True)
def cast(r: Draw) -> Call:
    return call(elements(r, r.shape(0, 2, high=3), r.choice(DTYPES)), dtype=r.choice(DTYPES))


fixed("cast", *(call(const([300, -129, 70000, 2**24 + 1, 2**32 + 5]), dtype=dtype) for dtype in DTYPES))


@cases("scale", count=20, mutate=False, contents=True)
@cases("scale_", count=4, mutate=False, contents=True)
def scale(r: Draw) -> Call:
    factor = r.pick(1.0, 2.0, -1.0, 0.5, 0.1, 1.5, -2.75)
    return call(
        elements(r, r.shape(0, 2, high=3), r.pick("f32", "f64", "i32", "i64")),
        const([factor], "f32") if r.chance() else factor,
        bias=r.pick(0.0, 0.0, 1.0, -0.5, 2.5),
        bias_after_scale=r.chance(0.7),
    )


@cases("increment", "increment_", count=5, contents=True)
def increment(r: Draw) -> Call:
    return call(elements(r, [1] * r.randint(0, 2), r.pick("f32", "i32", "i64")), value=r.pick(1.0, -2.0, 1.5))


fixed("increment", call(f32(0, 1)))


@cases("clip", "clip_", count=8, mutate=False, contents=True)
def clip(r: Draw) -> Call:
    x = elements(r, r.shape(0, 2, high=3), r.pick("f32", "f64", "i32", "i64"))
    return call(x, const([r.pick(-2, 0, 1.5)], "f32"), const([r.pick(1, 2.5, 2.0**31 - 128)], "f32"))


@cases("pow", "pow_", count=6, mutate=False, contents=True)
def power(r: Draw) -> Call:
    return call(elements(r, r.shape(0, 2, high=3), r.pick("f32", "f64", "i64")), y=r.pick(0.0, 1.0, 2.0, 3.0, 0.5))


@cases("logical_not", "logical_not_", "bitwise_not", "bitwise_not_", count=5, mutate=False, contents=True)
def negation(r: Draw) -> Call:
    return call(elements(r, r.shape(0, 2, high=3), r.pick("bool", "i8", "i32", "i64")))
