"""The operators of a backward pass. Each case follows from a run of the forward operator."""

import functools
from typing import Any

from recorder import Call, Draw, call, cases
from recorder.calls import bind
from recorder.generators import Operator, family_names, load
from recorder.observe import results_of
from recorder.signatures import MistakeError, operator_names, signature
from recorder.worker import Worker

_ATTEMPTS = 40
_OTHER_FAMILIES: dict[str, Operator] = {
    op: operator for family in family_names() if family != "gradient" for op, operator in load(family).items()
}
_worker = functools.cache(Worker)


def _forward(r: Draw, op: str) -> dict[str, Any]:
    """Draws a case and returns its arguments and results by name, if it runs on floats and has no empty operand."""
    generator, draw = r.choice(_OTHER_FAMILIES[op].generators), Draw(r.random())
    draw.op = op
    case = bind(op, generator.make(draw))
    operands = [t for _, _, t in case.tensors()]
    if any(0 in t.shape and t.dtype != "u8" for t in operands) or not any(
        t.dtype in ("f32", "f64", "c64") for t in operands[:3]
    ):
        return {}
    if (generator.valid and not generator.valid(case)) or not (results := results_of(_worker(), case)):
        return {}
    known: dict[str, Any] = {"out_grad": results[0], "output_grad": results[0], "out": results[0]}
    for output, result in zip(signature(op).outputs, results, strict=True):
        known |= {output.name: result, f"{output.name}_grad": result}
    return known | {arg.name: case[arg.name] for arg in signature(op).args}


_BACKWARD = [
    op
    for op in operator_names()
    if op.endswith("_grad") and op not in _OTHER_FAMILIES and op.removesuffix("_grad") in _OTHER_FAMILIES
]


@cases(*_BACKWARD, count=3, mutate=False, contents=False)
def gradient(r: Draw) -> Call:
    """Passes over the few cases that only the backward kernel refuses: the rules do not tell those."""
    for _ in range(_ATTEMPTS):
        known, args = _forward(r, r.op.removesuffix("_grad")), signature(r.op).args
        if all(known.get(arg.name) is not None for arg in args if arg.is_tensor and not arg.optional):
            made = call(**{arg.name: known.get(arg.name) for arg in args})
            if results_of(_worker(), bind(r.op, made)):
                return made
    raise MistakeError("found no forward case whose gradient runs")
