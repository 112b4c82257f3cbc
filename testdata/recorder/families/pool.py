"""Pooling and unpooling, and the operators that cut images into patches."""

from operator import add, ge
from typing import Any

from recorder import Call, Case, Draw, call, cases, const, f32, fixed, index

from ._images import axes_of, data_format, has_pixels, images, sliding, stops

PLAIN: dict[str, Any] = {
    "strides": [2, 2],
    "paddings": [0, 0],
    "ceil_mode": False,
    "exclusive": True,
    "data_format": "NCHW",
    "pooling_type": "max",
    "global_pooling": False,
    "adaptive": False,
    "padding_algorithm": "EXPLICIT",
}


@cases("pool2d", count=24, valid=has_pixels)
@cases("pool3d", "lp_pool2d", valid=has_pixels)
def pool(r: Draw) -> Call:
    axes, last = axes_of(r), r.chance(0.3)
    kernel = r.sizes(axes, 1, 4)
    return call(
        images(r, r.size(1, 3), r.sizes(axes, 1, 9), last),
        kernel_size=const(kernel) if r.op == "pool2d" and r.chance(0.3) else kernel,
        ceil_mode=r.chance(0.3),
        exclusive=r.chance(),
        data_format=data_format(axes, last),
        global_pooling=r.chance(0.15),
        adaptive=r.chance(0.2),
        **sliding(r, axes),
        **{"pooling_type": "lp", "norm_type": 2.0} if r.op == "lp_pool2d" else {"pooling_type": r.pick("max", "avg")},
    )


fixed(
    "pool2d",
    call(f32(1, 1, 1, 1), kernel_size=[2, 3], **PLAIN),
    call(f32(1, 1, 1, 4), kernel_size=[5, 2], **PLAIN),
    call(f32(1, 1, 4, 4), kernel_size=[2], **PLAIN),
    call(f32(1, 1, 4, 4), kernel_size=[2, 2], **PLAIN | {"strides": [0, 1]}),
    call(f32(1, 1, 4, 4), kernel_size=[0, 0], **PLAIN | {"global_pooling": True}),
)


def grad_agrees(c: Case) -> bool:
    batch, channels, *lengths = c["x"].shape
    sizes = [stops(n, k, 2, 0) for n, k in zip(lengths, c["kernel_size"], strict=True)]
    return has_pixels(c) and c["out"].shape == c["out_grad"].shape == (batch, channels, *sizes)


@cases("pool2d_grad", count=4, valid=grad_agrees)
def pool_grad(r: Draw) -> Call:
    leading, lengths, kernel = r.sizes(2, 1, 3), r.sizes(2, 3, 8), r.sizes(2, 1, 3)
    out = f32(leading, [stops(n, k, 2, 0) for n, k in zip(lengths, kernel, strict=True)])
    return call(f32(leading, lengths), out, out, kernel_size=kernel, **PLAIN)


def kernel_fits(c: Case) -> bool:
    """With an empty tensor, the kernel lets a negative size pass."""
    shape = c["x"].shape
    return has_pixels(c) and (0 not in shape or all(map(ge, shape[2:], c["kernel_size"])))


@cases("max_pool2d_with_index", "max_pool3d_with_index", valid=kernel_fits)
def max_pool_with_index(r: Draw) -> Call:
    axes = axes_of(r)
    return call(
        images(r, r.size(1, 3), r.sizes(axes, 1, 9)),
        kernel_size=r.sizes(axes, 1, 4),
        strides=r.sizes(axes, 1, 3),
        paddings=[r.randint(0, 1) for _ in range(axes)],
        global_pooling=r.chance(0.15),
        adaptive=r.chance(0.2),
        ceil_mode=r.chance(0.3),
    )


@cases("fractional_max_pool2d", "fractional_max_pool3d", count=8, valid=lambda c: 0 not in c["x"].shape)
def fractional_max_pool(r: Draw) -> Call:
    axes = axes_of(r)
    return call(
        images(r, r.size(1, 3), r.sizes(axes, 2, 9)),
        output_size=r.sizes(axes, 1, 4),
        kernel_size=r.maybe(r.sizes(axes, 1, 3)),
        random_u=0.3,
        return_mask=r.chance(),
    )


def sizes_suffice(c: Case) -> bool:
    sizes = c["output_size"]
    return len(sizes if isinstance(sizes, list) else sizes.contents) >= len(c["ksize"])


@cases("unpool", "unpool3d", count=6, valid=sizes_suffice)
def unpool(r: Draw) -> Call:
    axes = axes_of(r)
    x, sizes = images(r, r.size(0, 3), r.sizes(axes, 0, 3)), r.sizes(axes, 1, 7)
    return call(
        x,
        index(x.shape, 1, "i32"),
        ksize=[2] * axes,
        strides=[2] * axes,
        output_size=const(sizes) if axes == 2 and r.chance() else sizes,
        data_format=data_format(axes, last=False),
        **{"padding" if axes == 2 else "paddings": [0] * axes},
    )


def patching(r: Draw) -> dict[str, Any]:
    return {
        "kernel_sizes": r.sizes(2, 1, 3),
        "strides": r.sizes(2, 1, 3),
        "paddings": [r.randint(0, 1) for _ in range(4)],
        "dilations": [r.pick(1, 1, 2), r.pick(1, 1, 2)],
    }


@cases("unfold")
def unfold(r: Draw) -> Call:
    return call(images(r, r.size(0, 3), r.sizes(2, 0, 8)), **patching(r))


@cases("fold", valid=lambda c: 0 not in c["x"].shape)
def fold(r: Draw) -> Call:
    attrs, sizes = patching(r), r.sizes(2, 2, 8)
    if r.chance(0.7):
        attrs["paddings"] = attrs["paddings"][:2] * 2
    kernel = attrs["kernel_sizes"]
    rows, columns = (
        stops(sizes[i], kernel[i], attrs["strides"][i], 2 * attrs["paddings"][i], attrs["dilations"][i]) for i in (0, 1)
    )
    x = f32(r.size(1, 3), r.size(1, 3) * kernel[0] * kernel[1], max(rows * columns, 1))
    return call(x, output_sizes=sizes, **attrs)


fixed(
    "fold",
    call(
        f32(2, 12, 6), output_sizes=[5, 5], kernel_sizes=[2, 3], strides=[2, 1], paddings=[0, 1, 1, 0], dilations=[1, 2]
    ),
)


def counts_are_sizes(c: Case) -> bool:
    """The kernel multiplies the counts of the two axes, even negative ones."""
    both_ends = map(add, c["paddings"][:2], c["paddings"][2:])
    return 0 not in c["x"].shape and min(map(stops, c["x"].shape[2:], c["kernels"], c["strides"], both_ends)) >= 0


fixed("im2sequence", call(f32(3, 1, 2, 4), kernels=[3, 3]))


@cases("im2sequence", count=8, valid=counts_are_sizes)
def im2sequence(r: Draw) -> Call:
    attrs = patching(r)
    x = images(r, r.size(1, 3), r.sizes(2, 1, 8))
    return call(x, kernels=attrs["kernel_sizes"], strides=attrs["strides"], paddings=attrs["paddings"])
