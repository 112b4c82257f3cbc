"""Operators that combine the elements of tensors that broadcast."""

import numpy as np

from recorder import Call, Case, Draw, boolean, c64, call, cases, const, f32, fixed, i32, i64, tensor

from ._elementwise import elements, with_variants

ARITHMETIC = (
    "add subtract multiply divide floor_divide trunc_divide remainder elementwise_pow maximum minimum fmax fmin"
)
COMPARISONS = "equal not_equal less_than less_equal greater_than greater_equal logical_and logical_or logical_xor"
BITWISE = "bitwise_and bitwise_or bitwise_xor"


@cases(
    *with_variants(f"{ARITHMETIC} {COMPARISONS} copysign gammaincc heaviside nextafter complex"),
    count=4,
)
def of_floats(r: Draw) -> Call:
    dtype = r.pick("f32", "f64")
    return call(*(tensor(dtype, shape) for shape in r.broadcastable()))


@cases(*with_variants(f"{BITWISE} bitwise_left_shift bitwise_right_shift"), count=4)
def of_integers(r: Draw) -> Call:
    dtype = r.pick("u8", "i32", "i64")
    return call(*(tensor(dtype, shape) for shape in r.broadcastable()))


@cases(*f"{ARITHMETIC} {COMPARISONS} {BITWISE}".split(), count=5, mutate=False)
def with_contents(r: Draw) -> Call:
    dtype = r.pick("bool", "i32", "i64") if "bitwise" in r.op else r.pick("f32", "f64", "i32", "i64")
    x, y = r.broadcastable(max_rank=2, low=1, high=3)
    return call(elements(r, x, dtype), elements(r, y, dtype, zero="divide" not in r.op and r.op != "remainder"))


@cases("atan2", count=6)
def atan2(r: Draw) -> Call:
    shape = r.shape()
    return call(f32(shape), f32(shape))


for name in ("divide", "floor_divide", "remainder", "trunc_divide"):
    fixed(name, call(const([7, -7, 7, -7]), const([2, 2, -2, -2])), call(const([7]), const([0])))
fixed("add", call(const([2**31 - 1], "i32"), const([1], "i32")))
fixed("multiply", call(c64(2), c64(1)), call(boolean(2), boolean(2)), call(f32(0, 3), f32(2, 3)))
fixed("atan2", call(f32(5, 1), f32(5, 0)), call(i32(2), i32(2)), call(i64(2), i64(2)))
fixed("copysign", call(i32(2), i32(2)))
fixed("equal", call(const([1e-9], "f32"), const([0], "f32")))
fixed("not_equal", call(const([1e-9], "f32"), const([0], "f32")))


@cases("lerp", "lerp_", count=8)
def lerp(r: Draw) -> Call:
    return call(*map(f32, r.broadcastable(3)))


def have_one_shape(c: Case) -> bool:
    """These kernels check nothing of an empty operand, and add_n nothing of a scalar."""
    return len({operand.shape for _, _, operand in c.tensors()}) == 1


@cases("add_n", "add_n_", count=8, valid=have_one_shape)
def add_n(r: Draw) -> Call:
    shape = r.shape(high=3)
    known = len(shape) < 2 and r.chance()
    return call([elements(r, shape, "i64") if known else f32(shape) for _ in range(r.randint(1, 3))])


@cases("where", "where_", count=8, valid=have_one_shape)
def where(r: Draw) -> Call:
    shape = r.shape(high=3)
    if len(shape) < 3 and r.chance():
        return call(*(elements(r, shape, dtype) for dtype in ("bool", "i64", "i64")))
    return call(boolean(shape), f32(shape), f32(shape))


@cases("isclose", "allclose", count=6, valid=lambda c: c["x"].shape == c["y"].shape)
def close(r: Draw) -> Call:
    shape, tolerance = r.shape(), const([0.1], "f64").frozen()
    return call(f32(shape), f32(shape), tolerance, tolerance)


@cases("equal_all", count=6)
def same_shapes(r: Draw) -> Call:
    shape = r.shape()
    return call(f32(shape), f32(shape))


@cases("accuracy_check", count=4)
def accuracy_check(r: Draw) -> Call:
    shape = r.shape()
    return call(f32(shape), f32(shape), fn_name="f", atol=1.0)


@cases("dist", count=8, valid=lambda c: np.broadcast_shapes(c["x"].shape, c["y"].shape) is not None)
def dist(r: Draw) -> Call:
    return call(*map(f32, r.broadcastable()), p=r.pick(0.0, 1.0, 2.0))
