"""Writes and reads cases in the fixture format."""

import ast
import json
import re
from typing import Any

from .calls import Call, Case, bind
from .signatures import MistakeError, signature
from .tensors import DTYPES, Tensor


def literal(value: Any) -> str:
    if value is None:
        return "_"
    if isinstance(value, Tensor):
        return tensor_type(value)
    if isinstance(value, list):
        separator = ", " if value and isinstance(value[0], Tensor) else ","
        return "[" + separator.join(map(literal, value)) + "]"
    return json.dumps(value) if isinstance(value, bool | str) else str(value)


def tensor_type(t: Tensor, varying: frozenset[int] = frozenset()) -> str:
    sizes = ",".join(f"~{n}" if axis in varying else str(n) for axis, n in enumerate(t.shape))
    contents = "" if t.contents is None else "{" + ",".join(map(str, t.contents)) + "}"
    return f"{t.dtype}[{sizes}]{contents}"


def write_case(case: Case) -> str:
    parts = []
    for arg in signature(case.op).args:
        value = case.given.get(arg.name)
        if arg.is_tensor:
            parts.append(literal(value))
        elif value is not None and value != arg.default:
            parts.append(f"{arg.name}={value if arg.type == 'DataType' else literal(value)}")
    return f"{case.op}({', '.join(parts)})"


_WORDS = {"_": None, "true": True, "false": False, "inf": float("inf"), "nan": float("nan")}
_TENSOR = re.compile(rf"\b({'|'.join(DTYPES)})(\[[\d, ]*\])(?:\{{(.*?)\}})?")


def _value(node: ast.expr) -> Any:
    match node:
        case ast.Name(id=word):
            return _WORDS.get(word, word)
        case ast.List(elts=items):
            return [_value(item) for item in items]
        case ast.UnaryOp(op=ast.USub(), operand=operand):
            return -_value(operand)
        case ast.Call(func=ast.Name(id=dtype), args=[shape, *contents]):
            return Tensor(dtype, tuple(_value(shape)), tuple(_value(contents[0])) if contents else None)
    return ast.literal_eval(node)


def read_case(line: str) -> Case:
    """Reads a case, ignoring its results. With its tensor types spelled as calls, it is a Python expression."""
    text = re.sub(r"\)\s*->.*", ")", line.strip())
    text = _TENSOR.sub(lambda m: f"{m[1]}({m[2]})" if m[3] is None else f"{m[1]}({m[2]}, [{m[3]}])", text)
    match ast.parse(text, mode="eval").body:
        case ast.Call(func=ast.Name(id=op), args=operands, keywords=named):
            return bind(op, Call(tuple(map(_value, operands)), {str(k.arg): _value(k.value) for k in named}))
    raise MistakeError("a case is written op(operands, name=value)")
