"""Runs a case on several sets of data, to tell what follows from its shapes alone."""

import zlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal

import numpy as np

from .calls import Case
from .kernel import Job, Outcome
from .notation import tensor_type, write_case
from .program import Program, build
from .signatures import MistakeError, signature
from .tensors import Tensor
from .worker import Worker

_SHAPE_READERS = {"shape", "shape64", "numel", "is_empty", "full_like", "full_batch_size_like"}
_UNINITIALISED = {"empty", "empty_like"}


@dataclass
class Observation:
    kind: Literal["ran", "refused", "crashed", "unstable"]  # unstable: the data decides whether it runs
    results: str = "error"
    message: str = ""


def _run(worker: Worker, program: Program, seed: int, attempt: int) -> Outcome:
    rng = np.random.default_rng([seed, attempt])
    feeds = {name: t.data(rng, tame=attempt == 1) for name, t in program.feeds.items()}
    offsets = {
        name: sorted({0, t.shape[0] // (attempt + 1), t.shape[0]})
        for name, t in program.feeds.items()
        if t.has_sequences and t.shape and t.shape[0]
    }
    outcome = worker.run(Job(program.text, feeds, offsets, attempt + 1))
    if outcome.kind == "mistake":
        raise MistakeError(outcome.message)
    return outcome


def results_of(worker: Worker, case: Case) -> list[Any]:
    """Returns each result, a tensor, a list or None, or nothing if the case does not run."""
    program = build(case)
    outcome = _run(worker, program, 0, 1)
    if outcome.kind != "ran":
        return []

    def result(fetched: int | list[int] | None) -> Any:
        if isinstance(fetched, list):
            return [result(item) for item in fetched]
        return None if fetched is None else outcome.tensors[fetched]

    return [result(fetched) for fetched in program.results]


def _result(first: Tensor | None, second: Tensor | None, declared: Sequence[int], contents: bool) -> str:
    if first is None or second is None or first.rank != second.rank:
        return "_"
    varying = {axis for axis in range(first.rank) if first.shape[axis] != second.shape[axis]}
    varying |= {axis % first.rank for axis in declared if first.rank}
    shown = first if contents and first == second and not varying else replace(first, contents=None)
    return tensor_type(shown, frozenset(varying))


def observe(worker: Worker, case: Case, varying: Mapping[str, Sequence[int]], contents: bool | None) -> Observation:
    outputs = signature(case.op).outputs
    if unknown := varying.keys() - {output.name for output in outputs}:
        raise MistakeError(f"varying names {sorted(unknown)}, but the results are {[out.name for out in outputs]}")
    program, seed = build(case), zlib.crc32(write_case(case).encode())
    first = _run(worker, program, seed, 0)
    second = first if first.kind == "crashed" else _run(worker, program, seed, 1)
    if second.kind == "crashed":
        return Observation("crashed", message=second.message)
    if first.kind != second.kind:
        return Observation("unstable", message=first.message or second.message)
    if first.kind == "refused":
        return Observation("refused", message=second.message)
    if contents is None:
        all_given = all(t.contents is not None for _, _, t in case.tensors())
        contents = case.op in _SHAPE_READERS or (all_given and case.op not in _UNINITIALISED)

    def write(fetched: int | list[int] | None, declared: Sequence[int]) -> str:
        if isinstance(fetched, list):
            items = [write(item, declared) for item in fetched]
            return "_" if "_" in items else f"[{', '.join(items)}]"
        if fetched is None:
            return "_"
        return _result(first.tensors[fetched], second.tensors[fetched], declared, bool(contents))

    results = zip(program.results, outputs, strict=True)
    return Observation("ran", ", ".join(write(fetched, varying.get(out.name, ())) for fetched, out in results))
