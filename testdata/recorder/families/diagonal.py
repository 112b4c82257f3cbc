"""Operators on diagonals and triangles."""

import math

from recorder import Call, Draw, call, cases, f32, fixed


def two_axes(r: Draw, rank: int) -> list[int]:
    return [r.signed(axis, rank) for axis in r.sample(range(rank), 2)]


@cases("diag")
def diag(r: Draw) -> Call:
    return call(f32(r.shape(0, 2)), offset=r.randint(-4, 4), padding_value=r.pick(0.0, 1.0))


@cases("diag_embed")
def diag_embed(r: Draw) -> Call:
    shape = r.shape(1, 3)
    dim1, dim2 = two_axes(r, len(shape) + 1)
    return call(f32(shape), offset=r.randint(-2, 2), dim1=dim1, dim2=dim2)


fixed("diag_embed", call(f32(2), dim1=0, dim2=-2), call(f32(2), dim1=0, dim2=2))


@cases("diagonal")
def diagonal(r: Draw) -> Call:
    shape = r.shape(2)
    axis1, axis2 = two_axes(r, len(shape))
    return call(f32(shape), offset=r.randint(-4, 4), axis1=axis1, axis2=axis2)


fixed("diagonal", call(f32(2, 2), axis1=0, axis2=-2), call(f32(2, 2), axis2=2))


@cases("fill_diagonal", count=8, valid=lambda c: c["x"].rank >= 2)
@cases("fill_diagonal_", count=3, mutate=False)
def fill_diagonal(r: Draw) -> Call:
    return call(f32(r.pick(r.sizes(2), [r.size()] * 3)), value=1.0, offset=r.randint(-1, 1), wrap=r.chance())


@cases("fill_diagonal_tensor")
@cases("fill_diagonal_tensor_", count=3)
def fill_diagonal_tensor(r: Draw) -> Call:
    shape, offset = r.shape(2, low=1), r.randint(-1, 1)
    dim1, dim2 = r.sample(range(len(shape)), 2)
    others = math.prod(shape) // shape[dim1] // shape[dim2]
    length = min(shape[dim1] + min(offset, 0), shape[dim2] - max(offset, 0))
    return call(f32(shape), f32(r.pick([others], [1, others]), length), offset=offset, dim1=dim1, dim2=dim2)


@cases("tril", "triu", count=5)
@cases("tril_", "triu_", count=2)
def triangle(r: Draw) -> Call:
    return call(f32(r.shape(2)), diagonal=r.randint(-3, 3))


fixed("tril", call(f32(3)))
