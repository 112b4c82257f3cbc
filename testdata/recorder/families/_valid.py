"""Tests of whether a kernel ran on operands that fit, and not merely for want of checks."""

from recorder import Case


def ranked(c: Case, **ranks: int) -> bool:
    """Tells if the named operands are absent or of these ranks."""
    return all(c[name] is None or c[name].rank == rank for name, rank in ranks.items())


def is_column(c: Case, name: str) -> bool:
    return c[name].shape[1:] in ((), (1,)) and c[name].rank > 0


def broadcast(a: tuple[int, ...], b: tuple[int, ...]) -> bool:
    return all(m == n or 1 in (m, n) for m, n in zip(a[::-1], b[::-1], strict=False))
