"""Images, and the attributes that slide a window over them."""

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
    """Is false for an image that is empty other than by its batch. The rules take those for invalid."""
    return 0 not in c[name].shape[1:]
