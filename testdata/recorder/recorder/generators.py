"""The registry of case generators."""

import importlib
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from .calls import Call, Case
from .draw import Draw
from .signatures import ROOT

Make = Callable[[Draw], Call]


@dataclass
class Generator:
    make: Make
    count: int
    valid: Callable[[Case], object] | None
    varying: Mapping[str, Sequence[int]]
    contents: bool | None
    mutate: bool


@dataclass
class Operator:
    generators: list[Generator] = field(default_factory=list)
    fixed: list[Call] = field(default_factory=list)


_families: dict[str, dict[str, Operator]] = {}
_loading: list[dict[str, Operator]] = []  # a stack, since one family may load others


def cases(
    *ops: str,
    count: int = 12,
    valid: Callable[[Case], object] | None = None,
    varying: Mapping[str, Sequence[int]] | None = None,
    contents: bool | None = None,
    mutate: bool = True,
) -> Callable[[Make], Make]:
    """Registers a function that draws one call of each of the operators.

    count: how many accepted calls to keep; mutations add up to as many again.
    valid: false for a case that the kernel accepts only because it checks nothing.
    varying: for each result, the axes whose size depends on data.
    contents: whether small integer results show theirs. By default they do if every operand does.
    mutate: whether to derive cases with other shapes.
    """

    def register(make: Make) -> Make:
        for op in ops:
            generator = Generator(make, count, valid, varying or {}, contents, mutate)
            _loading[-1].setdefault(op, Operator()).generators.append(generator)
        return make

    return register


def fixed(op: str, *calls: Call) -> None:
    """Adds calls that are always recorded, with the options of the operator's first generator."""
    _loading[-1].setdefault(op, Operator()).fixed.extend(calls)


def family_names() -> list[str]:
    return sorted(path.stem for path in (ROOT / "testdata/recorder/families").glob("[!_]*.py"))


def load(family: str) -> dict[str, Operator]:
    """Returns the operators of families/<family>.py. Helpers that families share go in a module named _*.py."""
    if family not in _families:
        _loading.append({})
        importlib.import_module(f"families.{family}")
        _families[family] = _loading.pop()
    return _families[family]
