"""Turns a case into a PIR JSON program, which reaches operators that Paddle's Python API hides."""

import json
import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from .calls import Case
from .signatures import MistakeError, Param, signature
from .tensors import DTYPES, Tensor, const

Json = dict[str, Any]

# The Scalar and IntArray arguments that stay attributes. All others become trailing operands.
_NEVER_OPERANDS = {
    "data": ["shape"],
    "full": ["shape", "value"],
    "full_batch_size_like": ["value"],
    "index_elementwise_put": ["value"],
    "lp_pool2d": ["kernel_size"],
    "max_with_index": ["dim"],
    "median": ["axis"],
    "min_with_index": ["dim"],
    "nanmedian": ["axis"],
    "nansum": ["axis"],
    "pow": ["y"],
    "scale": ["bias"],
}


def _size_along_axis(t: Tensor, axis: int) -> int:
    return t.shape[axis] if -t.rank <= axis < t.rank else 1


def _length(value: Tensor | list[Any]) -> int:
    return math.prod(value.shape) if isinstance(value, Tensor) else len(value)


# A program declares how long each list result is. Unless named here, it is as long as the first list operand.
_LIST_LENGTHS: dict[str, Callable[[Case], int]] = {
    "distribute_fpn_proposals": lambda c: c["max_level"] - c["min_level"] + 1,
    "fusion_repeated_fc_relu": lambda c: len(c["w"]) - 1,
    "split": lambda c: _length(c["sections"]),
    "split_with_num": lambda c: c["num"],
    "unbind": lambda c: _size_along_axis(c["input"], c["axis"]),
    "unstack": lambda c: c["num"] or _size_along_axis(c["x"], c["axis"]),
}

_PLAIN_ATTRIBUTES: dict[str, tuple[str, type]] = {
    "bool": ("bool", bool),
    "int": ("i32", int),
    "int64_t": ("i64", int),
    "float": ("f32", float),
    "double": ("f64", float),
    "str": ("str", str),
}


def _attribute(kind: str, value: Any) -> Json:
    if kind.endswith("[]") and isinstance(value, list):
        return {"#": "0.a_array", "D": [_attribute(kind[:-2], item) for item in value]}
    if kind == "IntArray" and isinstance(value, list):
        return {"#": "1.a_intarray", "D": value}
    if kind == "DataType" and value in (*DTYPES, "undefined"):
        return {"#": "1.a_dtype", "D": DTYPES.get(value, "Undefined(ALL_DTYPE)")}
    if kind == "Place":
        return {"#": "1.a_place", "D": [1, 0, ""]}
    tag, python_type = _PLAIN_ATTRIBUTES.get("double" if kind == "Scalar" else kind, ("", type(None)))
    if not isinstance(value, int | float if python_type is float else python_type):
        raise MistakeError(f"{value!r} is not a {kind}")
    if isinstance(value, float) and not math.isfinite(value):
        return {"#": f"0.a_{tag}", "VD": "NaN" if math.isnan(value) else str(value).upper()}
    return {"#": f"0.a_{tag}", "D": python_type(value)}


def _tensor_type(dtype: str, shape: tuple[int, ...]) -> Json:
    return {"#": "0.t_dtensor", "D": [{"#": f"0.t_{dtype.replace('u8', 'ui8')}"}, shape, "NCHW", [], 0]}


def _list_type(items: list[Json]) -> Json:
    return {"#": "0.t_vec", "D": items}


# The executor works out each result's type as it runs, whatever the program declares.
_ANY_TENSOR = _tensor_type("f32", (-1,))


@dataclass
class Program:
    text: str
    feeds: dict[str, Tensor]
    results: list[int | list[int] | None]  # positions among the fetched tensors


class _Builder:
    def __init__(self) -> None:
        self.ops: list[Json] = []
        self.types: list[Json] = [{}]  # by value id; 0 is an absent operand
        self.feeds: dict[str, Tensor] = {}
        self.fetched = 0

    def add(self, name: str, operands: list[int], attributes: Json, results: list[Json]) -> list[int]:
        ids = list(range(len(self.types), len(self.types) + len(results)))
        self.types += results
        self.ops.append(
            {
                "#": name,
                "A": [{"N": key, "AT": value} for key, value in attributes.items()],
                "I": [{"%": value} for value in operands],
                "O": [{"%": value, "TT": self.types[value]} for value in ids],
                "OA": [],
            }
        )
        return ids

    def feed(self, t: Tensor) -> int:
        if not isinstance(t, Tensor):
            raise MistakeError(f"{t!r} is not a tensor")
        name = f"in{len(self.feeds)}"
        self.feeds[name] = t
        attributes = {
            "name": _attribute("str", name),
            "shape": _attribute("IntArray", list(t.shape)),
            "dtype": _attribute("DataType", t.dtype),
            "place": _attribute("Place", "cpu"),
        }
        return self.add("1.data", [], attributes, [_tensor_type(t.dtype, t.shape)])[0]

    def operand(self, arg: Param, value: Any) -> int:
        if value is None:
            return 0
        if arg.type == "Scalar" and not isinstance(value, Tensor):
            value = const([value], "f32" if isinstance(value, float) else "i64")
        if arg.type == "IntArray" and isinstance(value, list) and not any(isinstance(n, Tensor) for n in value):
            value = const(value)
        if not isinstance(value, list):
            return self.feed(value)
        items = [self.feed(item) for item in value]
        return self.add("0.combine", items, {}, [_list_type([self.types[item] for item in items])])[0]

    def fetch(self, value: int) -> int:
        attributes = {"name": _attribute("str", f"out{self.fetched}"), "col": _attribute("int", self.fetched)}
        self.add("1.fetch", [value], attributes, [_ANY_TENSOR])
        self.ops[-1]["OA"] = [{"N": "persistable", "AT": _attribute("bool[]", [True])}]
        self.fetched += 1
        return self.fetched - 1

    def fetch_result(self, value: int) -> int | list[int] | None:
        match self.types[value]:
            case {"#": "0.t_vec", "D": items}:
                return [self.fetch(item) for item in self.add("0.split", [value], {}, items)] if items else []
            case {"#": "NULL"}:
                return None
        return self.fetch(value)


def _result_type(case: Case, output: Param) -> Json:
    overwritten = signature(case.op).overwrites.get(output.name)
    if overwritten and case[overwritten] is None:
        return {"#": "NULL"}
    if not output.type.endswith("[]"):
        return _ANY_TENSOR
    if case.op.endswith("_grad"):
        return _list_type([_ANY_TENSOR] * len(case[output.name.removesuffix("_grad")]))
    if case.op in _LIST_LENGTHS:
        return _list_type([_ANY_TENSOR] * _LIST_LENGTHS[case.op](case))
    first_list = next(arg.name for arg in signature(case.op).args if arg.type == "Tensor[]")
    return _list_type([_ANY_TENSOR] * len(case[first_list]))


def build(case: Case) -> Program:
    builder, declared = _Builder(), signature(case.op)
    operands, attributes = [], {}
    never_operands = _NEVER_OPERANDS.get(case.op.removesuffix("_").removesuffix("_grad"), [])
    for arg in declared.args:
        try:
            if arg.is_tensor or (arg.type in ("Scalar", "IntArray") and arg.name not in never_operands):
                operands.append(builder.operand(arg, case[arg.name]))
            else:
                attributes[arg.name] = _attribute(arg.type, case[arg.name])
        except MistakeError as mistake:
            raise MistakeError(f"{arg.name}: {mistake}") from None
    values = builder.add(f"1.{case.op}", operands, attributes, [_result_type(case, out) for out in declared.outputs])
    results = [builder.fetch_result(value) for value in values]
    block = {"#": "block_0", "args": [], "ops": builder.ops}
    program = {
        "base_code": {"magic": "pir", "trainable": True, "version": 4},
        "program": {"regions": [{"#": "region_0", "blocks": [block]}]},
    }
    return Program(json.dumps(program), builder.feeds, results)
