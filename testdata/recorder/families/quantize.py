"""Quantization and its simulation in floats."""

import math

from recorder import Call, Case, Draw, call, cases, const, f32, fixed, tensor

from ._elementwise import has_its_scalars


@cases("fake_quantize_abs_max", "fake_quantize_dequantize_abs_max", count=4)
def abs_max(r: Draw) -> Call:
    return call(f32(r.shape()), bit_length=r.pick(4, 8))


fixed("fake_quantize_abs_max", call(f32(2), bit_length=17))


@cases("fake_channel_wise_quantize_abs_max", "fake_channel_wise_quantize_dequantize_abs_max", count=6)
def channel_wise(r: Draw) -> Call:
    return call(f32(r.shape(1)), quant_axis=r.pick(0, 1))


fixed("fake_channel_wise_quantize_abs_max", call(f32(2, 3, 4), quant_axis=2))


@cases(
    "fake_quantize_moving_average_abs_max",
    "fake_quantize_dequantize_moving_average_abs_max",
    count=6,
    valid=has_its_scalars,
)
@cases(
    "fake_quantize_moving_average_abs_max_",
    "fake_quantize_dequantize_moving_average_abs_max_",
    count=2,
    valid=has_its_scalars,
)
def moving_average(r: Draw) -> Call:
    is_test = r.chance()
    state = None if is_test and r.chance() else f32(1)
    return call(f32(r.shape()), f32(r.pick([], [1])), state, state, is_test=is_test)


@cases("moving_average_abs_max_scale", "moving_average_abs_max_scale_", count=4, valid=has_its_scalars)
def moving_average_scale(r: Draw) -> Call:
    return call(f32(r.shape()), f32(1), f32(r.pick([], [1])), is_test=r.chance())


@cases("fake_quantize_range_abs_max", "fake_quantize_range_abs_max_", count=4, valid=has_its_scalars)
def range_abs_max(r: Draw) -> Call:
    return call(f32(r.shape()), f32(1), const([0]), window_size=r.randint(1, 5), is_test=r.chance())


def has_its_scales(c: Case) -> bool:
    channels = c["x"].shape[c["quant_axis"]] if c["quant_axis"] >= 0 else 1
    return has_its_scalars(c) and math.prod(c["scale"].shape) >= channels


@cases("quantize_linear", "dequantize_linear", count=10, valid=has_its_scales)
@cases("quantize_linear_", "dequantize_linear_", count=3, valid=has_its_scales)
def linear(r: Draw) -> Call:
    x, axis = f32(r.shape(2)), r.pick(-1, 0, 1)
    scale, is_test = f32(x.shape[axis] if axis >= 0 else 1), r.chance(0.7)
    state = None if is_test and r.chance() else f32(1)
    return call(x, scale, scale, state, state, quant_axis=axis, is_test=is_test, only_observer=r.chance(0.2))


fixed("quantize_linear_", call(f32(4, 6), f32(3), f32(4), only_observer=True))


@cases("dequantize_abs_max", "fake_dequantize_max_abs", count=4, valid=has_its_scalars)
def dequantize_by_scale(r: Draw) -> Call:
    return call(tensor("f32" if r.op.startswith("fake") else "i8", r.shape()), f32(1), max_range=127.0)


@cases("fake_channel_wise_dequantize_max_abs", count=8)
def dequantize_channels(r: Draw) -> Call:
    x, axis = f32(r.shape(2)), r.pick(0, 1)
    if r.chance():
        return call(x, [f32(x.shape[axis])], quant_axis=axis)
    columns = r.randint(1, x.rank - 1)
    return call(x, [f32(x.shape[columns]), f32(1)], quant_bits=[8, 8], quant_axis=axis, x_num_col_dims=columns)


@cases("dequantize_log", count=3)
def dequantize_log(r: Draw) -> Call:
    return call(tensor("i8", r.shape()), f32(128).frozen())
