"""Convolutions, transposed and deformable ones too, and their gradients."""

from operator import add
from typing import Any

from recorder import Call, Case, Draw, call, cases, const, f32, fixed

from ._images import axes_of, data_format, has_pixels, images, sliding, stops


def both_ends(c: Case) -> list[int]:
    """Returns each axis's explicit padding."""
    paddings, axes = c["paddings"], len(c["strides"])
    if c["padding_algorithm"] != "EXPLICIT":
        return [0] * axes
    return [2 * p for p in paddings] if len(paddings) == axes else list(map(add, paddings[::2], paddings[1::2]))


def has_elements(c: Case) -> bool:
    """The kernel also lets a negative size pass, if the result's sizes multiply to 0 or more."""
    shape, kernel = c["input"].shape, c["filter"].shape[2:]
    lengths = shape[1:-1] if c["data_format"].endswith("C") else shape[2:]
    algorithm = c["padding_algorithm"]
    sizes = map(stops, lengths, kernel, c["strides"], both_ends(c), c["dilations"])
    return has_pixels(c, "input") and 0 not in c["filter"].shape and (algorithm == "SAME" or min(sizes) >= 0)


@cases("conv2d", count=24, valid=has_elements)
@cases("conv3d", "depthwise_conv2d", valid=has_elements)
def conv(r: Draw) -> Call:
    axes, last, groups = axes_of(r), r.chance(0.3), r.pick(1, 1, 2, 3)
    channels = 1 if "depthwise" in r.op else r.size(1, 3)
    return call(
        images(r, channels * groups, r.sizes(axes, 1, 9), last),
        f32(groups * r.size(1, 2), channels, r.sizes(axes, 1, 4)),
        dilations=[r.pick(1, 1, 2) for _ in range(axes)],
        groups=groups,
        data_format=data_format(axes, last),
        **sliding(r, axes),
    )


IMAGE, FILTER = f32(1, 2, 6, 6), f32(4, 2, 3, 3)
fixed(
    "conv2d",
    call(f32(1, 2, 1, 2), f32(4, 2, 2, 3), strides=[2, 1]),
    call(f32(1, 2, 1, 6), FILTER),
    call(IMAGE, FILTER, paddings=[-1, -1]),
    call(IMAGE, FILTER, strides=[0, 1]),
    call(IMAGE, FILTER, strides=[1]),
    call(IMAGE, FILTER, dilations=[0, 1]),
    call(IMAGE, FILTER, paddings=[1, 1, 1]),
)


def grad_agrees(c: Case) -> bool:
    batch, channels, *lengths = c["input"].shape
    filters, per_group, *kernel = c["filter"].shape
    sizes = [stops(n, k, s, 2 * p) for n, k, s, p in zip(lengths, kernel, c["strides"], c["paddings"], strict=True)]
    fits = channels == per_group * c["groups"] and filters % c["groups"] == 0
    return has_elements(c) and fits and c["out_grad"].shape == (batch, filters, *sizes)


@cases("conv2d_grad", "depthwise_conv2d_grad", count=5, valid=grad_agrees)
def conv_grad(r: Draw) -> Call:
    batch, groups, filters, stride, padding = *r.sizes(4, 1, 3), r.randint(0, 1)
    lengths, kernel = r.sizes(2, 3, 8), r.sizes(2, 1, 3)
    sizes = [stops(n, k, stride, 2 * padding) for n, k in zip(lengths, kernel, strict=True)]
    return call(
        f32(batch, groups, lengths),
        f32(groups * filters, 1, kernel),
        f32(batch, groups * filters, sizes),
        strides=[stride] * 2,
        paddings=[padding] * 2,
        padding_algorithm="EXPLICIT",
        dilations=[1, 1],
        groups=groups,
        data_format="NCHW",
    )


def is_not_empty(c: Case) -> bool:
    return 0 not in c["x"].shape and 0 not in c["filter"].shape


def leaves_sizes(c: Case) -> bool:
    """Two negative sizes get past this kernel too."""
    lengths = c["x"].shape[1:-1] if c["data_format"] == "NHWC" else c["x"].shape[2:]
    extras = c["output_padding"] or [0] * len(lengths)
    axes = zip(lengths, c["strides"], c["filter"].shape[2:], c["dilations"], extras, both_ends(c), strict=True)
    return is_not_empty(c) and all((n - 1) * s + (k - 1) * d + 1 + e >= p for n, s, k, d, e, p in axes)


@cases("conv2d_transpose", count=24, valid=leaves_sizes)
@cases("conv3d_transpose", "depthwise_conv2d_transpose", valid=leaves_sizes)
def conv_transpose(r: Draw) -> Call:
    axes, last, groups = axes_of(r), r.chance(0.3), r.pick(1, 1, 2)
    channels, lengths, kernel = groups * r.size(1, 2), r.sizes(axes, 1, 6), r.sizes(axes, 1, 4)
    attrs: dict[str, Any] = sliding(r, axes) | {"dilations": [r.pick(1, 1, 2) for _ in range(axes)]}
    extra = [r.randrange(stride + r.chance(0.1)) for stride in attrs["strides"]]
    if r.chance(0.3):
        attrs |= {"paddings": [0] * axes, "dilations": [1] * axes, "padding_algorithm": "EXPLICIT"}
        sizes = [(n - 1) * s + k + e for n, s, k, e in zip(lengths, attrs["strides"], kernel, extra, strict=True)]
        attrs["output_size"] = const(sizes) if axes == 2 and r.chance() else sizes
    return call(
        images(r, channels, lengths, last),
        f32(channels, r.size(1, 2), kernel),
        output_padding=r.maybe(extra),
        groups=groups,
        data_format=data_format(2, last),
        **attrs,
    )


fixed(
    "conv2d_transpose",
    call(f32(1, 4, 3, 3), FILTER, output_padding=[1, 1], dilations=[2, 2]),
    call(f32(1, 4, 3, 3), FILTER, output_size=[4, 5]),
    call(f32(1, 4, 3, 3), FILTER, output_size=[5]),
    call(f32(1, 4, 3, 3), FILTER, data_format="NDHWC"),
    call(f32(1, 4, 3, 3), FILTER, data_format="CHWN"),
)


def offsets_agree(c: Case) -> bool:
    taps = c["deformable_groups"] * c["filter"].shape[2] * c["filter"].shape[3]
    return is_not_empty(c) and all(
        t is None or (t.rank == 4 and t.shape[0] >= c["x"].shape[0] and t.shape[1] == channels)
        for t, channels in ((c["offset"], 2 * taps), (c["mask"], taps))
    )


@cases("deformable_conv", valid=offsets_agree)
def deformable_conv(r: Draw) -> Call:
    batch, groups, parts = r.size(1, 4), r.pick(1, 2), r.pick(1, 2)
    lengths, kernel, strides = r.sizes(2, 3, 7), r.sizes(2, 1, 3), r.sizes(2, 1, 2)
    padding, dilation = r.randint(0, 1), r.pick(1, 1, 2)
    sizes = [max(stops(n, k, s, 2 * padding, dilation), 0) for n, k, s in zip(lengths, kernel, strides, strict=True)]
    taps = parts * kernel[0] * kernel[1]
    return call(
        f32(batch, 2 * groups, lengths),
        f32(batch, 2 * taps, sizes),
        f32(r.pick(2, 4), 2, kernel),
        r.maybe(f32(batch, taps, sizes)),
        strides=strides,
        paddings=[padding] * 2,
        dilations=[dilation] * 2,
        deformable_groups=parts,
        groups=groups,
        im2col_step=r.pick(1, 1, 2, 64),
    )
