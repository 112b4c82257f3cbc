"""Operands: a type that a case shows, and the data behind it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

Shape = tuple[int, ...]
Fill = Callable[[np.random.Generator, Shape], ArrayLike]

DTYPES = {
    "bool": "bool",
    "u8": "uint8",
    "i8": "int8",
    "i16": "int16",
    "i32": "int32",
    "i64": "int64",
    "bf16": "bfloat16",
    "f16": "float16",
    "f32": "float32",
    "f64": "float64",
    "c64": "complex64",
    "c128": "complex128",
}


@dataclass(frozen=True)
class Tensor:
    dtype: str
    shape: Shape
    contents: tuple[float, ...] | None = None  # written in the case, row-major
    fill: Fill | None = None
    lowest: int | None = None  # of an index: the value most likely to be in range
    mutable: bool = True
    has_sequences: bool = False

    @property
    def rank(self) -> int:
        return len(self.shape)

    def filled(self, fill: Fill) -> "Tensor":
        """Draws the data with fill(rng, shape). The shape may be a mutated one."""
        return replace(self, fill=fill)

    def between(self, low: float, high: float) -> "Tensor":
        """Draws the data from [low, high)."""
        return self.filled(lambda rng, shape: rng.uniform(low, high, shape))

    def frozen(self) -> "Tensor":
        """Keeps this operand's shape out of the mutations."""
        return replace(self, mutable=False)

    def sequences(self) -> "Tensor":
        """Groups the rows into sequences (Paddle's LoD), differently in each run."""
        return replace(self, has_sequences=True)

    def data(self, rng: np.random.Generator, tame: bool) -> NDArray[Any]:
        """Returns data for one run. A tame run has every index at its lowest."""
        values: ArrayLike
        if self.contents is not None:
            values = self.contents
        elif tame and self.lowest is not None:
            values = np.full(self.shape, self.lowest)
        elif self.fill:
            values = self.fill(rng, self.shape)
        elif self.dtype == "bool":
            values = rng.integers(0, 2, self.shape)
        elif self.dtype[0] in "iu":
            values = rng.integers(1, 4, self.shape)
        else:
            values = rng.uniform(0.1, 0.9, self.shape)
        array = np.reshape(values, self.shape)
        if self.dtype == "bf16":  # Paddle takes these as the upper halves of float32s
            return np.asarray(array.astype("float32").view("uint32") >> 16, "uint16")
        return array.astype(DTYPES[self.dtype])


def tensor(dtype: str, *sizes: int | Sequence[int]) -> Tensor:
    """Returns an operand with random data. Sequences are spliced in: tensor("f32", batch, 3)."""
    return Tensor(dtype, tuple(int(n) for size in sizes for n in np.ravel(size)))


def _typed(dtype: str) -> Callable[..., Tensor]:
    return lambda *sizes: tensor(dtype, *sizes)


f32, f64, i32, i64, c64, boolean = map(_typed, ["f32", "f64", "i32", "i64", "c64", "bool"])


def const(values: Any, dtype: str = "i64") -> Tensor:
    """Returns an operand whose contents, a number or nested lists, are written in the case."""
    array = np.asarray(values, dtype=float if dtype[0] in "fc" else int)
    return Tensor(dtype, array.shape, tuple(array.ravel().tolist()))


def index(shape: Sequence[int], below: int, dtype: str = "i64", low: int = 0) -> Tensor:
    """Returns an operand with hidden integers in [low, below)."""
    high = max(below, low + 1)
    return Tensor(dtype, tuple(shape), fill=lambda rng, sizes: rng.integers(low, high, sizes), lowest=low)


def positive_definite(*sizes: int | Sequence[int], dtype: str = "f32") -> Tensor:
    """Returns matrices that are symmetric and positive definite, or of full rank where they are not square."""

    def fill(rng: np.random.Generator, shape: Shape) -> ArrayLike:
        noise = rng.uniform(0.1, 0.4, shape)
        if len(shape) < 2:
            return noise
        if shape[-1] == shape[-2]:
            noise = noise + noise.swapaxes(-1, -2)
        return noise + max(shape[-2:]) * np.eye(shape[-2], shape[-1])

    return tensor(dtype, *sizes).filled(fill)
