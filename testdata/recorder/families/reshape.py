"""Operators that measure a tensor, or give its elements another shape or order."""

import math

from recorder import Call, Case, Draw, call, cases, const, f32, fixed, tensor

from ._operands import int_array, operand


@cases("shape", "shape64", "numel", count=5, contents=True)
def measure(r: Draw) -> Call:
    return call(f32(r.shape()))


@cases("shape_broadcast", count=6)
def shape_broadcast(r: Draw) -> Call:
    x, y = r.broadcastable(min_rank=1)
    return call(const(x or [1]), const(y or [r.size()]))


def regrouped(r: Draw, shape: list[int]) -> list[int]:
    """Returns another shape with as many elements."""
    sizes = [1] * r.randint(1, 4)
    for size in shape:
        for factor in (2, size // 2) if size % 2 == 0 and r.chance() else (size,):
            sizes[r.randrange(len(sizes))] *= factor
    return sizes


def is_plain_reshape(c: Case) -> bool:
    """An empty tensor takes any empty shape, which symbolic sizes cannot follow."""
    return 0 not in c["x"].shape


@cases("reshape", count=30, valid=is_plain_reshape)
@cases("reshape_", count=4, valid=is_plain_reshape)
def reshape(r: Draw) -> Call:
    old = r.shape(low=1)
    copied = r.randint(0, len(old)) if r.chance(0.4) else 0
    new = [0] * copied + regrouped(r, old[copied:])
    if r.chance():
        new[r.randrange(len(new))] = -1
    return call(operand(r, old), int_array(r, new if math.prod(old) > 1 or r.chance(0.7) else []))


fixed("reshape", *(call(f32(2, 3), shape=shape) for shape in ([-1, -1], [-2, 3], [2, 3, 0], [4, -1], [1] * 9 + [6])))


def has_both_axes(c: Case) -> bool:
    rank = max(c["x"].rank, 1)
    return all(-rank <= c[name] < rank for name in ("start_axis", "stop_axis"))


@cases("flatten", valid=has_both_axes)
@cases("flatten_", count=3, valid=has_both_axes)
def flatten(r: Draw) -> Call:
    shape = r.shape()
    return call(operand(r, shape), start_axis=r.axis(len(shape)), stop_axis=r.axis(len(shape)))


@cases("squeeze")
@cases("squeeze_", count=3)
def squeeze(r: Draw) -> Call:
    shape = [r.pick(1, size) for size in r.shape()]
    return call(operand(r, shape), axis=r.axes(len(shape)))


fixed("squeeze", call(f32(), axis=[-1]), call(f32(1, 2), axis=[0, 0]), call(f32(1), axis=[1]), call(f32(), axis=[1]))


@cases("unsqueeze")
@cases("unsqueeze_", count=3)
def unsqueeze(r: Draw) -> Call:
    shape = r.shape()
    return call(operand(r, shape), int_array(r, [r.axis(len(shape) + 1 + i) for i in range(r.randint(0, 3))]))


fixed("unsqueeze", call(f32(2), axis=[2]), call(f32(2), axis=[-3]), *(call(f32(2), axis=[0] * n) for n in (7, 8)))


def names_every_axis(c: Case) -> bool:
    return len(c["perm"]) in (0, c["x"].rank)


@cases("transpose", valid=names_every_axis)
@cases("transpose_", "trans_layout", count=3, valid=names_every_axis)
def transpose(r: Draw) -> Call:
    shape = r.shape()
    return call(operand(r, shape), perm=r.axes(len(shape), at_least=len(shape)))


fixed("transpose_", call(const([[1, 2, 3], [4, 5, 6]]), perm=[1, 0]))
fixed("transpose", call(f32(2, 3), perm=[0, 0]), call(f32(2, 3), perm=[0, 2]), call(f32(2, 3), perm=[1, -1]))


@cases("flip", "reverse", count=8)
def flip(r: Draw) -> Call:
    shape = r.shape()
    return call(operand(r, shape), axis=r.axes(len(shape)))


fixed("flip", call(const([1, 2]), axis=[0, 0]), call(f32(), axis=[0]))
fixed("reverse", call(const([1, 2]), axis=[0, 0]), call(f32(2), axis=[1]))


@cases("roll")
def roll(r: Draw) -> Call:
    shape = r.shape()
    axes = r.axes(len(shape))
    return call(operand(r, shape), shifts=[r.randint(-7, 7) for _ in axes or [0]], axis=axes)


fixed("roll", call(f32(2, 3), shifts=[1], axis=[0, 1]), call(f32(2, 3), shifts=[1, 1]), call(f32(2), [1], axis=[1]))


@cases("as_complex", count=5)
def as_complex(r: Draw) -> Call:
    return call(tensor(r.pick("f32", "f64"), r.shape(0, 3), 2))


@cases("as_real", count=4)
def as_real(r: Draw) -> Call:
    return call(tensor(r.pick("c64", "c128"), r.shape()))


def view_fits(c: Case) -> bool:
    last = sum((size - 1) * stride for size, stride in zip(c["dims"], c["stride"], strict=True))
    return bool(last + c["offset"] // 4 < math.prod(c["source"].shape))


@cases("set_", count=6, valid=view_fits)
def set_storage(r: Draw) -> Call:
    dims = r.shape(1, 3, high=3)
    return call(f32(r.shape()), f32(4, 6), dims=dims, stride=r.sizes(len(dims), high=3), offset=r.pick(0, 4))
