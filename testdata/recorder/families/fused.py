"""The fused operators that have a CPU kernel."""

import math
from itertools import pairwise

from recorder import Call, Case, Draw, call, cases, f32, fixed


@cases("fused_softmax_mask", count=4, valid=lambda c: 0 not in c["x"].shape)
def fused_softmax_mask(r: Draw) -> Call:
    batch, heads, queries, keys = r.sizes(4, high=4)
    return call(f32(batch, heads, queries, keys), f32(batch, 1, queries, keys))


@cases("fusion_squared_mat_sub", count=4)
def fusion_squared_mat_sub(r: Draw) -> Call:
    m, k, n = r.sizes(3, low=1)
    return call(f32(m, k), f32(k, n))


fixed("fusion_squared_mat_sub", call(f32(1, 6), f32(6, 0)), call(f32(2, 6), f32(6, 0)))


def layers_agree(c: Case) -> bool:
    width = c["x"].shape[1]
    for weight, bias in zip(c["w"], c["bias"], strict=True):
        if weight.shape != (width, math.prod(bias.shape)):
            return False
        width = weight.shape[1]
    return True


@cases("fusion_repeated_fc_relu", count=6, valid=layers_agree)
def fusion_repeated_fc_relu(r: Draw) -> Call:
    widths = r.sizes(r.randint(3, 5), low=1)
    return call(f32(r.size(1), widths[0]), [f32(pair) for pair in pairwise(widths)], [f32(1, n) for n in widths[1:]])
