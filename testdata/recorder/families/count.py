"""Operators that count elements or encode indices. Many have a size that depends on data."""

import numpy as np

from recorder import Call, Case, Draw, Tensor, boolean, call, cases, const, f32, fixed, i64, index, tensor

from ._operands import indices, none_empty


def flags(r: Draw, shape: list[int]) -> Tensor:
    return const(np.reshape([r.randint(0, 1) for _ in np.ndindex(*shape)], shape), "bool")


@cases("nonzero", count=6, varying={"out": [0]})
def nonzero_hidden(r: Draw) -> Call:
    return call(boolean(r.shape()))


@cases("nonzero", count=4)
def nonzero_shown(r: Draw) -> Call:
    return call(flags(r, r.shape(0, 2, high=3)))


@cases("masked_select", count=8, varying={"out": [0]})
def masked_select_hidden(r: Draw) -> Call:
    x, mask = r.broadcastable()
    return call(f32(x), boolean(mask))


@cases("masked_select", count=4)
def masked_select_shown(r: Draw) -> Call:
    x, mask = r.broadcastable(max_rank=2, high=3)
    return call(f32(x), flags(r, mask))


def unique_call(r: Draw, shape: list[int], axis: list[int]) -> Call:
    sorted_only = {"return_index": r.chance(), "is_sorted": True} if r.op == "unique" else {}
    dtype = r.pick("i32", "i64")
    return call(i64(shape), return_inverse=r.chance(), return_counts=r.chance(), axis=axis, dtype=dtype, **sorted_only)


def along_rows(c: Case) -> bool:
    return all(axis in (0, -c["x"].rank) for axis in c["axis"])


@cases("unique", varying={"out": [0], "indices": [0], "counts": [0]}, valid=along_rows)
@cases("unique_consecutive", varying={"out": [0], "counts": [0]}, valid=along_rows)
def unique_rows(r: Draw) -> Call:
    shape = r.shape()
    # unique reads outside the shape for a negative axis other than -1.
    first = 0 if r.op == "unique" and len(shape) > 1 else r.signed(0, len(shape))
    return unique_call(r, shape, r.pick([], [first]))


@cases("unique", count=4, varying={"out": [1], "indices": [0], "counts": [0]})
@cases("unique_consecutive", count=4, varying={"out": [1], "counts": [0]})
def unique_columns(r: Draw) -> Call:
    return unique_call(r, r.shape(2), [1])


@cases("unique", count=3, varying={"out": [0], "indices": [0], "counts": [0]})
def unique_unsorted(r: Draw) -> Call:
    return call(i64(r.shape(0, 1)), return_index=r.chance(), return_inverse=r.chance(), return_counts=r.chance())


@cases("bincount", count=6, varying={"out": [0]}, valid=none_empty)
def bincount_hidden(r: Draw) -> Call:
    count = r.size()
    return call(index([count], 6), r.maybe(tensor(r.pick("f32", "f64", "i32", "i64"), count)), minlength=r.size())


@cases("bincount", count=6)
def bincount_shown(r: Draw) -> Call:
    return call(const(r.shape(1)), minlength=r.size())


fixed("bincount", call(const([-1, 2])), call(const([1]), minlength=-1))


@cases("histogram", count=8, valid=none_empty)
def histogram(r: Draw) -> Call:
    x = tensor(r.pick("f32", "f64", "i64"), r.shape())
    return call(x, r.maybe(x), bins=r.size(), min=0.0, max=r.pick(0.0, 4.0), density=r.chance(0.3))


fixed("histogram", call(f32(3), min=2.0, max=1.0), call(f32(3), bins=0))


@cases("one_hot")
def one_hot(r: Draw) -> Call:
    classes = r.size()
    return call(indices(r, r.shape(0, 3, high=3), classes), num_classes=classes)


@cases("sequence_mask", count=8, contents=False)
def sequence_mask(r: Draw) -> Call:
    return call(
        const(r.shape(1)) if r.chance() else const(r.size()), r.pick(-1, r.size()), out_dtype=r.pick("i64", "f32")
    )


@cases("sequence_mask", count=5)
def sequence_mask_hidden(r: Draw) -> Call:
    return call(i64(r.shape()), r.size(), out_dtype=r.pick("i32", "bool"))


fixed("sequence_mask", call(i64(2), 0, out_dtype="i64"))


@cases("shard_index", count=8)
def shard_index(r: Draw) -> Call:
    limit = r.size(1)
    return call(indices(r, [*r.shape(1, 2), 1], limit), index_num=limit, nshards=2, shard_id=r.pick(0, 1, 1, 2))
