"""Chooses the cases of one operator: those that its generators draw, and mutations of them."""

import re
import sys
from collections import Counter
from dataclasses import replace

import numpy as np

from .calls import Case, bind
from .draw import Draw
from .generators import Generator, Operator
from .notation import write_case
from .observe import Observation, observe
from .signatures import MistakeError
from .worker import Worker

_DRAWS_PER_CASE = 4
_MUTANTS_PER_CASE = 3


def _mutate(r: Draw, case: Case) -> tuple[str, Case] | None:
    """Changes one size or the rank of one operand. Returns that operand's name too."""
    operands = [operand for operand in case.tensors() if operand[2].mutable]
    if not operands:
        return None
    name = r.choice(list(dict.fromkeys(operand[0] for operand in operands)))
    _, position, old = r.choice([operand for operand in operands if operand[0] == name])
    shape = list(old.shape)
    if not shape or r.chance(0.15):
        shape.insert(r.randint(0, len(shape)), r.pick(1, 2))
    elif r.chance(0.2):
        del shape[r.randrange(len(shape))]
    else:
        axis = r.randrange(len(shape))
        shape[axis] = r.pick(shape[axis] + 1, shape[axis] + 1, abs(shape[axis] - 1), abs(shape[axis] - 1), 1, 0)
    contents = None if old.contents is None else tuple(np.resize(old.contents or [0], shape).ravel().tolist())
    return name, case.with_tensor(name, position, replace(old, shape=tuple(shape), contents=contents))


def _is_valid(generator: Generator, case: Case) -> bool:
    try:
        return generator.valid is None or bool(generator.valid(case))
    except (IndexError, ValueError):  # the predicate met a rank that it does not expect
        return False


class Collector:
    def __init__(self, worker: Worker, op: str, seed: int, verbose: bool) -> None:
        self._worker, self._op, self._verbose = worker, op, verbose
        self._draw = Draw(f"{seed}/{op}")
        self._draw.op = op
        self._tried: set[str] = set()
        self._refusals: Counter[tuple[str, str]] = Counter()
        self.lines: list[str] = []
        self.tally: Counter[str] = Counter()

    def collect(self, operator: Operator, count: int | None) -> None:
        """Fills lines. A count replaces that of each generator."""
        for made in operator.fixed:
            case = bind(self._op, made)
            if seen := self._try(operator.generators[0] if operator.generators else None, case):
                self._keep(case, seen)
        for generator in operator.generators:
            accepted = self._draw_cases(generator, count or generator.count)
            if generator.mutate and accepted:
                self._draw_mutants(generator, accepted, count or generator.count)
        if not self.tally["ran"]:
            raise MistakeError(f"the kernel accepted no case ({dict(self.tally)}); -v shows why")
        self.lines.sort(key=lambda line: line.endswith("-> error"))

    def _draw_cases(self, generator: Generator, count: int) -> list[Case]:
        accepted: list[Case] = []
        refused = 0
        for _ in range(count * _DRAWS_PER_CASE):
            case = bind(self._op, generator.make(self._draw))
            seen = self._try(generator, case)
            if seen and seen.kind == "ran":
                accepted.append(case)
                self._keep(case, seen)
            elif seen and refused < count / 3 and self._is_news("", seen, count):
                refused += 1
                self._keep(case, seen)
            if len(accepted) == count:
                break
        return accepted

    def _draw_mutants(self, generator: Generator, accepted: list[Case], count: int) -> None:
        room = {"ran": max(count // 4, 1), "refused": max(count * 2 // 3, 2)}
        # An empty operand makes many kernels return before their checks.
        parents = [case for case in accepted if all(0 not in t.shape for _, _, t in case.tensors())] or accepted
        for _ in range(count * _MUTANTS_PER_CASE):
            mutation = _mutate(self._draw, self._draw.choice(parents))
            if mutation is None or not any(room.values()):
                return
            operand, case = mutation
            seen = self._try(generator, case)
            if seen and room[seen.kind] and (seen.kind == "ran" or self._is_news(operand, seen, count)):
                room[seen.kind] -= 1
                self._keep(case, seen)

    def _is_news(self, operand: str, seen: Observation, count: int) -> bool:
        """Limits the cases that fail one check through one operand, to leave room for other checks."""
        check = operand, re.sub(r"\[[^\]]*\]|-?\d+", "", seen.message)
        self._refusals[check] += 1
        return self._refusals[check] <= max(count // 10, 1)

    def _try(self, generator: Generator | None, case: Case) -> Observation | None:
        """Returns what the kernel did, unless the case is a repeat or is not fit to record."""
        text = write_case(case)
        if text in self._tried:
            return None
        self._tried.add(text)
        try:
            varying, contents = (generator.varying, generator.contents) if generator else ({}, None)
            seen = observe(self._worker, case, varying, contents)
        except MistakeError as mistake:
            raise MistakeError(f"{text}: {mistake}") from None
        kind: str = seen.kind
        if kind == "ran" and generator and not _is_valid(generator, case):
            kind = "invalid"
            self._worker.stop()  # it may have written out of bounds
        if self._verbose and kind != "ran":
            print(f"  {kind}: {text}  # {seen.message[:240]}", file=sys.stderr)
        if kind in ("ran", "refused"):
            return seen
        self.tally[kind] += 1
        return None

    def _keep(self, case: Case, seen: Observation) -> None:
        self.tally[seen.kind] += 1
        self.lines.append(f"{write_case(case)} -> {seen.results}")
