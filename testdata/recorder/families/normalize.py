"""Normalizations, and activations that have an axis or a second operand."""

import math

from recorder import Call, Case, Draw, call, cases, f32, fixed, tensor

from ._images import data_format, hold, images


def channels_of(c: Case) -> int:
    return int(c["x"].shape[1 if c["data_format"] == "NCHW" else -1])


def are_vectors(c: Case, length: int, *names: str) -> bool:
    return all(c[name] is None or c[name].shape == (length,) for name in names)


def channels_agree(c: Case) -> bool:
    """An empty tensor takes a path of its own, which checks less and gives reserve_space another type."""
    names = "mean", "variance", "scale", "bias"
    if 0 in c["x"].shape:
        return bool(c["use_global_stats"]) and are_vectors(c, channels_of(c), *names)
    return hold(c, channels_of(c), *names)


@cases("batch_norm", valid=channels_agree)
@cases("batch_norm_", valid=channels_agree, count=4)
def batch_norm(r: Draw) -> Call:
    channels, last = r.size(0, 4), r.chance(0.3)
    vector = f32(channels)
    return call(
        images(r, channels, r.shape(0, 3, high=4), last),
        vector,
        vector,
        r.maybe(vector, 0.8),
        r.maybe(vector, 0.8),
        is_test=r.chance(),
        momentum=0.9,
        epsilon=1e-5,
        data_format=data_format(2, last),
        use_global_stats=r.chance(0.3),
        trainable_statistics=r.chance(0.3),
    )


# Of an empty tensor, the kernel flattens the mean and the variance.
@cases("layer_norm", valid=lambda c: 0 not in c["x"].shape)
def layer_norm(r: Draw) -> Call:
    shape, dtype = r.shape(2, 4, low=1, high=4), r.pick("f32", "f64")
    axis = r.randrange(1, len(shape))
    vector = tensor(dtype, math.prod(shape[axis:]))
    return call(tensor(dtype, shape), r.maybe(vector, 0.7), r.maybe(vector, 0.7), begin_norm_axis=axis)


fixed(
    "layer_norm",
    *(call(f32(2, 3), begin_norm_axis=axis) for axis in (-1, 0, 2)),
    *(call(f32(2, 3), epsilon=epsilon) for epsilon in (0.001, 0.01)),
)


@cases("instance_norm", count=8, valid=lambda c: are_vectors(c, c["x"].shape[1], "scale", "bias"))
def instance_norm(r: Draw) -> Call:
    shape = r.shape(2, 5, high=4)
    return call(f32(shape), r.maybe(f32(shape[1]), 0.7), r.maybe(f32(shape[1]), 0.7))


def groups_agree(c: Case) -> bool:
    channels = channels_of(c)
    return channels > 0 and channels % c["groups"] == 0 and are_vectors(c, channels, "scale", "bias")


@cases("group_norm", valid=groups_agree)
def group_norm(r: Draw) -> Call:
    groups, last = r.size(1, 3), r.chance(0.3)
    channels = groups * r.size(1, 3)
    x, vector = images(r, channels, r.shape(0, 3, high=4), last), f32(channels)
    return call(x, r.maybe(vector, 0.7), r.maybe(vector, 0.7), groups=groups, data_format=data_format(2, last))


def group_grad_agrees(c: Case) -> bool:
    shape = c["x"].shape
    moments = c["mean"].shape == c["variance"].shape == (shape[0], c["groups"])
    return groups_agree(c) and moments and c["y"].shape == c["y_grad"].shape == shape


@cases("group_norm_grad", "group_norm_grad_", count=3, valid=group_grad_agrees)
def group_norm_grad(r: Draw) -> Call:
    batch, groups, size = r.sizes(3, 1, 3)
    x, vector, moments = f32(batch, groups * size, r.sizes(2, 1, 3)), f32(groups * size), f32(batch, groups)
    return call(x, vector, vector, x, moments, moments, x, epsilon=1e-5, groups=groups, data_format="NCHW")


@cases("affine_channel", count=6, valid=lambda c: 0 not in c["x"].shape)
def affine_channel(r: Draw) -> Call:
    channels, layout = r.size(1, 4), r.pick("NCHW", "NHWC", "AnyLayout")
    x = images(r, channels, r.shape(0, 2, low=1), last=layout != "NCHW")
    return call(x, f32(channels), f32(channels), data_layout=layout)


@cases("spectral_norm", count=6)
def spectral_norm(r: Draw) -> Call:
    shape, dim = r.shape(2, 4, low=1, high=4), r.pick(0, 1)
    return call(f32(shape), f32(shape[dim]), f32(math.prod(shape) // shape[dim]), dim=dim, power_iters=r.randint(0, 2))


@cases("norm", count=6, valid=lambda c: c["axis"] in range(-max(c["x"].rank, 1), max(c["x"].rank, 1)))
def norm(r: Draw) -> Call:
    shape = r.shape(1)
    return call(f32(shape), axis=r.axis(len(shape)), epsilon=1e-10, is_test=r.chance())


@cases("lrn", count=4)
def lrn(r: Draw) -> Call:
    return call(f32(r.sizes(4, 1, 4)), n=r.pick(1, 2, 3, 5), data_format=r.pick("NCHW", "NHWC"))


def rms_operands_agree(c: Case) -> bool:
    shape, axis = c["x"].shape, c["begin_norm_axis"]
    vectors = hold(c, math.prod(shape[axis:]), "bias", "norm_weight", "norm_bias")
    return vectors and 0 not in shape and axis <= len(shape) and hold(c, math.prod(shape), "residual")


@cases("fused_rms_norm_quant", "fused_bias_residual_layernorm", count=6, valid=rms_operands_agree)
def fused_rms_norm_quant(r: Draw) -> Call:
    shape = r.shape(2, 4, low=1, high=4)
    axis = r.randrange(1, len(shape))
    vector, residual = f32(math.prod(shape[axis:])), r.maybe(f32(shape))
    return call(
        f32(shape),
        residual and r.maybe(vector),
        residual,
        vector,
        r.maybe(vector),
        epsilon=1e-5,
        begin_norm_axis=axis,
        quant_scale=0.0,
        quant_round_type=0,
        quant_max_bound=0.0,
        quant_min_bound=0.0,
        **({} if r.op == "fused_rms_norm_quant" else {"residual_alpha": 1.0}),
    )


@cases("softmax", "log_softmax", "gumbel_softmax", count=6)
@cases("softmax_", count=2)
def softmax(r: Draw) -> Call:
    shape = r.shape()
    return call(f32(shape), axis=r.axis(len(shape) + r.chance(0.2)))


fixed("softmax", call(f32(), axis=-1), call(f32(), axis=1), call(f32(2), axis=-2))
fixed("gumbel_softmax", call(f32(2), temperature=0.0))


@cases("dropout", "dropout_", count=4)
def dropout(r: Draw) -> Call:
    return call(f32(r.shape()), p=r.pick(0.0, 0.3, 1.0), is_test=r.chance(), mode=r.maybe("upscale_in_train"))


fixed("dropout", call(f32(3), is_test=True), call(f32(3), is_test=True, mode="upscale_in_train"))


@cases("rrelu", count=4)
def rrelu(r: Draw) -> Call:
    return call(f32(r.shape()), lower=r.pick(0.1, 0.1, 0.5), is_test=r.chance())


@cases("prelu")
def prelu(r: Draw) -> Call:
    shape, last, mode = r.shape(2), r.chance(0.3), r.pick("all", "channel", "element")
    alphas = {"all": [1], "channel": [shape[-1 if last else 1]], "element": [1, *shape[1:]]}
    return call(f32(shape), f32(alphas[mode]), data_format=data_format(2, last), mode=mode)


@cases("maxout", count=6)
def maxout(r: Draw) -> Call:
    shape, axis, groups = r.sizes(4, high=3), r.pick(1, 1, 3, -1, 2), r.pick(1, 2, 2, 3)
    shape[axis] *= groups
    return call(f32(shape), groups=groups, axis=axis)


@cases("swiglu", count=6, valid=lambda c: c["y"] is None or c["x"].shape == c["y"].shape)
def swiglu(r: Draw) -> Call:
    x = f32(r.shape(0, 3), 2 * r.size(0, 3))
    return call(x, r.maybe(x))
