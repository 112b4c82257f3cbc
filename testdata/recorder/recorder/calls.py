"""A generator's call, and the case that it becomes once bound to a signature."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from .signatures import MistakeError, signature
from .tensors import Tensor


@dataclass(frozen=True)
class Call:
    operands: tuple[Any, ...]
    named: dict[str, Any]


def call(*operands: Any, **named: Any) -> Call:
    """Takes tensors, lists of them or None in operand order, then attributes or operands by name."""
    return Call(operands, named)


@dataclass(frozen=True)
class Case:
    """One operation. case["name"] is an operand or an attribute, with the manifest's default."""

    op: str
    given: dict[str, Any]

    def __getitem__(self, name: str) -> Any:
        for arg in signature(self.op).args:
            if arg.name == name:
                return self.given.get(name, arg.default)
        raise MistakeError(f"{self.op} has no argument {name}")

    def tensors(self) -> Iterator[tuple[str, int | None, Tensor]]:
        """Yields each tensor with its argument's name and, in a list, its position."""
        for name, value in self.given.items():
            if isinstance(value, Tensor):
                yield name, None, value
            elif isinstance(value, list):
                yield from ((name, i, item) for i, item in enumerate(value) if isinstance(item, Tensor))

    def with_tensor(self, name: str, position: int | None, new: Tensor) -> "Case":
        value = new if position is None else [new if i == position else t for i, t in enumerate(self[name])]
        return replace(self, given={**self.given, name: value})


def bind(op: str, made: Call) -> Case:
    args = signature(op).args
    operand_names = [arg.name for arg in args if arg.is_tensor]
    operand_names += [arg.name for arg in args if arg.type in ("Scalar", "IntArray")]
    if len(made.operands) > len(operand_names):
        raise MistakeError(f"too many operands: {op} takes {operand_names}")
    values = dict(zip(operand_names, made.operands, strict=False)) | made.named
    if unknown := values.keys() - {arg.name for arg in args}:
        raise MistakeError(f"{op} has no argument {sorted(unknown)}: it takes {[arg.name for arg in args]}")
    given = {}
    for arg in args:
        value = values.get(arg.name)
        if value is not None:
            given[arg.name] = list(value) if isinstance(value, tuple | range) else value
        elif arg.default is None and not arg.optional:
            raise MistakeError(f"{op} needs {arg.type} {arg.name}")
    return Case(op, given)
