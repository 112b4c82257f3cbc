"""The seeded source from which generators draw sizes and attributes."""

import random
from typing import Any, TypeVar

T = TypeVar("T")


class Draw(random.Random):
    """A random source for the operator named op. It has randint, choice, sample and shuffle too."""

    op = ""

    def chance(self, probability: float = 0.5) -> bool:
        return self.random() < probability

    def pick(self, *options: T) -> T:
        return self.choice(options)

    def maybe(self, value: T, probability: float = 0.5) -> T | None:
        """Returns the value or None, which is an absent operand or a default attribute."""
        return value if self.chance(probability) else None

    def size(self, low: int = 0, high: int = 6) -> int:
        """Returns a size in [low, high] that is seldom 0 and sometimes 1."""
        sizes = range(low, high + 1)
        return self.choices(sizes, [{0: 0.2, 1: 0.7}.get(n, 1) for n in sizes])[0]

    def sizes(self, count: int, low: int = 0, high: int = 6) -> list[int]:
        return [self.size(low, high) for _ in range(count)]

    def shape(self, min_rank: int = 0, max_rank: int = 4, low: int = 0, high: int = 6) -> list[int]:
        return self.sizes(self.randint(min_rank, max_rank), low, high)

    def broadcastable_to(self, shape: list[int]) -> list[int]:
        """Returns a shape that broadcasts to the given one."""
        dropped = self.randint(0, len(shape)) if self.chance(0.4) else 0
        return [1 if self.chance(0.3) else n for n in shape[dropped:]]

    def broadcastable(self, count: int = 2, **shape: Any) -> list[list[int]]:
        """Returns shapes that broadcast together. Keywords are those of shape."""
        whole = self.shape(**shape)
        return [self.broadcastable_to(whole) for _ in range(count)]

    def signed(self, axis: int, rank: int) -> int:
        """Returns the axis, counted from either end."""
        return axis - max(rank, 1) if self.chance(0.4) else axis

    def axis(self, rank: int) -> int:
        """Returns an axis that may be negative; 0 or -1 for rank 0."""
        return self.signed(self.randrange(max(rank, 1)), rank)

    def axes(self, rank: int, at_least: int = 0) -> list[int]:
        """Returns distinct axes in any order, some negative."""
        count = self.randint(min(at_least, rank), rank)
        return [self.signed(axis, rank) for axis in self.sample(range(rank), count)]
