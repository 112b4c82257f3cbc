"""What the generators of elementwise operators share."""

import math
from dataclasses import replace

from recorder import Case, Draw, Tensor, const
from recorder.signatures import signature


def with_variants(names: str) -> list[str]:
    """Returns the operators, each followed by its in-place variant if it has one."""
    return [name + suffix for name in names.split() for suffix in (["", "_"] if signature(name).overwrites else [""])]


def has_its_scalars(c: Case) -> bool:
    """Kernels read the first element of a scale or a counter without asking if there is one."""
    return all(name == "x" or 0 not in operand.shape for name, _, operand in c.tensors())


def elements(r: Draw, shape: list[int], dtype: str, zero: bool = True) -> Tensor:
    """Returns an operand whose few elements are written in the case."""
    choices: list[float] = [0, 1] if dtype == "bool" else [0, 1, 2, 3, 4, 7, 9]
    if dtype[0] in "if":
        choices += [-1, -2, -7]
    if dtype[0] == "f":
        choices += [0.5, 2.5, -1.5, 0.1, 3.7]
    values = r.choices([n for n in choices if n or zero], k=math.prod(shape))
    return replace(const(values, dtype), shape=tuple(shape))
