"""Operands for the operators that move elements about."""

import math
from collections.abc import Sequence

import numpy as np

from recorder import Case, Draw, Tensor, const, f32, index

MAX_SHOWN = 12


def operand(r: Draw, shape: Sequence[int], shown: bool | None = None) -> Tensor:
    """Returns floats, or often, if they are few, distinct integers that the case shows."""
    count = math.prod(shape)
    if (r.chance(0.6) if shown is None else shown) and 0 < count <= MAX_SHOWN:
        return const(np.reshape(r.sample(range(30), count), shape))
    return f32(shape)


def operands(r: Draw, shapes: Sequence[Sequence[int]]) -> list[Tensor]:
    """Returns operands of one element type."""
    shown = r.chance(0.7) and all(0 < math.prod(shape) <= MAX_SHOWN for shape in shapes)
    return [operand(r, shape, shown) for shape in shapes]


def indices(r: Draw, shape: Sequence[int], size: int) -> Tensor:
    """Returns indices into an axis. Those that the case shows may be negative, or just out of range."""
    count, dtype = math.prod(shape), r.pick("i64", "i64", "i32")
    if r.chance(0.4) or not 0 < count <= MAX_SHOWN:
        return index(shape, size, dtype)
    values = [r.randrange(max(size, 1)) for _ in range(count)]
    if r.chance(0.4):
        values[r.randrange(count)] = r.pick(-1, -size, -size - 1, size)
    return const(np.reshape(values, shape), dtype)


def int_array(r: Draw, values: list[int]) -> list[int] | list[Tensor]:
    """Returns the integers as a literal, or as a list of scalar operands."""
    return [const(value).frozen() for value in values] if r.chance(0.2) else values


def resized(shape: Sequence[int], axis: int, size: int) -> list[int]:
    sizes = list(shape)
    sizes[axis] = size
    return sizes


def none_empty(c: Case) -> bool:
    """Rules out the cases in which many kernels return before their checks, some with a junk shape."""
    return all(0 not in t.shape for _, _, t in c.tensors())
