"""Operators that resize, resample or pad."""

from typing import Any

from recorder import Call, Case, Draw, call, cases, const, f32, fixed, tensor

from ._images import data_format, images

AXES = {"linear": [1], "bilinear": [2], "bicubic": [2], "trilinear": [3], "nearest": [2, 2, 3]}
SCALES = [0.25, 1 / 3, 0.5, 0.8, 1.0, 1.1, 1.3, 1.5, 2.0, 2.0, 2.5]


def is_sized(c: Case) -> bool:
    """On an empty tensor, the kernel reads no operand but x and checks no size."""
    if 0 not in c["x"].shape:
        return True
    last = c["data_format"] != "NCHW"
    lengths = c["x"].shape[1:-1] if last else c["x"].shape[2:]
    sizes = [int(n * s) for n, s in zip(lengths, c["scale"], strict=False)]
    sizes = sizes or [c["out_d"], c["out_h"], c["out_w"]][-len(lengths) :]
    return len(list(c.tensors())) == 1 and min(*lengths, *sizes) > 0


@cases(*(f"{method}_interp" for method in AXES), "interp_antialias", valid=is_sized)
def interpolate(r: Draw) -> Call:
    method = r.pick("bilinear", "bicubic") if r.op == "interp_antialias" else r.op.removesuffix("_interp")
    axes, last = r.choice(AXES[method]), r.chance(0.3)
    ways: list[dict[str, Any]] = [
        dict(zip(["out_d", "out_h", "out_w"][-axes:], r.sizes(axes, 0, 9), strict=True)),
        {"scale": r.choices(SCALES, k=axes)},
        {"scale": r.choices(SCALES, k=axes)},
        {"scale_tensor": const(r.choices(SCALES, k=r.pick(1, axes)), "f32")},
        {"out_size": const(r.sizes(axes, 0, 9), "i32")},
        {"size_tensor": [const(r.pick(n, [n]), r.pick("i32", "i64")) for n in r.sizes(axes, 0, 9)]},
    ]
    return call(
        images(r, r.size(0, 2), r.sizes(axes, 1, 10), last),
        data_format=data_format(2, last),
        interp_method=method,
        align_corners=r.chance(),
        **r.choice(ways) | (r.choice(ways) if r.chance(0.3) else {}),
    )


fixed(
    "bilinear_interp",
    call(f32(1, 1, 90, 10), scale_tensor=const([0.7, 0.7], "f32")),
    call(f32(1, 1, 90, 30), scale=[1.3, 1 / 3]),
    call(f32(1, 1, 4, 4), const([2, 2], "i32"), scale=[-1.0, 2.0]),
    call(f32(1, 1, 0, 4), out_h=2, out_w=2),
    call(f32(0, 1, 3, 4), scale=[2.0, 2.0]),
    call(f32(1, 3, 4, 0), scale=[2.0, 2.0], data_format="NHWC"),
    call(f32(1, 1, 3, 4), size_tensor=[const([2]), const([[2]])]),
    call(f32(1, 1, 3, 4), const([2, 2], "i32"), scale_tensor=const([1, 1, 1], "f32")),
    call(f32(1, 1, 4, 4), out_h=2, out_w=2, interp_method="linear"),
)
fixed("trilinear_interp", call(f32(1, 1, 2, 2, 2), scale_tensor=const(2, "f32"), interp_method="trilinear"))
fixed("trilinear_interp", call(f32(1, 2, 3, 4, 5), scale=[2.0] * 3, interp_method="trilinear", data_format="NCDHW"))


def matrices_fit(c: Case) -> bool:
    shape = c["output_shape"]
    axes = len(shape if isinstance(shape, list) else shape.contents) - 2
    return bool(c["input"].shape[1:3] == (axes, axes + 1) and 0 not in c["input"].shape[3:])


@cases("affine_grid", count=8, valid=matrices_fit)
def affine_grid(r: Draw) -> Call:
    axes, batch = r.pick(2, 3), r.size(0, 3)
    shape = [r.pick(batch, batch, 5), 3, *r.sizes(axes)]
    return call(f32(batch, axes, axes + 1), output_shape=const(shape, "i32") if r.chance() else shape)


@cases("grid_sample", count=8, valid=lambda c: c["x"].rank == c["grid"].rank)
def grid_sample(r: Draw) -> Call:
    axes = r.pick(2, 3)
    x = images(r, r.size(0, 3), r.sizes(axes))
    mode, padding = r.pick("bilinear", "nearest"), r.pick("zeros", "border", "reflection")
    return call(x, f32(x.shape[0], r.sizes(axes), axes), mode=mode, padding_mode=padding)


@cases("pad", count=8)
def pad(r: Draw) -> Call:
    shape = r.shape(1)
    x = tensor(r.pick("f32", "i64"), shape)
    return call(x, paddings=[r.randint(0, 2) for _ in shape * 2], pad_value=1.0)


fixed(
    "pad",
    call(const([4, 5]), paddings=[2, 1], pad_value=1.5),
    call(f32(3), paddings=[-1, 0], pad_value=0.0),
    call(f32([1] * 7), paddings=[1] * 14, pad_value=0.0),
)


def is_checked(c: Case) -> bool:
    """On an empty tensor, the kernel lets any reflection and any cropping pass."""
    paddings = c["paddings"] if isinstance(c["paddings"], list) else c["paddings"].contents
    return 0 not in c["x"].shape or (c["mode"] != "reflect" and min(paddings) >= 0)


@cases("pad3d", count=16, valid=is_checked)
def pad3d(r: Draw) -> Call:
    last, paddings = r.chance(0.3), [r.pick(-1, 0, 0, 0, 1, 1, 2, 3) for _ in range(6)]
    return call(
        images(r, r.size(0, 3), r.sizes(3), last),
        paddings=const(paddings, "i32") if r.chance(0.3) else paddings,
        mode=r.pick("constant", "reflect", "reflect", "replicate", "circular"),
        data_format=data_format(3, last),
    )
