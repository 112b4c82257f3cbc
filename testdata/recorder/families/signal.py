"""Fourier transforms, and frames of a signal."""

from typing import Any

from recorder import Call, Draw, call, cases, f32, fixed, tensor

from ._valid import is_column


@cases("fft_c2c", "fft_r2c", "fft_c2r")
def fft(r: Draw) -> Call:
    shape = r.shape(1, 3)
    axes = [axis % len(shape) for axis in r.axes(len(shape), 1)]
    x = tensor(r.pick("f32", "f64") if r.op == "fft_r2c" else r.pick("c64", "c128"), shape)
    length = r.pick(0, 2 * shape[axes[-1]] - 1, 2 * shape[axes[-1]] - 2, r.size())
    attrs: dict[str, dict[str, Any]] = {"fft_r2c": {"onesided": r.chance()}, "fft_c2r": {"last_dim_size": length}}
    return call(
        x, axes=axes, normalization=r.pick("backward", "forward", "ortho"), forward=r.chance(), **attrs.get(r.op, {})
    )


fixed(
    "fft_r2c",
    call(f32(2, 4), axes=[2], normalization="ortho", forward=True, onesided=True),
    call(f32(2, 4), axes=[-1], normalization="ortho", forward=True, onesided=True),
    call(f32(2, 4), axes=[1, 1], normalization="ortho", forward=True, onesided=True),
    call(f32(2, 4), axes=[1], normalization="none", forward=True, onesided=True),
)


@cases("overlap_add")
def overlap_add(r: Draw) -> Call:
    others, (width, n), axis = r.shape(0, 2), r.sizes(2), r.pick(0, -1)
    return call(f32(n, width, others) if axis == 0 else f32(others, width, n), hop_length=r.randint(1, 4), axis=axis)


fixed("overlap_add", call(f32(2, 2), hop_length=0), call(f32(2, 2, 2), hop_length=1, axis=1))


@cases("stft", valid=lambda c: is_column(c, "window"))
def stft(r: Draw) -> Call:
    """The two-sided kernel fails on every input, over an element type of its own choosing."""
    n, dtype = r.size(1, 8), r.pick("f32", "f64")
    x = tensor(dtype, r.size(), n + r.randint(-1, 9))
    return call(x, tensor(dtype, n), n_fft=n, hop_length=r.randint(1, 4), normalized=r.chance(), onesided=True)
