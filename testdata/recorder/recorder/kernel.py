"""Runs one program on Paddle's CPU kernels, in this process."""

import ctypes
import mmap
import os
import re
import tempfile
import warnings
from dataclasses import dataclass, field
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from .tensors import DTYPES, Tensor

_MAX_CONTENTS = 16
_MISTAKES = re.compile(r"kernel with key|kernel .*(not registered|not found)|type of data we are trying to retrieve")
_ENVIRONMENT = {
    "OMP_NUM_THREADS": "1",
    "MKL_NUM_THREADS": "1",
    "OPENBLAS_NUM_THREADS": "1",
    "FLAGS_enable_pir_in_executor_trace_run": "1",  # on the calling thread
    "FLAGS_pir_apply_inplace_pass": "0",  # it would trust the declared result types
}


@dataclass
class Job:
    program: str
    feeds: dict[str, NDArray[Any]]
    sequence_offsets: dict[str, list[int]]
    seed: int


@dataclass
class Outcome:
    kind: Literal["ran", "refused", "crashed", "mistake"]
    message: str = ""
    tensors: list[Tensor | None] = field(default_factory=list)


def _guarded(array: NDArray[Any]) -> NDArray[Any]:
    """Copies an array to just before an unreadable page, so that a kernel that reads past its end crashes."""
    size = (array.nbytes // mmap.PAGESIZE + 1) * mmap.PAGESIZE
    memory = np.frombuffer(mmap.mmap(-1, size + mmap.PAGESIZE), np.uint8)
    ctypes.pythonapi.mprotect(ctypes.c_void_p(memory.ctypes.data + size), ctypes.c_size_t(mmap.PAGESIZE), 0)
    copy: NDArray[Any] = memory[size - array.nbytes : size].view(array.dtype).reshape(array.shape)
    copy[...] = array
    return copy


def _describe(result: Any) -> Tensor | None:
    if not result._is_initialized() or min(result.shape(), default=0) < 0:
        return None
    name = result._dtype().name.lower().replace("fp", "float").replace("bf16", "bfloat16")
    dtype = next((short for short, long in DTYPES.items() if long == name), name)
    shape = tuple(result.shape())
    if dtype in ("i32", "i64", "bool") and 0 < np.prod(shape) <= _MAX_CONTENTS:
        return Tensor(dtype, shape, tuple(map(int, np.array(result).ravel())))
    return Tensor(dtype, shape)


def _summary(error: Exception) -> str:
    return " ".join(str(error).split("Error Message Summary:")[-1].strip("-\n ").split()).removeprefix("In user code: ")


class Kernels:
    def __init__(self) -> None:
        os.environ.update(_ENVIRONMENT)
        with warnings.catch_warnings(action="ignore"):
            import paddle  # only now, since it reads the environment as it loads
        paddle.enable_static()
        paddle.disable_signal_handler()
        self._paddle = paddle
        # These outlive the executor: its collector thread would deadlock on the GIL if it freed a numpy array.
        self._owners: list[Any] = []

    def run(self, job: Job) -> Outcome:
        core, cpu = self._paddle.base.core, self._paddle.CPUPlace()
        program, scope, place = self._paddle.static.Program(), core.Scope(), core.Place()
        place.set_place(cpu)
        self._owners.clear()
        core.default_cpu_generator().manual_seed(job.seed)
        try:
            with tempfile.NamedTemporaryFile("w", suffix=".json") as file:
                file.write(job.program)
                file.flush()
                core.deserialize_pir_program(file.name, program)
            for name, array in job.feeds.items():
                owner = core.DenseTensor()
                owner.set(_guarded(array), cpu, True)
                self._owners.append(owner)
                fed = scope.var(name).get_tensor()
                fed._share_data_with(owner)
                if name in job.sequence_offsets:
                    fed.set_lod([job.sequence_offsets[name]])
            executor = core.StandaloneExecutor(place, core.Plan([core.Job("default")], {"default": program}), scope)
        except Exception as error:
            message = _summary(error)
            no_kernel = "kernel output args (0)" in message
            return Outcome("mistake", "no CPU kernel for these element types" if no_kernel else message)
        try:
            fetched = executor.run(list(job.feeds), False)._move_to_list()
        except Exception as error:
            message = _summary(error)
            return Outcome("mistake" if _MISTAKES.search(message) else "refused", message)
        return Outcome("ran", tensors=[_describe(result) for result in fetched])
