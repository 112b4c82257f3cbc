"""Records the shapes that Paddle's CPU kernels produce. These names are what a family of generators uses."""

from .calls import Call, Case, call
from .draw import Draw
from .generators import cases, fixed
from .tensors import Tensor, boolean, c64, const, f32, f64, i32, i64, index, positive_definite, tensor

__all__ = [
    "Call",
    "Case",
    "Draw",
    "Tensor",
    "boolean",
    "c64",
    "call",
    "cases",
    "const",
    "f32",
    "f64",
    "fixed",
    "i32",
    "i64",
    "index",
    "positive_definite",
    "tensor",
]
