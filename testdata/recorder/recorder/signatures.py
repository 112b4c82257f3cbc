"""Reads operator signatures from the project's manifest, which has one key on each line."""

import ast
import functools
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from .tensors import DTYPES

ROOT = Path(__file__).resolve().parents[3]


class MistakeError(Exception):
    """A fault in a generator or in the recorder, which must never be recorded as Paddle's refusal."""


@dataclass(frozen=True)
class Param:
    type: str
    name: str
    optional: bool
    default: Any = None

    @property
    def is_tensor(self) -> bool:
        return self.type.startswith("Tensor")


@dataclass(frozen=True)
class Signature:
    args: list[Param]
    outputs: list[Param]
    overwrites: dict[str, str]  # from an output to the operand whose memory it takes


def _default(kind: str, text: str) -> Any:
    if kind == "Place":
        return "cpu"
    if not text:
        return None
    if kind == "DataType":
        name = text.removeprefix("DataType::").lower()
        return next((short for short, long in DTYPES.items() if long == name), name)
    if text in ("true", "false"):
        return text == "true"
    return ast.literal_eval(text.replace("{", "[").replace("}", "]"))


@functools.cache
def _entries() -> dict[str, dict[str, str]]:
    blocks = (ROOT / "shapes/ops/ops.yaml").read_text().split("\n\n")
    entries = [dict(re.findall(r"^[- ] (\w+) *: *(.*)$", block, re.MULTILINE)) for block in blocks]
    return {entry["op"]: entry for entry in entries if entry}


def operator_names() -> list[str]:
    return list(_entries())


@functools.cache
def signature(op: str) -> Signature:
    """Returns the signature of an operator or of its in-place variant."""
    entry = _entries().get(op) or _entries().get(op.removesuffix("_"))
    if entry is None:
        raise MistakeError(f"the manifest has no operator {op}")
    optional = re.findall(r"\w+", entry.get("optional", ""))
    args = re.findall(r'([\w\[\]]+) (\w+)(?: = (\{.*?\}|".*?"|[^,]+))?', entry.get("args", "")[1:-1])
    outputs = re.findall(r"([\w\[\]]+)\((\w+)\)", entry.get("output", ""))
    return Signature(
        [Param(kind, name, name in optional, _default(kind, default)) for kind, name, default in args],
        [Param(kind, name, name in optional) for kind, name in outputs],
        {output: arg for arg, output in re.findall(r"(\w+) -> (\w+)", entry.get("inplace", ""))},
    )
