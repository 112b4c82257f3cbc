"""Reductions, norms and running totals."""

from typing import Any

from recorder import Call, Case, Draw, Tensor, call, cases, const, f32, fixed, tensor

from ._elementwise import elements


def operand(r: Draw, *dtypes: str) -> Tensor:
    dtype = r.choice(dtypes)
    return elements(r, r.shape(0, 3, high=3), dtype) if r.chance(0.4) else tensor(dtype, r.shape())


def axes(r: Draw, x: Tensor) -> list[int]:
    return r.axes(x.rank) if x.rank or r.chance() else [r.axis(0)]


def axes_argument(r: Draw, x: Tensor) -> Any:
    chosen = axes(r, x)
    return r.pick(chosen, const(chosen), [const(axis) for axis in chosen]) if chosen else chosen


@cases("sum", "nansum", count=16, valid=lambda c: 0 not in c["x"].shape or c["dtype"] == "undefined")
def total(r: Draw) -> Call:
    x = operand(r, "f32", "f64", "i32", "i64", "bool", "u8", "i16")
    axis = axes_argument(r, x) if r.op == "sum" else axes(r, x)
    return call(x, axis=axis, dtype=r.pick(None, None, "f32", "i32", "i64"), keepdim=r.chance())


@cases("max", "min", "mean")
def by_array(r: Draw) -> Call:
    x = operand(r, "f32", "f64", "i32", "i64")
    return call(x, axis=axes_argument(r, x), keepdim=r.chance())


@cases("prod")
def prod(r: Draw) -> Call:
    x = operand(r, "f32", "i32", "i64")
    return call(x, axis=axes_argument(r, x), keepdim=r.chance(), reduce_all=r.chance(0.2))


@cases("amax", "amin", "all", "any", "std", "var", "variance", count=8)
def by_attribute(r: Draw) -> Call:
    x = operand(r, "bool", "bool", "f32", "i64") if r.op in ("all", "any") else operand(r, "f32", "f64")
    return call(x, axis=axes(r, x), keepdim=r.chance())


@cases("logsumexp")
def logsumexp(r: Draw) -> Call:
    x = f32(r.shape(0, 5))
    return call(x, axis=axes(r, x), keepdim=r.chance(), reduce_all=r.chance(0.2))


@cases("frobenius_norm")
def frobenius_norm(r: Draw) -> Call:
    x = f32(r.shape())
    return call(x, axis=axes(r, x), keep_dim=r.chance(), reduce_all=r.chance(0.2))


for name in ("sum", "max", "mean", "all", "amax", "var", "logsumexp"):
    fixed(name, *(call(f32(2, 3), axis=axis) for axis in ([2], [-3], [0, 0], [1, -1])), call(f32(), axis=[1]))
for name in ("sum", "max", "min", "mean", "any", "amax", "amin", "std", "variance", "logsumexp"):
    fixed(name, *(call(f32(0, 3), axis=axis) for axis in ([0], [1], [])))
fixed("prod", call(f32(2, 3), axis=[5], keepdim=False, reduce_all=True))


@cases("p_norm")
def p_norm(r: Draw) -> Call:
    x = f32(r.shape())
    order = r.pick(0.0, 1.0, 2.0, float("inf"))
    return call(x, porder=order, axis=r.axis(x.rank), keepdim=r.chance(), asvector=r.chance(0.3))


fixed("p_norm", call(f32(2, 3), axis=2), call(f32(2, 3), axis=2, asvector=True))


@cases("l1_norm", "l1_norm_", "mean_all", "squared_l2_norm", "is_empty", count=4, contents=True)
def of_all(r: Draw) -> Call:
    return call(f32(r.shape()))


for name in ("l1_norm", "mean_all", "squared_l2_norm", "is_empty"):
    fixed(name, call(f32(2, 0)))


@cases("clip_by_norm", count=4)
def clip_by_norm(r: Draw) -> Call:
    return call(f32(r.shape()), max_norm=1.0)


fixed("clip_by_norm", call(f32(2), max_norm=0.0))


@cases("renorm", "renorm_", count=6)
def renorm(r: Draw) -> Call:
    x = f32(r.shape(1))
    return call(x, p=2.0, axis=r.randrange(x.rank), max_norm=1.0)


def reduces(c: Case) -> bool:
    """The kernel misreads a target of higher rank, and with nothing to sum does not widen i32 as it declares."""
    x, target = c["x"], c["target"]
    return bool(target.rank <= x.rank and (x.dtype != "i32" or x.shape != target.shape))


@cases("reduce_as", valid=reduces)
def reduce_as(r: Draw) -> Call:
    shape, dtype = r.shape(), r.pick("f32", "i32", "i64")
    return call(tensor(dtype, shape), tensor(dtype, r.broadcastable_to(shape)))


@cases("cumsum", count=16)
@cases("cumsum_", "logcumsumexp", count=6)
def running(r: Draw) -> Call:
    x = operand(r, "f32", "f64") if r.op == "logcumsumexp" else operand(r, "f32", "i32", "i64")
    flatten = r.chance(0.3)
    return call(x, axis=r.axis(1 if flatten else x.rank), flatten=flatten, exclusive=r.chance(), reverse=r.chance())


for name in ("cumsum", "logcumsumexp"):
    fixed(name, call(f32(2, 3), axis=2), call(f32(2, 3), axis=1, flatten=True), call(f32(), axis=1))


fixed("cumsum", call(const([7]), exclusive=True))
fixed("cumsum_", call(const([1, 2, 3]), exclusive=True))


@cases("cumprod", "cumprod_", count=5)
def cumprod(r: Draw) -> Call:
    x = tensor(r.pick("f32", "i32"), r.shape())
    return call(x, dim=r.axis(x.rank), exclusive=r.chance(), reverse=r.chance())


fixed("cumprod", call(f32(2, 3), dim=2))


@cases("cummax", "cummin", count=5)
def running_extreme(r: Draw) -> Call:
    x = f32(r.shape())
    return call(x, axis=r.axis(x.rank), dtype=r.pick("i32", "i64"))


fixed("cummax", call(f32(2, 3), axis=-3), call(f32(2), dtype="f32"))
