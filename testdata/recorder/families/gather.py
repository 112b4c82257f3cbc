"""Operators that read or write the elements that indices name."""

from collections.abc import Sequence

import numpy as np

from recorder import Call, Case, Draw, Tensor, boolean, call, cases, const, f32, fixed, index

from ._operands import indices, none_empty, operand, resized


def has_elements(c: Case) -> bool:
    """These kernels check nothing of an empty first operand, and some then give a junk shape."""
    return 0 not in next(c.tensors())[2].shape


def gathers_plainly(c: Case) -> bool:
    return c["axis"] >= -c["x"].rank and (
        none_empty(c) or (has_elements(c) and c["axis"] == 0 and c["index"].rank == 1)
    )


@cases("gather", "index_select", count=16, valid=gathers_plainly)
def gather(r: Draw) -> Call:
    shape, count = r.shape(1, 3, high=4), r.size(high=3)
    axis = r.axis(len(shape))
    return call(operand(r, shape), indices(r, r.pick([count], [count], [count, 1], []), shape[axis]), axis=axis)


def coordinates(r: Draw, batch: list[int], sizes: list[int]) -> Tensor:
    return indices(r, [*batch, len(sizes)], min(sizes, default=1))


@cases("gather_nd", count=16, valid=has_elements)
def gather_nd(r: Draw) -> Call:
    shape = r.shape(1, 3, high=4)
    return call(operand(r, shape), coordinates(r, r.shape(0, 2, high=3), shape[: r.randint(0, len(shape))]))


def fits(inner: Sequence[int], outer: Sequence[int]) -> bool:
    return all(a <= b for a, b in zip(inner, outer, strict=True))


def stays_inside(c: Case) -> bool:
    named = c["indices"].shape
    has_values = c.op == "take_along_axis" or c["values"].rank == 0 or fits(named, c["values"].shape)
    return has_elements(c) and has_values and fits(resized(named, c["axis"], 0), c["arr"].shape)


@cases("take_along_axis", "put_along_axis", count=16, valid=stays_inside)
@cases("put_along_axis_", count=3, valid=stays_inside)
def along_axis(r: Draw) -> Call:
    shape = r.shape(1, 3, high=4)
    axis = r.randrange(len(shape))  # a negative one makes the kernels read a size from outside the shape
    taken = resized([r.pick(size, size, min(size, 1)) for size in shape], axis, r.size(high=4))
    if r.op == "take_along_axis":
        return call(operand(r, shape), indices(r, taken, shape[axis]), axis=axis)
    reduce = r.pick("assign", "assign", "add", "mul", "multiply", "mean", "amax", "amin")
    return call(
        f32(shape), indices(r, taken, shape[axis]), f32(taken), axis=axis, reduce=reduce, include_self=r.chance()
    )


fixed("put_along_axis", call(f32(2), const([0]), f32(1), axis=0, reduce="sum"))


@cases("index_sample", valid=lambda c: c["x"].shape[0] == c["index"].shape[0])
def index_sample(r: Draw) -> Call:
    rows, columns, taken = r.sizes(3, high=4)
    return call(operand(r, [rows, columns]), indices(r, [rows, taken], columns))


def has_rows(c: Case) -> bool:
    """With a padding_idx, the kernel checks no id."""
    return all(i == c["padding_idx"] or 0 <= i < c["weight"].shape[0] for i in c["x"].contents or [0])


@cases("embedding", "embedding_with_scaled_gradient", valid=has_rows)
def embedding(r: Draw) -> Call:
    rows, width = r.sizes(2)
    return call(indices(r, r.shape(0, 3, high=3), rows), f32(rows, width), padding_idx=r.pick(-1, -1, 0, 1))


fixed("embedding", *(call(const([i]), f32(3, 2), padding_idx=p) for i, p in [(-1, -1), (-2, -1), (3, -1), (3, 3)]))


@cases("gather_tree", count=6, contents=False, valid=none_empty)
def gather_tree(r: Draw) -> Call:
    shape = r.sizes(3)
    return call(index(shape, 9), index(shape, shape[2]))


@cases("multiplex", count=8)
def multiplex(r: Draw) -> Call:
    shape, count = r.shape(2, 3), r.randint(1, 3)
    return call([f32(shape)] * count, index([shape[0], 1], count, "i32"))


def has_whole_rows(c: Case) -> bool:
    return none_empty(c) and c["updates"].shape[min(c["index"].rank, 1) :] == c["x"].shape[1:]


@cases("scatter", count=16, valid=has_whole_rows)
@cases("scatter_", count=3, valid=has_whole_rows)
def scatter(r: Draw) -> Call:
    shape, count = r.shape(1, 3), r.size()
    named = r.pick([count], [count], [count, 1], [])
    return call(f32(shape), indices(r, named, shape[0]), f32(named[:1], shape[1:]), overwrite=r.chance())


@cases("scatter_nd_add", count=16, valid=has_elements)
def scatter_nd_add(r: Draw) -> Call:
    shape, batch = r.shape(1, 3), r.shape(0, 2, high=3)
    depth = r.randint(0, len(shape))
    return call(f32(shape), coordinates(r, batch, shape[:depth]), f32(batch, shape[depth:]))


def adds_a_slice_each(c: Case) -> bool:
    return has_elements(c) and list(c["add_value"].shape) == resized(c["x"].shape, c["axis"], c["index"].shape[0])


@cases("index_add", valid=adds_a_slice_each)
@cases("index_add_", count=3, valid=adds_a_slice_each)
def index_add(r: Draw) -> Call:
    shape, count = r.shape(1, 3), r.size()
    axis = r.axis(len(shape))
    return call(f32(shape), indices(r, [count], shape[axis]), f32(resized(shape, axis, count)), axis=axis)


def has_an_axis_each(c: Case) -> bool:
    return none_empty(c) and len(c["indices"]) <= c["x"].rank


@cases("index_put", count=16, valid=has_an_axis_each)
@cases("index_put_", count=3, valid=has_an_axis_each)
def index_put(r: Draw) -> Call:
    shape, selected = r.shape(1, 3), r.shape(1, 2, high=3)
    depth = r.randint(1, len(shape))
    named = [index(selected if i == 0 else r.broadcastable_to(selected), size) for i, size in enumerate(shape[:depth])]
    return call(f32(shape), named, f32(r.broadcastable_to(selected + shape[depth:])), accumulate=r.chance())


def mask_fits(c: Case) -> bool:
    mask = c["indices"][0]
    return none_empty(c) and any(mask.contents) and fits(mask.shape, c["x"].shape[: mask.rank])


@cases("index_put", count=6, valid=mask_fits)
def index_put_masked(r: Draw) -> Call:
    shape = r.shape(1, 3, low=1, high=3)
    depth = r.randint(1, min(len(shape), 2))
    mask = const(np.reshape([r.randint(0, 1) for _ in np.ndindex(*shape[:depth])], shape[:depth]), "bool")
    return call(f32(shape), [mask], f32(r.broadcastable_to([int(sum(mask.contents or ())), *shape[depth:]])))


@cases("index_elementwise_put", "index_elementwise_put_with_tensor", count=4, mutate=False)
@cases("index_elementwise_put_", "index_elementwise_put_with_tensor_", count=2, mutate=False)
def index_elementwise_put(r: Draw) -> Call:
    rows, columns, count = r.sizes(3, low=1)
    return call(
        f32(rows, columns),
        [index([count, 1], rows)],
        value=f32(count, columns) if "tensor" in r.op else 1.0,
        input_dims=[count, columns],
        input_strides=[0, 1],
        index_dims=[rows, -1, count, 1],
        index_strides=[4 * columns],
        slice_offset=0,
    )


def reads_value(c: Case) -> bool:
    return c["value"].rank == 0 or none_empty(c)


@cases("masked_fill", valid=reads_value)
@cases("masked_fill_", count=6, valid=reads_value)
def masked_fill(r: Draw) -> Call:
    x, mask, value = r.broadcastable(3)
    return call(f32(x), boolean(mask), f32(r.pick([], [], [1], value)))
