"""Operators that join tensors, cut them apart or repeat them."""

from recorder import Call, Case, Draw, call, cases, const, f32, fixed, index

from ._operands import int_array, none_empty, operand, operands, resized


@cases("concat", count=16)
def concat(r: Draw) -> Call:
    shape = r.shape(1, 3, high=4)
    axis = r.axis(len(shape))
    return call(operands(r, [resized(shape, axis, size) for size in r.sizes(r.randint(1, 3), high=3)]), axis=axis)


fixed("concat", call([f32(), f32()]), call([f32(2), f32(2)], axis=1), call([f32(0), f32(2, 3)]))


@cases("stack")
def stack(r: Draw) -> Call:
    shape = r.shape(0, 3, high=4)
    return call(operands(r, [shape] * r.randint(1, 3)), axis=r.axis(len(shape) + 1))


fixed("stack", call([f32(2), f32(2)], axis=2), call([f32(), f32(1)]))


@cases("split", valid=lambda c: c["x"].shape[c["axis"]] or not any(c["sections"]))
def split(r: Draw) -> Call:
    shape, sections = r.shape(1, 3, high=3), r.sizes(r.randint(1, 3), high=3)
    axis = r.axis(len(shape))
    x = operand(r, resized(shape, axis, sum(sections)))
    if r.chance():
        sections[r.randrange(len(sections))] = -1
    return call(x, sections=int_array(r, sections), axis=axis)


fixed("split", call(const([[1, 2], [3, 4]]), sections=[1, 1], axis=-1))
fixed("split", *(call(f32(4), sections=sections, axis=0) for sections in ([-1, -1], [4, -1], [4, 0])))


@cases("split_with_num")
def split_with_num(r: Draw) -> Call:
    shape, num = r.shape(1, 3, high=3), r.randint(1, 3)
    axis = r.randrange(len(shape))
    return call(operand(r, resized(shape, axis, shape[axis] * num)), num=num, axis=axis)


fixed("split_with_num", call(f32(4), num=2, axis=-1), call(f32(4), num=3, axis=0))


@cases("unstack", "unbind", count=8, valid=lambda c: next(c.tensors())[2].shape[c["axis"]])
def unstack(r: Draw) -> Call:
    shape = r.shape(1, 3, high=3)
    axis = r.axis(len(shape))
    shape[axis] = r.randint(1, 3)
    return call(operand(r, shape), axis=axis, **({"num": shape[axis]} if r.op == "unstack" else {}))


@cases("partial_sum", count=8)
def partial_sum(r: Draw) -> Call:
    x = f32(r.sizes(2))
    return call([x] * r.randint(1, 3), start_index=r.randint(0, 2), length=r.pick(-1, -1, 0, 1, 2))


@cases("coalesce_tensor", count=8)
def coalesce_tensor(r: Draw) -> Call:
    return call(
        [f32(r.shape(0, 3, low=1)) for _ in range(r.randint(1, 3))],
        dtype="f32",
        copy_data=r.chance(),
        use_align=r.chance(0.7),
        align_size=r.pick(-1, 0, 16, 64),
        size_of_dtype=r.pick(-1, 4, 2),
    )


@cases("expand", count=16)
def expand(r: Draw) -> Call:
    shape = r.shape(high=4)
    old = r.broadcastable_to(shape)
    for axis in range(-len(old), 0):
        shape[axis] = -1 if r.chance(0.25) else shape[axis]
    return call(operand(r, old), int_array(r, shape))


fixed("expand", *(call(f32(2), shape=shape) for shape in ([-1, 2], [0], [1], [], [2] * 8, [2] * 9)))


def expands_something(c: Case) -> bool:
    return none_empty(c) and (c["y"] is None or c["y"].rank == len(c["target_shape"]))


@cases("expand_as", valid=expands_something)
def expand_as(r: Draw) -> Call:
    shape = r.shape(high=4)
    x = operand(r, r.broadcastable_to(shape))
    return call(x, r.maybe(f32(shape), 0.7), target_shape=shape)


@cases("broadcast_tensors")
def broadcast_tensors(r: Draw) -> Call:
    return call(operands(r, r.broadcastable(r.randint(1, 3), high=4)))


@cases("meshgrid")
def meshgrid(r: Draw) -> Call:
    return call(operands(r, [r.shape(r.pick(0, 1, 1), 1, high=3) for _ in range(r.randint(1, 3))]))


fixed("meshgrid", call([f32(2)] * 6), call([f32(2)] * 7))


@cases("tile")
def tile(r: Draw) -> Call:
    return call(operand(r, r.shape(0, 3, high=3)), int_array(r, r.shape(0, 3, high=3)))


fixed("tile", *(call(f32(2), repeat_times=times) for times in ([-1], [-2], [1] * 6, [1] * 7, [1] * 8)))


@cases("repeat_interleave", valid=lambda c: c["output_size"] in (-1, c["x"].shape[c["axis"]] * c["repeats"]))
def repeat_interleave(r: Draw) -> Call:
    shape, repeats = r.shape(1, 3, high=3), r.size(high=3)
    axis = r.axis(len(shape))
    foretold = r.pick(-1, -1, shape[axis] * repeats, 2)
    return call(operand(r, shape), repeats=repeats, axis=axis, output_size=foretold)


@cases("repeat_interleave_with_tensor_index", valid=lambda c: 0 not in c["repeats"].shape)
def repeat_interleave_shown(r: Draw) -> Call:
    shape = r.shape(1, 3, high=4)
    axis = r.axis(len(shape))
    repeats = r.sizes(shape[axis], high=3)
    return call(f32(shape), const(repeats), axis=axis, output_size=r.pick(-1, -1, sum(repeats), 2))


@cases("repeat_interleave_with_tensor_index", count=4, varying={"out": [0]})
def repeat_interleave_hidden(r: Draw) -> Call:
    shape = r.shape(1, 3, low=1)
    return call(f32(shape), index(shape[:1], 4, low=1), axis=0)
