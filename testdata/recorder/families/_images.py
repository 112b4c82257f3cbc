"""Images, and the attributes that slide a window over them."""

import math
from typing import Any

from recorder import Case, Draw
from recorder.tensors import Tensor, tensor


def axes_of(r: Draw) -> int:
    return 3 if "3d" in r.op else 2


def data_format(axes: int, last: bool) -> str:
    spatial = "DHW"[-axes:]
    return f"N{spatial}C" if last else f"NC{spatial}"


def images(r: Draw, channels: int, sizes: list[int], last: bool = False, dtype: str = "f32") -> Tensor:
    batch = r.size(0, 3)
    return tensor(dtype, batch, sizes, channels) if last else tensor(dtype, batch, channels, sizes)


def sliding(r: Draw, axes: int) -> dict[str, Any]:
    return {
        "strides": r.sizes(axes, 1, 3),
        "paddings": [r.randint(0, 2) for _ in range(axes * r.pick(1, 2))],
        "padding_algorithm": r.pick("EXPLICIT", "EXPLICIT", "EXPLICIT", "SAME", "VALID"),
    }


def stops(length: int, size: int, stride: int, padding: int, dilation: int = 1) -> int:
    """Returns how many places a window takes, given the padding of both ends together."""
    return int((length + padding - dilation * (size - 1) - 1) / stride) + 1


def has_pixels(c: Case, name: str = "x") -> bool:
    """Is false for an empty axis with a stride above 1, which the rules refuse on an input."""
    shape = c[name].shape
    last = "data_format" in c.given and c["data_format"].endswith("C")
    lengths = shape[1:-1] if last else shape[2:]
    return all(n > 0 or stride == 1 for n, stride in zip(lengths, c["strides"], strict=True))


def hold(c: Case, count: int, *names: str) -> bool:
    """Is true if each of the operands that is given has as many elements as the kernel reads."""
    return all(c[name] is None or math.prod(c[name].shape) >= count for name in names)
